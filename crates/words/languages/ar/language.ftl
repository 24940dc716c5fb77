### Peg: قطعة. Key peg: دبوس. Hole: خانة. Row: صف. Code: شفرة. Guess: محاولة. Probe: محاولة استكشافية.
### Board: لوحة. Marks: علامة صح، مثلث، مربع، علامة خطأ. Hint: تلميح. Review: مراجعة. Solver: الحاسوب.
### Penalty: الجزاء. Path: المسار. Stage: مرحلة. Streak: سلسلة. Host: المضيف. Match: مباراة. Seed: بذرة.

language-name = العربية
language-direction = rtl
language-locale = ar-u-nu-latn-ca-gregory

number-decimal = .
number-thousands = ,
number-grouped = 4

list-and =
    { $form ->
        [on] {"، وعلى "}
        [nor] {" ولا "}
       *[other]
            { $nested ->
                [yes] {"، و"}
               *[other] {" و"}
            }
    }
list-or =
    { $form ->
        [none] {" ولا "}
       *[other] {" أو "}
    }
list-commas = {"، "}
list-sentences = {" "}
