assistant-title = المساعد
assistant-type = اكتب عدد الدبابيس السوداء ثم فاصلة ثم عدد البيضاء، أو محاولتك ثم = ثم العددين، أو { $help } للمساعدة.
assistant-prompt = دبابيس { $guess }:
assistant-prompt-fix = اكتب { $undo }، أو صحح صفًا، مثل { $example }:
assistant-prompt-edit = اكتب { $undo }، أو صحح صفًا بالأمر { $edit }:
assistant-any-guess = المحاولة
assistant-does-key-pegs = حصلت المحاولة المقترحة على 1 أسود و2 أبيض؛ ومثلها {"\u20661A2B\u2069"} و{"\u2066+--\u2069"} و{"\u2066●○○\u2069"}
assistant-does-row = لعبت محاولة أخرى
assistant-does-edit = تصحيح دبابيس الصف 3
assistant-does-edit-row = تصحيح الصف 3 كله
assistant-does-why = إثبات كل ما تكشفه الصفوف، خطوة بخطوة
assistant-does-undo = التراجع عن آخر صف أو تصحيح
assistant-solved = تم الحل في { n-guess-genitive }.
assistant-some-codes = منها: { $codes }.
assistant-all-codes = وهي: { $codes }.
assistant-fix =
    { TRAIT($earned, "nothing") ->
        [yes] لو لم يحصل الصف { $row } على { FORM($earned, "none") } لبقيت { n-code }.
       *[other] لو حصل الصف { $row } على { $earned } لبقيت { n-code }.
    }
assistant-budget = نفد الحساب المسموح به هنا، فقد تكشف الصفوف أكثر من هذا.
assistant-codes-left = بقيت { n-code }.
assistant-skipped =
    { $more ->
        [yes] لم تُقرأ هذه الأسطر صفوفًا: { $lines } وغيرها.
       *[no] لم تُقرأ هذه الأسطر صفوفًا: { $lines }.
    }
assistant-no-code = لا توجد شفرة توافق هذه الدبابيس
assistant-no-rows = أدخل الصفوف المطلوب شرحها، مثل {"\u2066RROO=1,0 RYGG=0,2\u2069"}، أو استخدم {"\u2066--file\u2069"}
assistant-nothing-to-undo = لا شيء للتراجع عنه
assistant-no-new-row = هذا ليس صفًا جديدًا
assistant-edit-form = أدخل رقم الصف ودبابيسه، مثل {"\u2066edit 1 2,0\u2069"}
assistant-no-row = لا يوجد صف رقمه { $row }
assistant-mend-first = لا توجد شفرة توافق الصفوف؛ تراجع أولًا عن صف بالأمر { $undo } أو صححه بالأمر { $edit }
assistant-or-row = { $reason }، أو صفًا كاملًا: المحاولة ثم = ثم العددين
assistant-other-board = { $reason }. يمكن قراءته باستخدام { $flags }
assistant-cannot-read = تعذرت قراءة { $file }: { $reason }
assistant-cannot-read-input = تعذرت قراءة الدخل القياسي: { $reason }
assistant-file-too-long = حجمه أكبر من 1 ميبيبايت
assistant-file-not-text = ليس نصًا بترميز UTF-8، ولا بترميز UTF-16 مع علامة ترتيب البايتات
