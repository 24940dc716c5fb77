sitting-title-level =
    { $level ->
       *[easy] لغز سهل
        [medium] لغز متوسط
        [hard] لغز صعب
    }
sitting-title-seed = البذرة { $seed }
sitting-title-stage = المرحلة { $stage } من { $stages }
sitting-title-puzzle = اللغز { $number } من { $count }
sitting-title-run = الماراثون · اللغز { $number } · بقي { n-mistake-left }
sitting-one-fits = شفرة واحدة فقط توافق هذه الصفوف.
sitting-type = اكتب الشفرة.
sitting-type-or-why = اكتب الشفرة، أو { $why } للخطوة التالية.
sitting-type-or-skip = اكتب الشفرة، أو { $why } للخطوة التالية، أو { $skip } لتخطي هذه المرحلة باختبار.
sitting-type-or-help = اكتب الشفرة، أو { $help } للمساعدة.
sitting-prompt = الشفرة:
sitting-no-help = لا مساعدة في الماراثون.
sitting-ask-another = لغز آخر؟
sitting-does-why = عرض خطوة الاستنتاج التالية، مع جدول ما هو معروف
sitting-does-skip = تجربة آخر لغز في المرحلة: ثلاث نجوم فيه تنهي المرحلة
sitting-does-answer = الاستسلام ورؤية بقية الحل
walk-idea = { $title }.
walk-stars = نجومك: { $stars } من { $most }.
walk-stage-done = اكتملت المرحلة { $stage }.
walk-ask-go-on = هل تتابع؟
walk-to-go-on = للمتابعة:
walk-game = ينتهي هذا الجزء من المسار بلعبة كاملة. للمتابعة من دونها اكتب { $resign }.
walk-ends = هنا ينتهي المسار. في الماراثون تزداد الألغاز صعوبة حتى الخطأ الثالث.
walk-run-over = انتهى الماراثون بعد { n-puzzle-genitive-solved }. أفضل نتيجة لك { $best }.
walk-own-boards = للمسار لوحاته الخاصة؛ لا تضف خيارات اللوحة إلى {"\u2066--path\u2069"}
printing-not-pdf = الورقة ملف HTML؛ سمّها بالامتداد {"\u2066.html\u2069"} واطبعها من المتصفح
printing-cannot-write = تعذرت كتابة { $file }: { $reason }
printing-wrote = كُتب { n-puzzle }. افتح الملف في المتصفح لطباعته.
