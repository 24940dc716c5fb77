sheet-title = ألغاز Mastermind
sheet-task = في كل لغز شفرة واحدة فقط توافق كل الصفوف. ابحث عنها.
sheet-repeats =
    { $noun ->
       *[colour] قد يتكرر فيها لون.
        [digit] قد يتكرر فيها رقم.
        [symbol] قد يتكرر فيها رمز.
    }
sheet-no-repeats =
    { $noun ->
       *[colour] لا يتكرر فيها أي لون.
        [digit] لا يتكرر فيها أي رقم.
        [symbol] لا يتكرر فيها أي رمز.
    }
sheet-use-grid = اشطب في الجدول ما لا يمكن أن يكون في كل خانة.
sheet-key = { $key }: { $meaning }.
sheet-black =
    { $style ->
       *[pegs] أسود
        [bulls] ثور
        [marks] علامة صح
    }
sheet-white =
    { $style ->
       *[pegs] أبيض
        [bulls] بقرة
        [marks] مثلث
    }
sheet-in-place =
    { $noun ->
       *[colour] لون صحيح في الخانة الصحيحة
        [digit] رقم صحيح في الخانة الصحيحة
        [symbol] رمز صحيح في الخانة الصحيحة
    }
sheet-out-of-place =
    { $noun ->
       *[colour] لون صحيح في خانة خاطئة
        [digit] رقم صحيح في خانة خاطئة
        [symbol] رمز صحيح في خانة خاطئة
    }
sheet-never-which = وهي لا تحدد الخانة أبدًا.
sheet-pegs =
    { $noun ->
       *[colour] الألوان: { $pegs }.
        [digit] الأرقام: { $pegs }.
        [symbol] الرموز: { $pegs }.
    }
sheet-peg = { $letter }{"\u00A0"}{ $peg }
sheet-puzzle = اللغز { $number }
sheet-source = { $kind } · البذرة { $seed }
sheet-holes = الخانة
sheet-hole = الخانة { $hole }
sheet-row = الصف { $row }
sheet-code = الشفرة
sheet-no-keys = لا شيء
sheet-answers = الحلول
sheet-answer = اللغز { $number }: { $code }
