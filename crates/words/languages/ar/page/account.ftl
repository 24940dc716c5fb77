login-members = هذا الخادم لأعضائه فقط.
login-purpose = ينقل الحساب ألعابك إلى أي جهاز ويدخلك الترتيب. لا يحتاج إلى بريد إلكتروني، واللعب لا يحتاج إلى حساب.
login-continue = سجّل الدخول للمتابعة
login-lapsed = انتهى دخولك باسم { $name }. سجّل الدخول من جديد لتتابع ألعابك.
login-unseen-game = لا توجد هذه اللعبة للضيف. إن كانت لحسابك فسجّل الدخول لتراها.
login-back = العودة إلى اللوحة
login-new-here = أول مرة هنا؟ { $link }
login-have-account = لديك حساب؟ { $link }
login = تسجيل الدخول
sign-up = إنشاء حساب
login-name = الاسم
login-password = كلمة المرور
login-no-signup = لا يقبل هذا الخادم حسابات جديدة.
login-forgotten = نسيت كلمة المرور؟ يستطيع مدير هذا الخادم إعادة تعيينها.
login-as-guest = العب ضيفًا
login-no-cookie = لم يحتفظ هذا المتصفح بتسجيل الدخول. اسمح بملف تعريف الارتباط لهذا الموقع.
password-help = { n-letter } على الأقل. احفظها جيدًا: لا يوجد بريد إلكتروني، فلا يعيد تعيينها إلا مدير هذا الخادم.
password-show = إظهار كلمة المرور
password-hide = إخفاء كلمة المرور
bring-question = هل تنقل ألعاب الضيف إلى حسابك؟
bring-yes = انقلها
bring-no = اتركها
bring-things =
    { $kind ->
        [daily] ألعاب يومية ({ $count })
        [finished] ألعاب منتهية ({ $count })
        [unfinished] ألعاب غير منتهية ({ $count })
        [challenge] تحديات ({ $count })
        [puzzle] ألغاز محلولة ({ $count })
        [earned] إنجازات ({ $count })
        [room] ألعاب غرف ({ $count })
       *[friend] ألعاب أصدقاء ({ $count })
    }
bring-coming = للضيف «{ $name }» في هذا المتصفح: { $things }. لا تنقلها إلا إذا كنت أنت هذا الضيف.
bring-owner = ستصبح للحساب «{ $name }»، مع أي سلسلة يومية، وستكون خارج لوحة النتائج والترتيب.
bring-staying = يبقى مع الضيف: { $things }.
bring-unproven = يبقى ما لا يملك هذا المتصفح دليلًا على أنه بدأه: { $things }.
bring-all = لن تبقى أي لعبة.
bring-left = لم تُنقل { n-game }
bring-already-played = لحسابك لعبته الخاصة في شفرة ذلك اليوم أو ذلك التحدي.
bring-public = لا يستطيع الخادم التأكد من أن هذا المتصفح بدأها.
bring-not-found = لم تعد على الخادم.
profile-since = تلعب منذ { $day }.
profile-continue = تابع لعبتك
profile-play = العب
profile-games = كل الألعاب
profile-log-out = تسجيل الخروج
profile-played = الألعاب
profile-won = الفوز: { $count }، من كل الأنواع
profile-rate = نسبة الفوز المحتسبة
profile-percent = { $rate }%
profile-ranked = { $wins } من { n-game-genitive } في الترتيب
profile-streak = سلسلة الفوز
profile-streak-note = مرات فوز محتسبة متتالية
profile-daily = السلسلة اليومية
profile-daily-note = أيام فوز متتالية
profile-made = الشفرات الموضوعة
profile-made-note = ليفكها الحاسوب
profile-reward-points = نقاط الجوائز: { $count }
profile-medals-help = فُز في { $board } بجزاء منخفض لتجمع الميداليات والنقاط.
skill-title = المهارة مع الوقت
skill-loading = جارٍ استعراض ألعابك…
skill-too-few = أكمل لعبتين لترى هنا رسمًا لمهارتك.
skill-chart = المهارة في آخر { n-game-genitive }، من الأقدم: { $skills }
skill-caption = متوسطك في آخر { n-game-genitive } هو { $average }. كل نقطة هي مهارة لعبة واحدة حسب مراجعتها، والخط هو المتوسط المتحرك.
tokens-title = رموز الوصول للبرامج
tokens-show = عرض رموز الوصول
tokens-help = البرنامج الذي يرسل أحدها في { $header } يلعب باسمك، عبر HTTP أو MCP.
tokens-token = رمز الوصول
tokens-made = أُنشئ
tokens-access = الوصول
tokens-revoke = إبطال
tokens-none = ليست لديك رموز وصول.
tokens-revoke-question = هل تبطل رمز الوصول هذا؟
tokens-revoke-text = ستُرفض من الآن البرامج التي تستخدم «{ $name }».
tokens-revoked = أُبطل رمز الوصول.
tokens-fresh = رمز وصولك الجديد
tokens-fresh-help = انسخه الآن: لن يظهر إلا مرة واحدة.
tokens-copy = نسخ رمز الوصول
tokens-name = اسم رمز الوصول
tokens-make = إنشاء رمز وصول
tokens-new = رمز وصول جديد
account-title = الحساب
password-current = كلمة المرور الحالية
password-new = كلمة مرور جديدة
password-change = تغيير كلمة المرور
password-changed = تغيرت كلمة مرورك، وانتهى دخولك على الأجهزة الأخرى.
account-delete-title = حذف الحساب
account-delete = احذف حسابي
account-delete-text = يحذف هذا اسمك ورموز وصولك وألعابك غير المنتهية نهائيًا.
