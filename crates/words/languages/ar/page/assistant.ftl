assistant-title = المساعد
assistant-lead = هل تلعب على لوحة حقيقية، أو تخفي شفرة في ذهنك؟ أدخل كل محاولة مع ردها.
assistant-off = المساعد متوقف على هذا الخادم.
assistant-add = إضافة صف
assistant-save = حفظ الصف
assistant-remove = حذف الصف
assistant-undo = تراجع
assistant-restart = من البداية
assistant-explain = اشرح
assistant-edit-row = تعديل الصف { $row }
assistant-editing = تعدّل الصف { $row }.
assistant-choose-keys =
    { $style ->
       *[pegs] اختر عدد الدبابيس لهذه المحاولة، حتى لو كان 0.
        [bulls] اختر عدد الثيران والأبقار لهذه المحاولة، حتى لو كان 0.
        [marks] اختر عدد العلامات لهذه المحاولة، حتى لو كان 0.
    }
assistant-amounts =
    { $key ->
       *[black] عدد الدبابيس السوداء
        [white] عدد الدبابيس البيضاء
        [bull] عدد الثيران
        [cow] عدد الأبقار
        [check] عدد علامات الصح
        [yield] عدد المثلثات
    }
assistant-amount =
    { $key ->
       *[black] { $count } أسود
        [white] { $count } أبيض
        [bull] { n-bull }
        [cow] { n-cow }
        [check] { n-check }
        [yield] { n-triangle }
    }
assistant-fitting = توافق الصفوفَ { n-code }.
assistant-play-win =
    { $style ->
       *[pegs] العب هذه المحاولة التي قد تفوز أو محاولتك، ثم أدخل الدبابيس.
        [bulls] العب هذه المحاولة التي قد تفوز أو محاولتك، ثم أدخل الثيران والأبقار.
        [marks] العب هذه المحاولة التي قد تفوز أو محاولتك، ثم أدخل العلامات.
    }
assistant-play-probe =
    { $style ->
       *[pegs] العب هذه المحاولة الاستكشافية أو محاولتك، ثم أدخل الدبابيس.
        [bulls] العب هذه المحاولة الاستكشافية أو محاولتك، ثم أدخل الثيران والأبقار.
        [marks] العب هذه المحاولة الاستكشافية أو محاولتك، ثم أدخل العلامات.
    }
assistant-only-one = شفرة واحدة فقط توافق الصفوف: هذه هي.
assistant-left = بقيت { n-code }
assistant-secret = الشفرة السرية
assistant-next = المحاولة التالية
assistant-win = قد تفوز
assistant-probe = استكشافية
assistant-probe-note = لا يمكن أن تكون هي الشفرة، لكنها تقلل الاحتمالات.
assistant-some = بعض ما يوافق
assistant-all = كل ما يوافق
assistant-solved = تم الحل
assistant-broken = فُكّت الشفرة في { n-guess-genitive }.
assistant-solved-note = ابدأ من البداية للعبة التالية، أو المس صفًا لتصحيحه.
assistant-none = لا شفرة توافق الصفوف
assistant-conflict =
    { $count ->
        [1] لا يمكن أن يصح الصف { $rows }.
        [2] لا يمكن أن يصح الصفان { $rows } معًا.
       *[other] لا يمكن أن تصح الصفوف { $rows } كلها.
    }
assistant-fixes = تصحيحات محتملة
assistant-fix = الصف { $row }: { $keys }
assistant-fix-leaves = تبقى { n-code }
assistant-fix-swapped = بتبديل العددين؛ { assistant-fix-leaves }
assistant-no-fix =
    { $style ->
       *[pegs] لا يكفي تغيير الدبابيس في صف واحد.
        [bulls] لا يكفي تغيير الثيران والأبقار في صف واحد.
        [marks] لا يكفي تغيير العلامات في صف واحد.
    }
assistant-paste = الصق صفوفك
assistant-paste-rows = الصفوف، صف في كل سطر
assistant-paste-help = كل صف محاولة، ثم { $numbers } أو { $letters } أو { $signs } أو { $dots } أو كلمات. وتحل محل صفوف اللوحة.
assistant-paste-read = قراءة الصفوف
assistant-paste-other-board = هذه الصفوف من لوحة أخرى.
assistant-paste-empty = لا صفوف في هذا النص.
assistant-pasted = تعرض اللوحة ما قُرئ: { n-row }.
assistant-passed-over =
    { $count ->
        [1] أُهمل السطر { $lines }.
        [2] أُهمل السطران { $lines }.
       *[other] أُهملت الأسطر { $lines }.
    }
