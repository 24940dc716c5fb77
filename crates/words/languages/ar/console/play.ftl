play-title-custom = مخصصة
play-title-hard = صعبة
play-title-unranked = خارج الترتيب
play-title-maker = أنت تضع الشفرة
play-code-has = تتكون الشفرة من { n-peg-genitive-pegs }، و{ $repeats }.
play-goal-guesses = لديك { n-guess }.
play-goal-penalty = فكّها قبل أن يبلغ جزاؤك { $limit }.
play-goal-free = حاول كما تشاء، لكن أبقِ جزاءك منخفضًا.
play-goal-blanks = النقطة تترك الخانة فارغة.
play-goal-hard = يجب أن توافق كل محاولة كل الدبابيس السابقة.
play-type = اكتب محاولة مثل { $example }، أو { $why } (لماذا) أو { $hint } (تلميح) أو { $resign } (انسحاب) أو { $help } (مساعدة) أو { $quit } (خروج).
play-debug = الشفرة المكشوفة: { $secret }
play-penalty = الجزاء { $penalty }
play-prompt = المحاولة { $turn } من { $limit }:
play-prompt-last = المحاولة { $turn } من { $limit }، الأخيرة:
play-prompt-penalty = المحاولة { $turn }، الجزاء { $penalty }:
play-prompt-penalty-limit = المحاولة { $turn }، الجزاء { $penalty } من { $limit }:
play-prompt-secret = شفرتك السرية:
play-hint = تلميح:
play-coach = المدرّب:
play-hint-cost =
    { $unlimited ->
        [yes] يضيف التلميح { $cost } إلى الجزاء.
       *[no] يخصم التلميح { $cost } من النقاط.
    }
play-why-for-steps = اكتب { $why } مرة أخرى لترى ما تكشفه الصفوف، بلا تكلفة إضافية.
play-why-for-guess = اكتب { $why } مرة أخرى لترى محاولة مقترحة، بلا تكلفة إضافية.
play-too-much-work = معرفة ما تكشفه هذه الصفوف تحتاج إلى حساب أطول من المسموح.
play-coach-is =
    { $on ->
        [yes] المدرّب يعمل.
       *[no] المدرّب متوقف.
    }
play-coach-failed = لا يستطيع المدرّب الرد: { $reason }.
play-help-type = اكتب محاولة مثل { $example }.
play-help-numbers = الأرقام مقبولة أيضًا.
play-help-keys = السهم ↑ يستعيد سطرًا، والعلامة # تبدأ تعليقًا.
play-help-answer = لا يقول الرد أبدًا أي خانة حصلت على ماذا، ولا تُحسب قطعة مرتين.
play-help-rewards = كل علامة غير ✓ تزيد الجزاء. وجوائز الفوز: { $rewards }.
play-help-reward =
    { $reward ->
       *[gold] الذهبية حتى { $penalty }
        [silver] الفضية حتى { $penalty }
        [bronze] البرونزية حتى { $penalty }
    }
play-does-hint =
    { $unlimited ->
        [yes] عدّ الشفرات الباقية واقتراح محاولة؛ يضيف { $cost } إلى الجزاء
       *[no] عدّ الشفرات الباقية واقتراح محاولة؛ يخصم { $cost } من النقاط
    }
play-does-why = التلميح نفسه على مراحل: أين تنظر، ثم الاستنتاج التالي، ثم المحاولة
play-does-grid = التلميح نفسه في جدول بما يمكن أن يكون في كل خانة
play-does-coach = تشغيل التنبيه إلى محاولة تهمل ما تعرفه، أو إيقافه
play-does-resign = الانسحاب ورؤية الشفرة
play-does-quit = ترك اللعبة لوقت لاحق، مثل Ctrl-C وCtrl-D
play-no-command = «{ $line }» ليس محاولة ولا أمرًا؛ الأمر { $help } يعرض الأوامر.
play-other-board = تقبلها لعبة تبدأ بالخيار { $flags }.
play-try-again = أعد المحاولة؛ لم يكلفك ذلك شيئًا.
play-gone-on = استمرت اللعبة في مكان آخر، فلم تُلعب هذه المحاولة.
play-streak = السلسلة اليومية: { n-day-days }.
play-best-streak = أفضل سلسلة لك: { n-day-days }.
play-share =
    { $hints ->
        [0] Mastermind شفرة اليوم رقم { $number } { $result }
       *[other] Mastermind شفرة اليوم رقم { $number } { $result }، { n-hint-hints }
    }
play-ask-review = هل تراجع محاولاتك؟
play-ask-another = لعبة أخرى؟
play-to-resume =
    { $named ->
        [yes] حُفظت. للمتابعة، بقاعدة البيانات نفسها:
       *[no] حُفظت. للمتابعة:
    }
play-to-review =
    { $named ->
        [yes] لترى كيف لعبت، بقاعدة البيانات نفسها:
       *[no] لترى كيف لعبت:
    }
play-was-not-saved = لم تُحفظ هذه اللعبة.
play-is-not-saved = هذه اللعبة غير محفوظة: { $reason }.
play-still-open = لعبتك الأخيرة ما زالت مفتوحة: {"\u2066"}--resume { $id }{"\u2069"}
play-keeps-board = اللعبة المحفوظة تحتفظ بلوحتها؛ لا تضف خيارات اللوحة إلى {"\u2066--resume\u2069"}
play-is-over = انتهت تلك اللعبة؛ الأمر mastermind games --status playing يعرض ما لم ينته
play-maker-has = تتكون شفرتك من { n-peg-genitive-pegs }، و{ $repeats }. لك نقطة عن كل محاولة يحتاج إليها الحاسوب.
play-maker-code = شفرتك
match-player = اللاعب { $number }
match-title = { $first } ضد { $second }
match-sets = دور { $maker } لوضع الشفرة. يا { $breaker }، ممنوع النظر.
match-unseen = لا يظهر شيء أثناء الكتابة.
match-no-code = هذه ليست شفرة لهذه اللوحة.
match-hand-over = أُخفيت الشفرة. حان دور { $breaker }.
match-left = هذا يتابع هذه الشفرة وحدها: نتيجة المباراة لا تُحفظ.
match-earns = نصيب { $maker }: { n-point-points }.
match-score = النتيجة: { $first } { $first_points }، { $second } { $second_points }.
match-draw = تعادل، ولكل منكما { n-point-points }.
match-wins = الفوز من نصيب { $winner }، بنتيجة { $most } مقابل { $least }.
match-same-names = اختر للاعبَين اسمين مختلفين
