topic-easy = ألغاز سهلة
topic-medium = ألغاز متوسطة
topic-hard = ألغاز صعبة
room-rank = المركز { $rank }
room-seconds = { n-second }
room-minutes = { n-minute }
room-round-of = الجولة { $round } من { $rounds }
room-race = السباق
room-round-over =
    { $rounds ->
        [1] انتهى السباق
       *[other] انتهت الجولة { $round } من { $rounds }
    }
room-clock = الوقت: { $time }
room-puzzles = { n-puzzle }
room-rounds = { n-round }
room-own-pace = كلٌّ على مهله
room-no-clock = بلا توقيت
room-hints-allowed = التلميحات مسموحة
room-own-codes = شفرات المضيف
room-players = { n-player }
room-with-hints = { $guesses }، { n-hint }
room-progress =
    { $status ->
        [waiting] لا مشاركة
        [thinking] قيد التفكير
        [playing] { $used }
        [won] فُكّت: { $used }
        [lost] لم تُفك: { $used }
       *[resigned] انسحاب
    }
room-winners =
    { $count ->
        [0] لم يفكها أحد
       *[other] الفوز: { $names }
    }
news-joined = انضمام: { $names }.
news-cracked = فُكّت الشفرة: { $names }.
news-here = هنا { n-player }.
news-row = { $name }، الصف { $row }: { $keys }.
news-playing = عدد من ما زالوا يلعبون: { $count }.
news-clock = الوقت المتبقي
news-time-left = المتبقي: { $time }.
room-code-spelled = رمز الغرفة: { $code }
room-qr = رمز QR لرابط هذه الغرفة
room-closed = أُغلقت هذه الغرفة.
room-unknown = لا توجد غرفة رمزها { $code }.
name-numbered = اللاعب { $number }
room-play-alone = العب وحدك
rooms-title = العبوا معًا
rooms-lead = تسابقوا على شفرة واحدة، أو أعطِ فصلًا ألغازه. لا يحتاج أحد إلى حساب.
rooms-join = الانضمام إلى غرفة
rooms-yours = غرفك
rooms-open = فتح غرفة
rooms-one-device = معكما جهاز واحد فقط؟ { $link }.
rooms-take-turns = تناوبا عليه
rooms-bad-code = رمز الغرفة ستة من الحروف اللاتينية والأرقام.
rooms-find = ابحث عن الغرفة
rooms-code = رمز الغرفة
rooms-hosting = أنت المضيف
rooms-seated = لك مقعد
rooms-return = العودة إليها
room-your-name = اسمك
door-name-help = سيراه الآخرون.
door-return = عد إلى مقعدك
door-join = انضمام
door-nickname = ستحصل على لقب.
room-title = الغرفة { $code }
door-title = خذ مقعدًا
door-removed = لم يعد لك مقعد في هذه الغرفة.
room-projector = شاشة العرض
door-seated = لك مقعد هنا باسم { $name }.
door-locked = أقفل المضيف هذه الغرفة.
door-lesson-over = انتهى هذا الدرس. يمكنك الانضمام إذا أعاد المضيف فتحه.
door-match-over = انتهت هذه المباراة. يمكنك الانضمام إذا أعاد المضيف المباراة.
door-here =
    { $count ->
        [0] لا أحد هنا بعد.
       *[other] هنا { n-player }.
    }
door-begun = بدأت جولة، وما زال بإمكانك أن تلعبها.
lobby-invite = ادعُ الآخرين
lobby-link = رابط هذه الغرفة
lobby-board = اللوحة: { $facts }. من يستخدم محاولات أقل يتقدم، والوقت يحسم التعادل.
lobby-wait-lesson = سيبدأ المضيف الدرس.
lobby-wait-round = سيبدأ المضيف الجولة.
lobby-leave = مغادرة
lobby-leave-or-rename = مغادرة أو تغيير الاسم
room-host = المضيف
lobby-you = أنت { $name }.
room-locked = { $people }، الغرفة مقفلة
lobby-more = و{ $count } غيرهم
open-no-clock = بلا توقيت
open-usual = العدد المعتاد
open-letters = اكتبها بهذه المحارف: { $letters }.
open-letter = { $letter } ({ $color })
open-topic = الموضوع
open-topic-help = يمر المستوى على أساليبه بالترتيب، فيبيّن ما ينقص كل تلميذ.
room-puzzles-title = الألغاز
open-nicknames = إعطاء لقب لكل مشارك
open-nicknames-help = لا يكتب أي تلميذ اسمه.
open-rounds = الجولات
open-clock = وقت كل جولة
open-more = التلميحات والمدرّب وشفراتك الخاصة
open-hints = السماح بالتلميحات
open-hints-help = يُحسب كل تلميح محاولة.
open-coach = السماح بالمدرّب
open-coach-help = ينبه مجانًا إلى ما أهملته المحاولة.
open-codes = شفراتك الخاصة
open-codes-help = شفرة لكل جولة، بينها فواصل. وعندئذ تشاهد ولا تلعب.
open-submit = افتح الغرفة
open-purpose = الغرض منها
open-friends = أصدقاء
open-friends-help = سباق تلعب فيه أنت أيضًا.
open-class = فصل
open-class-help = سباق، وهذه الشاشة على جهاز العرض.
open-lesson = درس
open-lesson-help = ألغاز يحلها كل تلميذ على مهله، وتقرير.
open-level = مستوى
open-technique = أسلوب واحد
open-stage = مرحلة من المسار
host-unlock = فتح قفل الغرفة
host-lock = قفل الغرفة
host-end-lesson = إنهاء الدرس
host-reopen = إعادة فتحه
host-end-round = إنهاء الجولة
host-rematch = إعادة المباراة
host-start-round = ابدأ الجولة { $round }
host-start = ابدأ
host-end-lesson-question = هل تنهي الدرس؟
host-end-lesson-text = لن يستطيع أحد الإجابة بعد ذلك، إلا إذا أعدت فتحه. يبقى التقرير.
host-end-yes = إنهاء
host-end-round-question = هل تنهي الجولة؟
host-end-round-text = ما زال يحاول { n-player }، ولا نقاط لمن لم يُنهِ لعبته.
host-last-results = نتائج المباراة السابقة
host-results = تنزيل النتائج
host-report = التقرير
host-play = العب معهم
room-player = اللاعب
host-rename = تغيير الاسم
host-remove = إزالة
host-report-warning-link = يذكر التقرير الجميع بأسمائهم، فلا تعرضه على الشاشة الكبيرة. ورابط المضيف يجعل جهازًا آخر مضيفًا أيضًا، فأبعده عن اللاعبين.
host-report-warning = يذكر التقرير الجميع بأسمائهم، فلا تعرضه على الشاشة الكبيرة.
host-copy-link = نسخ رابط المضيف
host-all-rooms = كل غرفك
host-delete = حذف الغرفة
host-rematch-help = شفرة لكل جولة، بينها فواصل. اتركه فارغًا لتُختار عشوائيًا.
host-rematch-codes = شفرات المباراة الجديدة
host-rematch-call = أعد المباراة
host-rename-title = تغيير اسم { $name }
host-new-name = الاسم الجديد
host-locked = لا يمكن لأحد آخر الانضمام.
host-unlocked = يمكن لأي شخص الانضمام.
host-remove-question = هل تزيل { $name }؟
host-remove-pupil = ستُحذف الإجابات أيضًا. ويبقى الانضمام من جديد ممكنًا ما لم تُقفل الغرفة.
host-remove-player = ستُحذف أيضًا ألعاب هذا المقعد ونقاطه في هذه المباراة. ويبقى الانضمام من جديد ممكنًا ما لم تُقفل الغرفة.
host-delete-question = هل تحذف الغرفة؟
host-delete-text = تُحذف ألعابها ونتائجها نهائيًا، ويخرج كل من فيها.
host-delete-yes = حذف
race-round = الجولة { $round }
race-end = إنهاء
race-resigning = لن تحصل على نقاط في هذه الجولة. تظهر الشفرة عند انتهائها.
race-others = الآخرون
race-begun =
    { $rounds ->
        [1]
            { $timed ->
                [yes] بدأ السباق، والوقت { $time }.
               *[no] بدأ السباق.
            }
       *[other]
            { $timed ->
                [yes] بدأت الجولة { $round } من { $rounds }، والوقت { $time }.
               *[no] بدأت الجولة { $round } من { $rounds }.
            }
    }
race-more = و{ $count } غيرهم.
race-alone = لم ينضم أحد غيرك.
race-waiting = في انتظار { n-player-genitive }.
race-code = الشفرة
race-stay = ابق هنا، فقد يعيد المضيف المباراة.
race-next = سيبدأ المضيف الجولة التالية.
race-final = الترتيب النهائي
race-standings = الترتيب
race-class-points = جمع الفصل كله { n-point-genitive }.
race-show-all = عرض الكل ({ $count })
race-no-points = لا نقاط لك هذه المرة.
race-no-points-yet = لا نقاط لك بعد.
race-own-points = لديك { n-point }.
race-own-rank = أنت في { $place } من { $seats }، ولديك { n-point }.
race-points = { n-point }
race-duration = { $seconds } ث
race-reviewing = جارٍ إعداد المراجعة…
race-no-guess = لم تلعب أي محاولة.
room-skill = المهارة
race-luck = الحظ
race-review = المراجعة الكاملة
race-own-game = لعبتك: { $headline }
class-puzzle = اللغز { $number }
class-puzzle-solved = اللغز { $number }، محلول
class-own-link = رابطك الخاص ينقل مقعدك إلى جهاز آخر. احتفظ به لنفسك.
class-copy-link = نسخ رابطي
class-yours = ألغازك
class-all-solved = حللتها كلها!
class-over = انتهى الدرس
class-you-solved = حللت { $solved } من { n-puzzle-genitive }.
class-try-left = جرّب لغزًا باقيًا
class-together = حل الفصل كله { n-puzzle-accusative }.
class-skip = تخطٍّ
class-puzzle-of = اللغز { $number } من { $count }
class-next = اللغز التالي
class-finish = إنهاء
class-solved = تم الحل!
screen-hosts-only = هذه الشاشة لمضيف الغرفة. افتحها برابط المضيف.
screen-example = شرح مثال
screen-hardest = شرح الأصعب
room-pupils = { n-pupil }
screen-cracked = فكّها { $count } من { $seats }
screen-full = ملء الشاشة
screen-tools = أدوات المضيف
screen-way-in = امسح الرمز، أو افتح { $address }
screen-join-lesson = انضم إلى الدرس
screen-join-race = انضم إلى السباق
screen-level = و{ $count } غيرهم بالرصيد نفسه
screen-best = أفضل خمسة من { $count }
screen-together = حصيلتكم جميعًا
screen-hard = كانت صعبة!
screen-hard-text = تعرض شاشتك ما كانت الصفوف ستخبرك به.
screen-solved = المحلول: { $count }
screen-puzzles-solved = حُلّ { n-puzzle }
screen-of-all = بجهدكم جميعًا، من أصل { $count }
screen-progress = الألغاز المحلولة
screen-no-hurry = خذوا وقتكم.
screen-none-solved = لم يُحل أي لغز.
screen-back = العودة إلى الفصل
screen-begin = شفرة واحدة توافق كل الصفوف. من أين تبدؤون؟
screen-first-step = عرض الخطوة الأولى
screen-example-title = مثال
screen-counts-helped = إذا عرضت خطوة، فسيُحسب هذا اللغز محلولًا بمساعدة لمن يحله بعد ذلك.
screen-another = مثال آخر
