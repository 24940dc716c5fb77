comma = {"، "}
sentence-gap = {" "}
board-name =
    { $preset ->
        [classic] كلاسيكية
        [mini] صغيرة
        [unique] بلا تكرار
        [blanks] فراغات
        [super] سوبر
        [grand] كبرى
        [codebreaker] كاسر الشفرة
        [deluxe] ديلوكس
        [bulls] ثيران وأبقار
       *[custom] مخصصة
    }
count-pegs = { n-peg }
count-colors =
    { $noun ->
       *[colour] { n-color }
        [digit] { n-digit }
        [symbol] { n-symbol }
    }
count-guesses = { n-guess }
board-unlimited = محاولات بلا حد
board-penalty-limit = حد الجزاء { $limit }
board-no-repeats = بلا تكرار
board-blanks = فراغات
board-hard = الوضع الصعب
peg-name = { $label }
keys-pegs = { $black } أسود، { $white } أبيض
keys-none = لا دبابيس
keys-bulls = { n-bull-black }، { n-cow-white }
keys-marks =
    { $mark ->
       *[black] { n-check }
        [white] { n-triangle }
        [wrong] { n-cross }
        [empty] { n-square }
    }
peg-gap = فارغة
menu-label = الصفحات
menu-play = العب
menu-today = اليوم
menu-path = المسار
menu-friends = الأصدقاء
menu-you = أنت
switch-language = اللغة
switch-sound = الصوت والاهتزاز
switch-dark = المظهر الداكن
window-title = { $heading } · Mastermind
sheet-title = ألغاز Mastermind
sheet-waiting = جارٍ إعداد الألغاز…
refusal = { $reason }.
away-server = لم يرد الخادم. أعد المحاولة.
away-loading = لم يكتمل تحميل اللعبة. أعد المحاولة.
connection-away = الخادم لا يرد. نحاول من جديد…
connection-loading = جارٍ تحميل اللعبة…
failure-title = لا شيء للعرض
failure-back = العودة إلى اللوحة
failure-again = إعادة المحاولة
no-such-page = لا توجد صفحة بهذا العنوان.
no-such-game-here = لا توجد هذه اللعبة على هذا الجهاز.
daily-no-such-day = ليس لذلك اليوم شفرة.
page-needs-server = تحتاج تلك الصفحة إلى خادم، وليس لهذا الموقع خادم.
page-needs-login = لا يقبل هذا الخادم ضيوفًا، فلا يمكن اللعب من هنا.
page-not-loaded = الخادم لا يرد أو تم تحديثه، فتعذر تحميل هذه الصفحة. لم يُفقد شيء.
site-account-deleted = حُذف الحساب «{ $name }»، ونسيه هذا المتصفح.
site-logged-out-here = سجّلت الخروج على هذا الجهاز. سيُبلَّغ الخادم بذلك حين يرد.
guess-unsent = تعذر إرسال محاولتك الأخيرة، وهي تنتظر في صفها.
guess-after-round = انتهت الجولة قبل وصول محاولتك الأخيرة، فلم تُلعب.
guess-after-game = انتهت اللعبة قبل وصول محاولتك الأخيرة، فلم تُلعب.
game-moved-on = تقدمت هذه اللعبة في نافذة أخرى. اللوحة محدّثة الآن.
dialog-ok = حسنًا
dialog-cancel = إلغاء
dialog-dismiss = إغلاق
name-anonymous = مجهول
copy-share = مشاركة
copy-text = نص للنسخ
copy-done = نُسخ
copy-done-aloud = نُسخ.
copy-blocked = النسخ محظور هنا. النص محدد لتنسخه بنفسك.
title-daily = شفرة اليوم { $number }
title-match = اثنان على جهاز واحد
title-room = الغرفة { $code }، الجولة { $round }
title-challenge = تحدٍّ
title-choose = اختيار لوحة أخرى
table-new-game = لعبة جديدة
table-hint = تلميح
table-resign = انسحاب
table-rules = القواعد
standing-guess = المحاولة { $guess } من { $total }
standing-over =
    { $status ->
       *[won] فوز
        [lost] خسارة
        [resigned] انسحاب
    }
standing-penalty = الجزاء { $penalty }
standing-penalty-of = الجزاء { $penalty } من { $limit }
standing-hints = { n-hint }
standing-debug = مكشوفة
standing-device = على هذا الجهاز
standing-guest = لعبة ضيف
rewards = الجوائز حسب الجزاء
reward-name =
    { $reward ->
       *[gold] الذهبية
        [silver] الفضية
        [bronze] البرونزية
        [finisher] وسام الإكمال
    }
reward-up-to = حتى { $limit }
reward-beyond = أكثر
reward-in-reach = { reward-name } حتى { $limit }
rows = الصفوف
row-active = الصف { $row }، محاولتك
row-played =
    { $verb ->
       *[see] محاولة الصف { $row }: { $code }
        [copy] نسخ الصف { $row }: { $code }
        [explain] شرح الصف { $row }: { $code }
        [edit] تعديل الصف { $row }: { $code }
    }
row-earned = الصف { $row }: { $keys }.
secret-shown = الشفرة السرية: { $code }
secret-hidden = الشفرة السرية: مخفية
table-submit = تحقق
editor-notes = ملاحظات
editor-show-code = إظهار الشفرة
editor-clear-hole = مسح الخانة
editor-clear-all = مسح الكل
editor-palette =
    { $noun ->
       *[colour] الألوان
        [digit] الأرقام
        [symbol] الرموز
    }
editor-hole =
    { $locked ->
        [yes] الخانة { $hole }: { $holds }، مثبتة
       *[other] الخانة { $hole }: { $holds }
    }
editor-no-peg = بلا قطعة
editor-hidden = قطعة مخفية
editor-crossed = { $name }، مشطوب
editor-crossing =
    { $crossed ->
        [yes] شُطب { $name }.
       *[other] أُعيد { $name }.
    }
editor-locks =
    { $count ->
        [0] الخانات المثبتة: لا شيء.
       *[other] الخانات المثبتة: { $holes }.
    }
editor-row = { $code }.
editor-placed = وُضع { $count } من { $total }.
editor-empty = الصف فارغ.
editor-needs-a-peg = ضع قطعة واحدة على الأقل أولًا.
editor-needs-all = املأ كل الخانات أولًا.
editor-only-locked = ليس في الصف إلا قطعك المثبتة. أضف إليه أولًا.
editor-notes-on =
    { $noun ->
       *[colour] الملاحظات: المس قطعة في صفك لتثبيتها، أو أي لون لشطبه.
        [digit] الملاحظات: المس قطعة في صفك لتثبيتها، أو أي رقم لشطبه.
        [symbol] الملاحظات: المس قطعة في صفك لتثبيتها، أو أي رمز لشطبه.
    }
editor-notes-off = أُوقفت الملاحظات. يبقى ما ثبّتّه وما شطبته.
opening-goal = اكتشف الشفرة المخفية.
opening-how = المس القطع أو اسحبها إلى الصف.
opening-how-gaps = المس القطع أو اسحبها. يمكن ترك خانات فارغة.
opening-show-me = أرني كيف
meaning-black = { $count } في المكان الصحيح
meaning-white = { $count } في مكان خاطئ
meaning-none = لا شيء من هذه القطع في الشفرة.
coach-says = المدرّب:
table-hard-refuses = الوضع الصعب يرفض هذه المحاولة.
hint-question = هل تريد تلميحًا؟
hint-price =
    { $price ->
        [guess] يُحسب التلميح محاولة.
        [penalty] يضيف التلميح { $count } إلى جزائك.
       *[points] يخصم التلميح { $count } من نقاطك.
    }
hint-promise = يخبرك أين تنظر، ثم ماذا تستنتج، ثم يقترح محاولة، بقدر ما تطلب.
hint-promise-first = لا صفوف للاستنتاج بعد، لذلك يقترح محاولة أولى.
hint-reaches-limit = سيصبح { $penalty }، والحد { $limit }: يجب أن تصيب في محاولتك التالية وإلا خسرت.
hint-yes = عرض التلميح
hint-show-step = عرض الخطوة
hint-show-guess = عرض محاولة
what-is-known = ما هو معروف
hint-only-code = بقيت شفرة واحدة فقط، وهي:
hint-could-win = بقيت { n-code }. قد تفوز بهذه:
hint-probe = بقيت { n-code }. هذه المحاولة الاستكشافية لا تفوز، لكنها تقلل الاحتمالات:
hint-use = استخدمها
resign-question = هل تنسحب من هذه اللعبة؟
resign-cost = تُكشف الشفرة ولا تحصل على نقاط.
result-won = فككتها في { n-guess-genitive }!
result-lost = نفدت المحاولات.
result-resigned = انسحبت.
result-limit = بلغت حد الجزاء.
result-round-ended = انتهت الجولة أولًا.
result-code-was = كانت الشفرة، بدءًا من الخانة 1: { $code }.
result-code-later = تظهر الشفرة عند انتهاء الجولة.
result-points = { n-point }.
result-unranked = { n-point }، خارج لوحة النتائج.
result-medal = جائزتك: { reward-name }، بجزاء قدره { $penalty }.
result-streak = السلسلة: { n-day }.
result-tap-row = المس صفًا لترى كيف حصل على دبابيسه.
result-again = لعبة أخرى
result-review = مراجعة
result-next-level = المستوى التالي
result-copy = نسخ النتيجة
result-attempts = النتائج
result-room = الغرفة
result-path = العودة إلى المسار
daily-shared =
    { $hints ->
        [0] Mastermind شفرة اليوم رقم { $number } { $tally }
       *[other] Mastermind شفرة اليوم رقم { $number } { $tally }، التلميحات: { $hints }
    }
side-keys = الدبابيس
side-marks = العلامات
side-how-many = تخبرك بالعدد، ولا تحدد القطع أبدًا.
legend-black = أسود
legend-bull = ثور
legend-black-means =
    { $noun ->
       *[colour] لون صحيح في المكان الصحيح.
        [digit] رقم صحيح في المكان الصحيح.
        [symbol] رمز صحيح في المكان الصحيح.
    }
legend-white = أبيض
legend-cow = بقرة
legend-white-means =
    { $noun ->
       *[colour] لون صحيح في مكان خاطئ.
        [digit] رقم صحيح في مكان خاطئ.
        [symbol] رمز صحيح في مكان خاطئ.
    }
legend-none = لا دبوس
legend-cross = علامة خطأ حمراء
legend-none-means = قطعة لا يطابقها شيء في الشفرة.
legend-check = علامة صح خضراء
legend-check-means =
    { $noun ->
       *[colour] لون صحيح ومكان صحيح، مثل الدبوس الأسود.
        [digit] رقم صحيح ومكان صحيح، مثل الدبوس الأسود.
        [symbol] رمز صحيح ومكان صحيح، مثل الدبوس الأسود.
    }
legend-yield = مثلث أصفر
legend-yield-means =
    { $noun ->
       *[colour] لون صحيح ومكان خاطئ، مثل الدبوس الأبيض.
        [digit] رقم صحيح ومكان خاطئ، مثل الدبوس الأبيض.
        [symbol] رمز صحيح ومكان خاطئ، مثل الدبوس الأبيض.
    }
legend-square = مربع فارغ
legend-square-means = خانة تركتها فارغة.
side-options = خيارات
side-coach = المدرّب
side-coach-help = ينبهك حين تهمل محاولتك شيئًا كان يمكنك معرفته.
side-name = اسمك في لوحة النتائج
side-name-help = اختياري. تأخذه اللعبة عند محاولتها الأولى.
side-played-as = تُلعب هذه اللعبة باسم { $name }.
side-typing = يمكنك الكتابة: الحروف أو الأرقام تضع القطع، و{ $backspace } يزيل قطعة، و{ $enter } للتحقق.
key-backspace = Backspace
key-enter = Enter

## Counted nouns, in the nominative unless the id says otherwise.

n-bull-black =
    { $black ->
        [one] ثور واحد
        [two] ثوران
        [few] { $black } ثيران
        [many] { $black } ثورًا
       *[other] { $black } ثور
    }
n-check =
    { $count ->
        [one] علامة صح واحدة
        [two] علامتا صح
        [few] { $count } علامات صح
       *[other] { $count } علامة صح
    }
n-code =
    { $count ->
        [one] شفرة واحدة
        [two] شفرتان
        [few] { $count } شفرات
       *[other] { $count } شفرة
    }
n-color =
    { $count ->
        [one] لون واحد
        [two] لونان
        [few] { $count } ألوان
        [many] { $count } لونًا
       *[other] { $count } لون
    }
n-cow-white =
    { $white ->
        [one] بقرة واحدة
        [two] بقرتان
        [few] { $white } بقرات
       *[other] { $white } بقرة
    }
n-cross =
    { $count ->
        [one] علامة خطأ واحدة
        [two] علامتا خطأ
        [few] { $count } علامات خطأ
       *[other] { $count } علامة خطأ
    }
n-day =
    { $count ->
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
n-digit =
    { $count ->
        [one] رقم واحد
        [two] رقمان
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }
n-guess =
    { $count ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $count } محاولات
       *[other] { $count } محاولة
    }
n-guess-genitive =
    { $count ->
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $count } محاولات
       *[other] { $count } محاولة
    }
n-hint =
    { $count ->
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
n-peg =
    { $count ->
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
       *[other] { $count } قطعة
    }
n-point =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
n-square =
    { $count ->
        [one] مربع فارغ واحد
        [two] مربعان فارغان
        [few] { $count } مربعات فارغة
        [many] { $count } مربعًا فارغًا
       *[other] { $count } مربع فارغ
    }
n-symbol =
    { $count ->
        [one] رمز واحد
        [two] رمزان
        [few] { $count } رموز
        [many] { $count } رمزًا
       *[other] { $count } رمز
    }
n-triangle =
    { $count ->
        [one] مثلث واحد
        [two] مثلثان
        [few] { $count } مثلثات
        [many] { $count } مثلثًا
       *[other] { $count } مثلث
    }
