path-title = المسار
path-lead = من قطعتين إلى البراهين الطويلة.
path-lead-finished = لقد قطعت الطريق كله.
path-most-stars = من { n-star-genitive }
path-stars = النجوم: { $count } من { $most }
path-start-here = ابدأ هنا
path-go-on = تابع
path-puzzles-door = كل الأنواع والمستويات، وعلى الورق أيضًا.
path-next-game = ينتهي هذا الجزء بلعبة كاملة.
path-next-stage = المرحلة { $number }: { $title }
path-part = الجزء { $number }
path-game = لعبة كاملة
path-won = فوز
path-state =
    { $state ->
        [done] مكتملة
       *[open] مفتوحة
        [shut] لم تصل إليها بعد
    }
path-no-lesson = لا يوجد هذا الدرس.
path-no-stage = لا توجد هذه المرحلة في المسار.
path-no-puzzle = لا يوجد هذا اللغز في هذه المرحلة.
path-back = العودة إلى الخريطة
path-stage-number = المرحلة { $number } من { $total }
path-colors = الألوان
path-start = ابدأ
path-test-out = اختبار التخطي
path-how-to-test-out = لتتخطى المرحلة، حلّ لغزها الأخير من أول مرة ودون مساعدة.
path-tested-out = نجحت في الاختبار وتخطيت هذه المرحلة.
path-closing = ينتهي هذا الجزء بلعبة كاملة
path-closing-won = لقد فزت بلعبة هذا الجزء
path-play = ابدأ اللعبة
path-play-again = العبها من جديد
path-puzzle-number = اللغز { $number } من { $total }
path-tool-idea = الفكرة
path-tool-stage = المرحلة
path-tool-map = الخريطة
path-idea = الفكرة
path-test-failed = تخطي المرحلة يحتاج إلى ثلاث نجوم.
path-solved = حللت { $count } من ألغاز هذه المرحلة، وعددها { $total }.
path-stage-finished = اكتملت هذه المرحلة.
path-again = مرة أخرى
path-to-map = الخريطة
path-to-game = اللعبة
path-to-next-stage = المرحلة التالية
run-title = ماراثون الألغاز
run-lead = ألغاز تزداد صعوبة، حتى الخطأ الثالث.
run-door = تزداد صعوبة، حتى الخطأ الثالث.
run-door-best = أفضل نتيجة لك: { n-puzzle }.
run-puzzle = الماراثون: اللغز { $number }
run-lives = بقي { n-mistake }
run-so-far = { $count } حتى الآن. أفضل نتيجة لك { $best }.
run-so-far-best = { $count } حتى الآن، وهذه أفضل نتيجة لك!
run-was-best = آخر ماراثون كان أفضل ما لعبت!
run-ended = أنهت ثلاثة أخطاء آخر ماراثون لك.
run-begins = يبدأ بأصغر اللوحات، ولا مساعدة فيه.
run-again = ابدأ من جديد
run-last = آخر ماراثون
run-best = أفضل نتيجة
lesson-title =
    { $lesson ->
       *[blacks] الدبابيس السوداء
        [counting] عدّ الدبابيس
        [whites] الدبابيس البيضاء
        [missing] ما غاب عن الصف
        [compare-holes] مقارنة الخانات
        [compare-colors] مقارنة الألوان
        [add-rows] جمع الصفوف
        [suppose] الافتراض
    }
