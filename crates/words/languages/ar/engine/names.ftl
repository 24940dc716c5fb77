color =
    { $color ->
       *[red] أحمر
        [orange] برتقالي
        [yellow] أصفر
        [green] أخضر
        [blue] أزرق
        [purple] بنفسجي
        [white] أبيض
        [black] أسود
        [cyan] سماوي
        [pink] وردي
        [brown] بني
        [grey] رمادي
    }
color-empty = فراغ

## In the genitive, after "حصل على". A sentence that can negate its verb tells by .nothing.

earned-blacks =
    { $style ->
       *[pegs] { n-black-genitive }
        [bulls] { n-bull-genitive }
        [marks] { n-check-genitive }
    }
earned-whites =
    { $style ->
       *[pegs] { n-white-genitive }
        [bulls] { n-cow-genitive }
        [marks] { n-triangle-genitive }
    }
earned-nothing =
    { $form ->
        [none]
            { $style ->
               *[pegs] أي دبوس
                [bulls] أي ثور أو بقرة
                [marks] أي علامة صح أو مثلث
            }
       *[other] لا شيء
    }
    .nothing = yes

## Counted nouns, in the nominative unless the id says otherwise.

n-black-genitive =
    { $count ->
        [one] دبوس أسود واحد
        [two] دبوسين أسودين
        [few] { $count } دبابيس سوداء
        [many] { $count } دبوسًا أسود
       *[other] { $count } دبوس أسود
    }
n-bull-genitive =
    { $count ->
        [one] ثور واحد
        [two] ثورين
        [few] { $count } ثيران
        [many] { $count } ثورًا
       *[other] { $count } ثور
    }
n-check-genitive =
    { $count ->
        [one] علامة صح واحدة
        [two] علامتي صح
        [few] { $count } علامات صح
       *[other] { $count } علامة صح
    }
n-code =
    { $count ->
        [one] شفرة واحدة
        [two] شفرتان
        [few] { $count } شفرات
       *[other] { $count } شفرة
    }
n-code-genitive =
    { $count ->
        [one] شفرة واحدة
        [two] شفرتين
        [few] { $count } شفرات
       *[other] { $count } شفرة
    }
n-cow-genitive =
    { $count ->
        [one] بقرة واحدة
        [two] بقرتين
        [few] { $count } بقرات
       *[other] { $count } بقرة
    }
n-day-days =
    { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
n-digit-genitive =
    { $count ->
        [one] رقم واحد
        [two] رقمين
        [few] { $count } أرقام
        [many] { $count } رقمًا
       *[other] { $count } رقم
    }
n-digit-genitive-pegs =
    { $pegs ->
        [one] رقم واحد
        [two] رقمين
        [few] { $pegs } أرقام
        [many] { $pegs } رقمًا
       *[other] { $pegs } رقم
    }
n-game-genitive =
    { $count ->
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $count } ألعاب
       *[other] { $count } لعبة
    }
n-guess =
    { $count ->
        [one] محاولة واحدة
        [two] محاولتان
        [few] { $count } محاولات
       *[other] { $count } محاولة
    }
n-guess-genitive =
    { $count ->
        [one] محاولة واحدة
        [two] محاولتين
        [few] { $count } محاولات
       *[other] { $count } محاولة
    }
n-hint-hints =
    { $hints ->
        [one] تلميح واحد
        [two] تلميحان
        [few] { $hints } تلميحات
        [many] { $hints } تلميحًا
       *[other] { $hints } تلميح
    }
n-hit-genitive =
    { $count ->
        [one] إصابة واحدة
        [two] إصابتين
        [few] { $count } إصابات
       *[other] { $count } إصابة
    }
n-hole-genitive =
    { $count ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
       *[other] { $count } خانة
    }
n-hole-genitive-pegs =
    { $pegs ->
        [one] خانة واحدة
        [two] خانتين
        [few] { $pegs } خانات
       *[other] { $pegs } خانة
    }
n-key-genitive =
    { $count ->
        [one] دبوس واحد
        [two] دبوسين
        [few] { $count } دبابيس
        [many] { $count } دبوسًا
       *[other] { $count } دبوس
    }
n-letter-genitive-most =
    { $most ->
        [one] حرف واحد
        [two] حرفين
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
n-minute-genitive-minutes =
    { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
n-mistake-left =
    { $left ->
        [one] خطأ واحد
        [two] خطآن
        [few] { $left } أخطاء
        [many] { $left } خطأً
       *[other] { $left } خطأ
    }
n-peg-genitive =
    { $count ->
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $count } قطع
       *[other] { $count } قطعة
    }
n-peg-genitive-pegs =
    { $pegs ->
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $pegs } قطع
       *[other] { $pegs } قطعة
    }
n-peg-pegs =
    { $pegs ->
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $pegs } قطع
       *[other] { $pegs } قطعة
    }
n-player-most =
    { $most ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $most } لاعبين
        [many] { $most } لاعبًا
       *[other] { $most } لاعب
    }
n-point-genitive =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
n-point-points =
    { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
n-puzzle =
    { $count ->
        [one] لغز واحد
        [two] لغزان
        [few] { $count } ألغاز
        [many] { $count } لغزًا
       *[other] { $count } لغز
    }
n-puzzle-genitive-solved =
    { $solved ->
        [one] لغز واحد
        [two] لغزين
        [few] { $solved } ألغاز
        [many] { $solved } لغزًا
       *[other] { $solved } لغز
    }
n-row-genitive-most =
    { $most ->
        [one] صف واحد
        [two] صفين
        [few] { $most } صفوف
        [many] { $most } صفًا
       *[other] { $most } صف
    }
n-symbol-genitive =
    { $count ->
        [one] رمز واحد
        [two] رمزين
        [few] { $count } رموز
        [many] { $count } رمزًا
       *[other] { $count } رمز
    }
n-triangle-genitive =
    { $count ->
        [one] مثلث واحد
        [two] مثلثين
        [few] { $count } مثلثات
        [many] { $count } مثلثًا
       *[other] { $count } مثلث
    }
n-white-genitive =
    { $count ->
        [one] دبوس أبيض واحد
        [two] دبوسين أبيضين
        [few] { $count } دبابيس بيضاء
        [many] { $count } دبوسًا أبيض
       *[other] { $count } دبوس أبيض
    }
