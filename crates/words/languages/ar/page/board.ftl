outcome =
    { $status ->
       *[playing]
            { $count ->
                [0] لم تبدأ
               *[other] جارية، { n-guess }
            }
        [won] فوز في { n-guess-genitive }
        [lost] خسارة بعد { n-guess-genitive }
        [resigned] انسحاب بعد { n-guess-genitive }
        [solved] احتاج الحاسوب إلى { n-guess-genitive }
        [unsolved] صمدت الشفرة أمام { n-guess-genitive }
    }
dialog-close = إغلاق
rules-dialog-text = القواعد
picker-board = اللوحة
picker-other = إعدادات أخرى
tabs-label = الأقسام
seal-label = حساب
seal-title = حساب
link-copy = نسخ الرابط
link-unreachable = لا تصل الأجهزة الأخرى إلى هذا الحاسوب بعد.
link-unreachable-help = صِله بشبكتها، وأوقف الخادم، ثم شغّله بهذا الأمر. لن يضيع شيء.
language-not-loaded = هذه اللغة غير محفوظة على الجهاز، وتعذر تنزيلها. لم يتغير شيء.
language-loses = هذا المتصفح لا يحفظ ألعابك، فقد تضيع عند تغيير اللغة.
pairing-row = الصف { $row }
pairing-code = الشفرة
pairing-guess = المحاولة
pairing-keys = الدبابيس
pairing-code-is = الشفرة: { $code }.
pairing-black = الخانة { $hole }، { $name }: في المكان الصحيح.
pairing-white = الخانة { $hole }، { $name }: مكانه الخانة { $other }.
pairing-none = الخانة { $hole }، { $name }: لا يطابق شيئًا.
replay-title = دور الحاسوب
replay-blind = لا يرى الحاسوب إلا الدبابيس، ولا يرى شفرتك أبدًا.
replay-answers = الردود
replay-skip = إلى النهاية
replay-solved = تم الحل في { n-guess-genitive }.
replay-held = صمدت شفرتك!
replay-points = يحصل واضع الشفرة على { n-point-genitive }.
replay-another = شفرة أخرى
replay-again = إعادة المشاهدة
walk-label = طريقة الحل
walk-back = السابق
walk-next = التالي
walk-from-start = من البداية
walk-step =
    { $kind ->
       *[grid] الخطوة { $step } من { $total } · من الجدول
        [one-row] الخطوة { $step } من { $total } · صف واحد
        [two-rows] الخطوة { $step } من { $total } · صفان
        [assume] الخطوة { $step } من { $total } · افتراض
        [suppose] الخطوة { $step } من { $total } · ما يدل عليه ذلك
        [impossible] الخطوة { $step } من { $total } · مستحيل
    }
grid-times = مرات
grid-label =
    { $supposing ->
        [yes] إن صح ذلك.
       *[other] ما هو معروف.
    }
grid-hole =
    { $count ->
        [0] الخانة { $hole }: لا شيء.
       *[other] الخانة { $hole }: { $names }.
    }
grid-hole-anything = الخانة { $hole }: أي شيء.
grid-peg-times = { $name }، عدد المرات: { $amounts }.

## Counted nouns, in the nominative unless the id says otherwise.

n-bull =
    { $count ->
        [one] ثور واحد
        [two] ثوران
        [few] { $count } ثيران
        [many] { $count } ثورًا
       *[other] { $count } ثور
    }
n-cow =
    { $count ->
        [one] بقرة واحدة
        [two] بقرتان
        [few] { $count } بقرات
       *[other] { $count } بقرة
    }
n-game =
    { $count ->
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
       *[other] { $count } لعبة
    }
n-game-genitive =
    { $count ->
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $count } ألعاب
       *[other] { $count } لعبة
    }
n-guess-guesses =
    { $guesses ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $guesses } محاولات
       *[other] { $guesses } محاولة
    }
n-letter =
    { $count ->
        [one] حرف واحد
        [two] حرفان
        [few] { $count } أحرف
        [many] { $count } حرفًا
       *[other] { $count } حرف
    }
n-minute =
    { $count ->
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $count } دقائق
       *[other] { $count } دقيقة
    }
n-mistake =
    { $count ->
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
n-player =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
n-player-genitive =
    { $count ->
        [one] لاعب واحد
        [two] لاعبين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
n-point-genitive =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
n-pupil =
    { $count ->
        [one] تلميذ واحد
        [two] تلميذان
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }
n-pupil-genitive =
    { $count ->
        [one] تلميذ واحد
        [two] تلميذين
        [few] { $count } تلاميذ
        [many] { $count } تلميذًا
       *[other] { $count } تلميذ
    }
n-puzzle =
    { $count ->
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
n-puzzle-accusative =
    { $count ->
        [one] لغزًا واحدًا
        [two] لغزين
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
n-puzzle-genitive =
    { $count ->
        [one] لغز واحد
        [two] لغزين
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
n-round =
    { $count ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $count } جولات
       *[other] { $count } جولة
    }
n-round-genitive =
    { $count ->
        [one] جولة واحدة
        [two] جولتين
        [few] { $count } جولات
       *[other] { $count } جولة
    }
n-row =
    { $count ->
        [one] صف واحد
        [two] صفان
        [few] { $count } صفوف
        [many] { $count } صفًا
       *[other] { $count } صف
    }
n-second =
    { $count ->
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $count } ثوانٍ
       *[other] { $count } ثانية
    }
n-star-genitive =
    { $count ->
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $count } نجوم
       *[other] { $count } نجمة
    }
