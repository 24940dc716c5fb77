puzzles-title = الألغاز
puzzles-lead = بضعة صفوف، وشفرة واحدة فقط توافقها كلها. لا مكان للحظ.
puzzles-new = لغز جديد
puzzles-daily = لغز اليوم { $number }
puzzles-daily-note = اللغز نفسه للجميع، حتى منتصف الليل عندك.
puzzles-kind-name =
    { $kind ->
       *[colors] ألوان
        [lock] قفل
        [digits] أرقام
        [five] خمس قطع
    }
puzzles-level-name =
    { $level ->
       *[easy] سهل
        [medium] متوسط
        [hard] صعب
    }
puzzles-level-of-kind = { puzzles-level-name }: { puzzles-kind-name }
puzzles-level-solved = { puzzles-level-name } ✓ محلول
puzzles-level-needs =
    { $level ->
       *[easy] يكفي صف واحد في كل مرة.
        [medium] ستحتاج إلى قراءة صفين معًا.
        [hard] ستحتاج إلى افتراض شيء.
    }
puzzles-level-row = { $name }. { puzzles-level-needs }
puzzles-next-level = التالي لك: { puzzles-level-name }
puzzles-level = المستوى
puzzles-solved = محلولة
puzzles-unaided = دون مساعدة
puzzles-learn = تعلّم الطريقة في المسار
puzzles-print = على الورق
puzzles-print-note = ألغاز جديدة في كل مرة، والحلول وشرحها في صفحة مستقلة. تصلح للطباعة بالأبيض والأسود.
puzzles-kind = النوع
puzzles-open-sheet = فتح ورقة
puzzle-title = لغز
puzzle-title-daily = اللغز رقم { $number }
puzzle-numbered = اللغز { $number }
puzzle-facts = { $facts }. { puzzles-level-needs }
puzzle-tool-new = جديد
puzzle-tool-print = طباعة
puzzle-tool-help = مساعدة
puzzle-link = يوصل الرابط صديقك إلى هذا اللغز نفسه.
puzzle-task = شفرة واحدة توافق كل الصفوف. ضعها في الصف الأخير.
puzzle-answer = حلّك
puzzle-check = تحقق
puzzle-enter-answer = إدخال الحل
puzzle-notes-title = ملاحظاتك
puzzle-notes = ملاحظات
puzzle-notes-help = اشطب ما لا يمكن أن يكون في كل خانة.
puzzle-cross-out = شطب { $peg } في الخانة { $hole }
puzzle-clear-notes = مسح الملاحظات
puzzle-solved = تم الحل!
puzzle-solved-helped = تم الحل بمساعدة.
puzzle-tally =
    { $level ->
       *[easy] حللت { n-puzzle-accusative } من المستوى السهل.
        [medium] حللت { n-puzzle-accusative } من المستوى المتوسط.
        [hard] حللت { n-puzzle-accusative } من المستوى الصعب.
    }
puzzle-ready =
    { $level ->
       *[medium] حان وقت الألغاز المتوسطة.
        [hard] حان وقت الألغاز الصعبة.
    }
puzzle-try =
    { $level ->
       *[medium] جرّب المتوسط
        [hard] جرّب الصعب
    }
puzzle-next = اللغز التالي
puzzle-another = لغز آخر
puzzle-reasoning = طريقة الحل
