csv-column =
    { $column ->
       *[player] اللاعب
        [round] الجولة
        [status] النتيجة
        [guesses] المحاولات
        [hints] التلميحات
        [seconds] الثواني
        [skill] المهارة
        [points] النقاط
        [total_points] مجموع النقاط
        [rank] الترتيب
        [secret] الشفرة
        [rows] الصفوف
        [games] الألعاب
        [wins] مرات الفوز
        [lapses] الهفوات
        [in_words] شرح الهفوات
        [needs] يحتاج إلى
        [stuck_on] عالق عند
        [unaided] دون مساعدة
        [helped] بمساعدة
        [retried] بعد أخطاء
        [unsolved] غير محلول
    }
csv-puzzle = اللغز { $number }
csv-value =
    { $value ->
       *[absent] غائب
        [playing] جارية
        [won] فوز
        [lost] خسارة
        [resigned] انسحاب
        [untouched] لم يُجرَّب
        [trying] جُرّب
        [skipped] تُرك
        [helped] بمساعدة
        [retried] بعد أخطاء
        [unaided] دون مساعدة
        [too_few] لا يكفي للحكم
        [on_track] متمكّن
        [mixed] متفاوت
        [needs_practice] يحتاج إلى تدريب
        [unclear] غير واضح
    }
csv-lapse = الجولة { $round }، الصف { $turn }، { $letters }: { $message }
