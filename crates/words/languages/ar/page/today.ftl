today-title = اليوم
today-back = العودة إلى اليوم
today-streak =
    { $count ->
        [two] يومان متتاليان
        [few] أيام متتالية
        [many] يومًا متتاليًا
       *[other] يوم على التوالي
    }
today-continue = تابع لعبتك
today-continue-at = { $board }، المحاولة { $number }
today-code = شفرة اليوم { $number }
today-code-note = شفرة واحدة، هي نفسها للجميع.
today-guesses = لعبت { n-guess-genitive }.
today-play = العب
today-copy = نسخ النتيجة
today-puzzle = لغز اليوم
today-puzzle-note = بضعة صفوف، وحل واحد.
today-path = التالي في المسار
today-earlier = الشهر السابق
today-later = الشهر التالي
today-cracked = فُكّت الشفرة
today-solved = حُلّ اللغز
today-day-cracked = فُكّت الشفرة
today-day-not-cracked = لم تُفك الشفرة
today-day-solved = حُلّ اللغز
today-side = شفرة كل يوم، للجميع
today-side-streak = السلسلة: { n-day }
today-countdown = تأتي التالية عند منتصف الليل عندك، بعد { $hours } س و{ $minutes } د.
today-play-todays = العب شفرة اليوم
