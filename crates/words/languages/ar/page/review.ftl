review-title = المراجعة
review-unfinished = لا مراجعة للعبة قبل انتهائها، وفي الغرفة قبل انتهاء جولتها أيضًا.
review-outcome =
    { $status ->
       *[won] { $board }: فوز في { n-guess-genitive }
        [lost] { $board }: خسارة بعد { n-guess-genitive }
        [resigned] { $board }: انسحاب بعد { n-guess-genitive }
        [solved] { $board }: احتاج الحاسوب إلى { n-guess-genitive }
        [unsolved] { $board }: صمدت الشفرة أمام { n-guess-genitive }
    }
review-skill = المهارة
review-luck = الحظ
review-lost = محاولات ضائعة
review-secret = الشفرة
review-figures = المهارة، من 0 إلى 100، تقارن كل محاولة بما كان سيقترحه التلميح. والحظ يبيّن كم كانت الردود في صالحك، و50 هو المعتاد.
review-figures-lost = المحاولات الضائعة هي ما يحتاج إليه اختيارك زيادةً على اللعب المثالي، في المتوسط.
review-to-room = العودة إلى الغرفة
review-again = لعبة أخرى
review-see-board = عرض اللوحة
review-solver = طريق الحاسوب
review-solver-note = هكذا يلعب أمام الشفرة نفسها.
review-chart = الشفرات الممكنة الباقية
review-chart-start = البداية
review-chart-caption = بعد كل محاولة، على مقياس من قوى العشرة
review-chart-heard = الشفرات الممكنة في البداية وبعد كل محاولة: { $figures }
review-turns = محاولة بعد محاولة
review-guess = المحاولة { $number }
review-decisive = من هنا أمكنت معرفة الشفرة
review-details = التفاصيل
review-details-heard = تفاصيل المحاولة { $number }
review-shrink = { $before } ← { n-code }
review-shrink-won = { n-code } ← فُكّت
review-yours = محاولتك
review-best = الأفضل
review-better = أفضل منها
review-left-by = الشفرات الباقية
review-average = المتوسط
review-worst = الأسوأ
review-could-know = كان يمكنك أن تعرف:
review-why = لماذا؟
review-why-heard = { review-why } قبل المحاولة { $number }
review-grid = عرض الجدول
review-grid-heard = { review-grid }، قبل المحاولة { $number }
