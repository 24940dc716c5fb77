argument =
    { $param ->
        [pegs] «القطع»
        [colors] «الألوان»
        [max_guesses] «المحاولات»
        [penalty_limit] «حد الجزاء»
        [symbols] «الرموز»
        [palette] «قائمة الألوان»
        [guess] «المحاولة»
        [secret] «الشفرة السرية»
        [seed] «البذرة»
        [count] «العدد»
        [daily] «التاريخ»
        [player] «الاسم»
        [name] «الاسم»
        [password] «كلمة المرور»
        [rounds] «الجولات»
        [seconds] «الثواني»
        [puzzles] «الألغاز»
       *[other] «{ $param }»
    }
argument-missing = الحقل { argument } مفقود
argument-cursor = يجب أن يكون الحقل { argument } قيمة next من صفحة سابقة
argument-empty = يجب ألا يكون الحقل { argument } فارغًا
argument-too-long = يجب ألا يزيد الحقل { argument } على { n-letter-genitive-most }
argument-whole-number = يجب أن يكون الحقل { argument } عددًا صحيحًا من { $min } إلى { $max }
argument-one-of = يجب أن يكون الحقل { argument } إحدى هذه القيم: { $choices }

refusal-internal = خطأ داخلي
refusal-no-game = لا توجد لعبة بهذا المعرّف
refusal-no-challenge = لا يوجد تحدٍّ بهذا المعرّف
refusal-turned-off =
    { $feature ->
       *[hint] أوقف هذا الخادم التلميحات
        [solve] أوقف هذا الخادم الحل الآلي
        [debug] أوقف هذا الخادم ألعاب التجربة المكشوفة
    }

code-empty = الشفرة فارغة؛ ضع { n-peg-genitive-pegs }
code-length = عدد قطع الشفرة في هذه اللوحة { $pegs }، وفي هذه { $given }
code-repeated = تكرر «{ $peg }» مرتين، وهذه اللوحة لا تسمح بالتكرار
code-unknown-color = { $item } ليس من ألوان هذه اللوحة؛ الألوان هي { $choices }
code-unknown-symbol = { $item } ليس من الرموز { $choices }
code-blank =
    { $has_colors ->
       *[yes] الخانة { $hole } فارغة، وهذا غير مسموح هنا؛ الألوان هي { $choices }
        [no] الخانة { $hole } فارغة، وهذا غير مسموح هنا؛ الرموز هي { $choices }
    }

move-game-over =
    { $status ->
        [won] انتهت اللعبة بالفوز
       *[lost] انتهت اللعبة بالخسارة
        [resigned] انتهت اللعبة بالانسحاب
        [solved] انتهت اللعبة بفك الشفرة
        [unsolved] انتهت اللعبة دون فك الشفرة
    }
move-wrong-mode = أنت واضع الشفرة في هذه اللعبة، فالحاسوب يلعب كل المحاولات
move-too-many-hints = أقصى عدد للتلميحات في اللعبة { $most }
move-contradiction =
    { TRAIT($otherwise, "nothing") ->
        [yes]
            { TRAIT($earned, "nothing") ->
                [yes] لو كانت هذه هي الشفرة لما حصل الصف { $turn } على { FORM($otherwise, "none") }، لكنه لم يحصل على { FORM($earned, "none") }.
               *[other] لو كانت هذه هي الشفرة لما حصل الصف { $turn } على { FORM($otherwise, "none") }، لكنه حصل على { $earned }.
            }
       *[other]
            { TRAIT($earned, "nothing") ->
                [yes] لو كانت هذه هي الشفرة لحصل الصف { $turn } على { $otherwise }، لكنه لم يحصل على { FORM($earned, "none") }.
               *[other] لو كانت هذه هي الشفرة لحصل الصف { $turn } على { $otherwise }، لكنه حصل على { $earned }.
            }
    }

settings-range = يجب أن يكون الحقل { argument } من { $min } إلى { $max }
settings-palette-length = عدد ألوان اللوحة { $colors }، وفي قائمة الألوان { $palette }
settings-too-few-symbols = يلزم { $pegs } على الأقل من الألوان أو الرموز لملء { n-hole-genitive-pegs } بلا تكرار، والموجود { $symbols }
settings-limited-and-unlimited = محاولات اللعبة إما محدودة وإما غير محدودة، لا الاثنان
settings-penalty-with-limit = حد الجزاء للعبة غير المحدودة فقط
settings-dot-is-blank = النقطة تعني خانة فارغة في هذه اللوحة، فلا تصلح رمزًا

palette-color = { $color } ({ $letter })
palette-unknown = { $item } ليس لونًا؛ اختر من { $choices }
palette-repeated = تكرر «{ $color }» مرتين في قائمة الألوان
palette-too-few = تحتاج قائمة الألوان إلى لونين على الأقل
palette-too-many = في قائمة الألوان 10 ألوان على الأكثر

symbols-count = يجب أن يضم الحقل { argument } من 2 إلى 10 محارف، بلا فواصل بينها
symbols-unusable = لا يمكن أن يضم الحقل { argument } المحرف { $symbol }
symbols-joined = يجب أن يضم الحقل { argument } محارف مفردة، والعلم ولون البشرة والإيموجي المركّب عدة محارف
symbols-repeated = يجب أن يضم الحقل { argument } محارف مختلفة، وقد تكرر { $symbol } مرتين
symbols-beside-palette = الحقل { argument } يحل محل الألوان، فلا تحدد قائمة ألوان
symbols-length = يجب أن يضم الحقل { argument } رمزًا لكل لون: المطلوب { $colors } والموجود { $count }

keys-missing = الدبابيس مفقودة؛ اكتب المحاولة ثم = ثم عدد السوداء وعدد البيضاء، مثل {"\u20661122=1,0\u2069"}
keys-unknown = { $item } ليس طريقة معروفة لكتابة دبوس؛ اكتب عدد السوداء ثم عدد البيضاء، مثل 1,2
keys-unclear = { $item } لا يبيّن كم دبوسًا أسود وكم أبيض؛ اكتب عدد السوداء ثم عدد البيضاء، مثل 1,2
keys-too-many = { $black } من السوداء و{ $white } من البيضاء أكثر من عدد القطع، وهو { $pegs }
keys-marks = عدد العلامات { $marks } وعدد القطع { $pegs }

rows-at-row = الصف { $number }: { $cause }
rows-at-line = السطر { $number }: { $cause }
rows-no-guess = لا يبدأ بمحاولة؛ اجعل كل صف في سطر واحد، وضع # قبل أي ملاحظة
rows-ambiguous = لا يتضح أين تنتهي المحاولة؛ ضع = بينها وبين دبابيسها
rows-columns = { $item } لا يبيّن أي عمود للأسود وأيهما للأبيض؛ سمّهما بذلك، أو ضع # قبل العنوان
rows-cells = خلاياه لا تطابق رأس الجدول
rows-commented = قد يكون صفًا في عنوان أو في تعليق؛ احذف علامات # منه، أو اترك واحدة فقط
rows-too-long = يزيد طوله على { $most } بايت
rows-renumbered = هناك صف آخر رقمه { $turn }؛ أدخل صفوف لعبة واحدة
rows-too-many = أقصى عدد لصفوف اللعبة { $most }

remedy-lock = استخدم قفلًا من { n-digit-genitive-pegs }
remedy-pegs = استخدم { n-peg-genitive-pegs } من { $choices }
remedy-ways = { $earlier }، أو باستخدام { $next }
