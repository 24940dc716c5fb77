console-title = Mastermind
console-typed = «{ $word }»
console-quoted = «{ $text }»
console-error = خطأ: { $reason }
console-sentence = { $reason }.
console-question = { $question } [Y/n]
console-yes = نعم ن أجل
console-color = { $color }
console-hole = الخانة { $hole }
console-daily = اليوم رقم { $number }، { $date }
console-repeats =
    { $noun ->
       *[colour] قد تتكرر الألوان
        [digit] قد تتكرر الأرقام
        [symbol] قد تتكرر الرموز
    }
console-no-repeats =
    { $noun ->
       *[colour] لا يتكرر أي لون
        [digit] لا يتكرر أي رقم
        [symbol] لا يتكرر أي رمز
    }
console-it-has = تتكون من { n-peg-genitive-pegs }، و{ $repeats }.
console-means-black =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] أسود: لون صحيح في المكان الصحيح
                [digit] أسود: رقم صحيح في المكان الصحيح
                [symbol] أسود: رمز صحيح في المكان الصحيح
            }
        [bulls]
            { $noun ->
               *[colour] ثور: لون صحيح في المكان الصحيح
                [digit] ثور: رقم صحيح في المكان الصحيح
                [symbol] ثور: رمز صحيح في المكان الصحيح
            }
        [marks]
            { $noun ->
               *[colour] علامة صح، أو أسود: لون صحيح في المكان الصحيح
                [digit] علامة صح، أو أسود: رقم صحيح في المكان الصحيح
                [symbol] علامة صح، أو أسود: رمز صحيح في المكان الصحيح
            }
    }
console-means-white =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] أبيض: لون صحيح في مكان خاطئ
                [digit] أبيض: رقم صحيح في مكان خاطئ
                [symbol] أبيض: رمز صحيح في مكان خاطئ
            }
        [bulls]
            { $noun ->
               *[colour] بقرة: لون صحيح في مكان خاطئ
                [digit] بقرة: رقم صحيح في مكان خاطئ
                [symbol] بقرة: رمز صحيح في مكان خاطئ
            }
        [marks]
            { $noun ->
               *[colour] مثلث، أو أبيض: لون صحيح في مكان خاطئ
                [digit] مثلث، أو أبيض: رقم صحيح في مكان خاطئ
                [symbol] مثلث، أو أبيض: رمز صحيح في مكان خاطئ
            }
    }
console-means-square = خانة تُركت فارغة
console-means-cross = قطعة لا تطابق شيئًا
console-does-board = عرض الصفوف من جديد
console-does-quit = الخروج
console-cannot-open = تعذر فتح قاعدة البيانات { $location }: { $reason }
console-new-database = لم تكن في { $location } قاعدة بيانات، فهذه واحدة جديدة.
