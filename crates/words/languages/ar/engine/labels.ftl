label-preset =
    { $preset ->
       *[classic] كلاسيكية
        [mini] صغيرة
        [unique] بلا تكرار
        [blanks] فراغات
        [super] سوبر
        [grand] كبرى
        [codebreaker] كاسر الشفرة
        [deluxe] ديلوكس
        [bulls] ثيران وأبقار
    }
label-strategy =
    { $strategy ->
       *[knuth] كنوث: الأفضل في أسوأ الأحوال
        [most-parts] أكثر الردود تنوعًا
        [entropy] أكبر قدر من المعلومات
        [expected-size] أقل شفرات باقية في المتوسط
        [simple] أول شفرة توافق الصفوف
        [optimal] اللعب المثالي: أقل محاولات في المتوسط
    }
label-reward =
    { $reward ->
       *[gold] الذهبية
        [silver] الفضية
        [bronze] البرونزية
        [finisher] وسام الإكمال
    }
label-level =
    { $level ->
       *[easy] سهل
        [medium] متوسط
        [hard] صعب
    }
label-lesson =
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
