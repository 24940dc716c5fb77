### A colour, a digit and a blank are all definite and masculine ("الأحمر مرتين"). Every phrase is in
### the genitive, so each sentence puts it after a preposition. Clauses start with their verb.

proof-peg =
    { $form ->
        [bare]
            { $color ->
                [digit] { $symbol }
                [symbol] { $symbol }
                [blank] فراغ
               *[other] { color }
            }
       *[other]
            { $color ->
                [digit] الرقم { $symbol }
                [symbol] الرمز { $symbol }
                [blank] الفراغ
               *[other] ال{ color }
            }
    }
proof-key =
    { $key ->
        [black]
            { $style ->
               *[pegs]
                    { $form ->
                        [none] أي دبوس أسود
                        [a]
                            { $count ->
                                [one] دبوس أسود
                               *[other] دبابيس سوداء
                            }
                        [the]
                            { $count ->
                                [one] الدبوس الأسود
                                [two] الدبوسين الأسودين
                               *[other] الدبابيس السوداء
                            }
                       *[other] { n-black-genitive }
                    }
                [bulls]
                    { $form ->
                        [none] أي ثور
                        [a]
                            { $count ->
                                [one] ثور
                               *[other] ثيران
                            }
                        [the]
                            { $count ->
                                [one] الثور
                                [two] الثورين
                               *[other] الثيران
                            }
                       *[other] { n-bull-genitive }
                    }
                [marks]
                    { $form ->
                        [none] أي علامة صح
                        [a]
                            { $count ->
                                [one] علامة صح
                               *[other] علامات صح
                            }
                        [the]
                            { $count ->
                                [one] علامة الصح
                                [two] علامتي الصح
                               *[other] علامات الصح
                            }
                       *[other] { n-check-genitive }
                    }
            }
        [white]
            { $style ->
               *[pegs]
                    { $form ->
                        [none] أي دبوس أبيض
                        [a]
                            { $count ->
                                [one] دبوس أبيض
                               *[other] دبابيس بيضاء
                            }
                        [the]
                            { $count ->
                                [one] الدبوس الأبيض
                                [two] الدبوسين الأبيضين
                               *[other] الدبابيس البيضاء
                            }
                       *[other] { n-white-genitive }
                    }
                [bulls]
                    { $form ->
                        [none] أي بقرة
                        [a]
                            { $count ->
                                [one] بقرة
                               *[other] بقرات
                            }
                        [the]
                            { $count ->
                                [one] البقرة
                                [two] البقرتين
                               *[other] البقرات
                            }
                       *[other] { n-cow-genitive }
                    }
                [marks]
                    { $form ->
                        [none] أي مثلث
                        [a]
                            { $count ->
                                [one] مثلث
                               *[other] مثلثات
                            }
                        [the]
                            { $count ->
                                [one] المثلث
                                [two] المثلثين
                               *[other] المثلثات
                            }
                       *[other] { n-triangle-genitive }
                    }
            }
       *[any]
            { $style ->
               *[pegs]
                    { $form ->
                        [none] أي دبوس
                        [a]
                            { $count ->
                                [one] دبوس
                               *[other] دبابيس
                            }
                        [the]
                            { $count ->
                                [one] الدبوس
                                [two] الدبوسين
                               *[other] الدبابيس
                            }
                       *[other] { n-key-genitive }
                    }
                [bulls]
                    { $form ->
                        [none] أي إصابة
                        [a]
                            { $count ->
                                [one] إصابة
                               *[other] إصابات
                            }
                        [the]
                            { $count ->
                                [one] الإصابة
                                [two] الإصابتين
                               *[other] الإصابات
                            }
                       *[other] { n-hit-genitive }
                    }
                [marks]
                    { $form ->
                        [none] أي إصابة
                        [a]
                            { $count ->
                                [one] إصابة
                               *[other] إصابات
                            }
                        [the]
                            { $count ->
                                [one] الإصابة
                                [two] الإصابتين
                               *[other] الإصابات
                            }
                       *[other] { n-hit-genitive }
                    }
            }
    }
proof-number = { $count }
# In words, which keeps it apart from a digit before it.
proof-times =
    { $count ->
        [1] مرة واحدة
        [2] مرتين
        [3] ثلاث مرات
        [4] أربع مرات
        [5] خمس مرات
        [6] ست مرات
        [7] سبع مرات
        [8] ثماني مرات
       *[other] { $count } مرة
    }
proof-its-pieces =
    { $kind ->
       *[colour] قطعه
        [digit] أرقامه
        [symbol] رموزه
    }
proof-the-pieces =
    { $kind ->
       *[colour] القطع
        [digit] الأرقام
        [symbol] الرموز
    }
proof-those-holes =
    { $size ->
        [one] هذه الخانة
        [two] هاتين الخانتين
       *[other] هذه الخانات
    }

proof-some =
    { $count ->
        [one]
            { $form ->
                [once] { $noun } { proof-times }
               *[other] { $noun }
            }
       *[other] { $noun } { proof-times }
    }
    .uncounted =
        { $count ->
            [one] yes
           *[other] no
        }
# In "الأحمر والأصفر مرتين" the count seems to cover both, so beside a count every item gets its own.
proof-tally =
    { TRAIT($pegs, "uncounted") ->
        [yes] { $pegs }
       *[other] { FORM($pegs, "once") }
    }
proof-counted =
    { $form ->
        [not] { $noun } أكثر أو أقل من { proof-times }
       *[other] { $noun } { proof-times }
    }
proof-pieces =
    { $kind ->
       *[colour] { n-peg-genitive }
        [digit] { n-digit-genitive }
        [symbol] { n-symbol-genitive }
    }
proof-each =
    { $form ->
        [not] كل من { $nouns } أكثر أو أقل من { proof-times }
       *[other] كل من { $nouns } { proof-times }
    }
proof-choice = { $counts } من قطع { $noun }
proof-range = { $least } إلى { $count } من قطع { $noun }
proof-limit =
    { $limit ->
       *[exactly] { $pegs } بالضبط
        [only] { $pegs } فقط
        [at-most] { $pegs } على الأكثر
        [at-least] { $pegs } على الأقل
        [not] { FORM($pegs, "not") }
    }
proof-further =
    { $count ->
        [one]
            { $ordinal ->
                [2] { $noun } مرة ثانية
                [3] { $noun } مرة ثالثة
                [4] { $noun } مرة رابعة
                [5] { $noun } مرة خامسة
                [6] { $noun } مرة سادسة
               *[other] { $noun } مرة أخرى
            }
       *[other] { $noun } { proof-times } زيادةً على ذلك
    }
proof-its =
    { $form ->
        [the]
            { $count ->
                [1] قطعة { $noun }
                [2] قطعتي { $noun }
                [3] قطع { $noun } الثلاث
                [4] قطع { $noun } الأربع
                [5] قطع { $noun } الخمس
                [6] قطع { $noun } الست
                [7] قطع { $noun } السبع
                [8] قطع { $noun } الثماني
               *[other] قطع { $noun } (عددها { $count })
            }
       *[other] { proof-some }
    }
    .uncounted =
        { $count ->
            [one] yes
           *[other] no
        }
proof-some-of-its = { $noun } { proof-times }
proof-pegs-in = { $noun } في { $holes }
proof-extra =
    { $size ->
        [one]
            { $kind ->
               *[colour] القطعة الزائدة في الصف { $row }
                [digit] الرقم الزائد في الصف { $row }
                [symbol] الرمز الزائد في الصف { $row }
            }
        [two]
            { $kind ->
               *[colour] القطعتين الزائدتين في الصف { $row }
                [digit] الرقمين الزائدين في الصف { $row }
                [symbol] الرمزين الزائدين في الصف { $row }
            }
       *[other] { proof-the-pieces } الزائدة في الصف { $row }
    }

proof-keys =
    { $count ->
        [0]
            { $form ->
                [none] { FORM($noun, "none") }
               *[other] لا شيء من { FORM($noun, "the") }
            }
       *[other] { $noun }
    }
    .nothing =
        { $count ->
            [0] yes
           *[other] no
        }
proof-the-keys = { FORM($noun, "the") }
proof-some-keys = { FORM($noun, "a") }
proof-more-keys =
    { $count ->
        [one] { $noun } زيادةً
       *[other] { $noun } زيادةً
    }

proof-holes =
    { $size ->
        [one] الخانة { $numbers }
        [two] الخانتين { $numbers }
       *[other] الخانات { $numbers }
    }
proof-any-hole = الخانة { $numbers }
proof-any-other-hole = أي خانة أخرى
proof-filling = { FORM($noun, $form) }
proof-filling-for = { $filling } في { $holes }

proof-has =
    { TRAIT($pegs, "uncounted") ->
        [yes] تحتوي الشفرة على { $pegs }
       *[other] تحتوي الشفرة على { FORM($pegs, "on") }
    }
proof-lacks = لا تحتوي الشفرة على { FORM($nouns, "none") }
proof-also-lacks = لا تحتوي على { FORM($nouns, "none") }
proof-cannot-have = لا يمكن أن تحتوي الشفرة على { $pegs }
proof-no-repeats =
    { $kind ->
       *[colour] لا يتكرر أي لون
        [digit] لا يتكرر أي رقم
        [symbol] لا يتكرر أي رمز
    }
proof-is =
    { COUNT($filling) ->
        [1] يوجد { $filling } في { $holes }
       *[other]
            { $size ->
                [one] يوجد { $filling } في { $holes }
               *[other] يوجد { $filling } في كل من { $holes }
            }
    }
proof-is-not = لا يوجد { FORM($filling, "none") } في { $holes }
proof-is-already = يوجد { $filling } أصلًا في { $holes }
proof-can-only-be = لا يمكن أن يكون في { $holes } إلا { $filling }
proof-each-can-only-be = لا يمكن أن يكون في أي خانة إلا { $filling }
proof-only-holes = لا يمكن أن يكون { $filling } إلا في { $holes }
proof-must-be-in = يجب أن يكون { $pegs } في { $holes }
proof-only-other-place = لا يجد { $pegs } مكانًا آخر إلا في { $holes }
proof-room = تحتوي الشفرة على { proof-tally }، ولم يبق مكان لذلك إلا في { $holes }
proof-row-has-only = لا يحتوي الصف إلا على { $pegs }
proof-row-is-all = يحتوي الصف على { $pegs } في كل خانة
proof-astray = لا يصح وضع { FORM($pegs, "nor") }
proof-without =
    { $count ->
        [0] لا يمكن أن يحصل الصف على شيء إلا من { FORM($pegs, "the") }
       *[other] ما كان الصف ليحصل على أكثر من { $count } من دون { FORM($pegs, "the") }
    }
proof-few-wrong =
    { $others ->
        [yes]
            { $kind ->
               *[colour] لا يغيب عن الشفرة إلا { $count } من بقية قطع الصف، ويحتوي الصف على { proof-tally }
                [digit] لا يغيب عن الشفرة إلا { $count } من بقية أرقام الصف، ويحتوي الصف على { proof-tally }
                [symbol] لا يغيب عن الشفرة إلا { $count } من بقية رموز الصف، ويحتوي الصف على { proof-tally }
            }
       *[no]
            { $kind ->
               *[colour] لا يغيب عن الشفرة إلا { $count } من قطع الصف، ويحتوي الصف على { proof-tally }
                [digit] لا يغيب عن الشفرة إلا { $count } من أرقام الصف، ويحتوي الصف على { proof-tally }
                [symbol] لا يغيب عن الشفرة إلا { $count } من رموز الصف، ويحتوي الصف على { proof-tally }
            }
    }
proof-stray = لو كان { $pegs } في { $holes } لحصل الصف على { $keys }
proof-whites-must-be-for = يجب أن يكون سبب { $keys } وجود { proof-tally } في مكان خاطئ
proof-left-for = لم يبق لذلك إلا { proof-tally }
proof-level =
    { TRAIT($keys, "nothing") ->
        [yes] لم يحصل أي منهما على { FORM($keys, "none") }
       *[other] حصل كل منهما على { $keys }
    }
proof-ahead = حصل الصف { $row } على { $keys }
proof-just-ahead = لم يحصل الصف { $row } إلا على { $keys }
proof-earned-at-most =
    { $count ->
        [0] لم يأت شيء من { $pegs }
       *[other] جاء { $count } على الأكثر من { $pegs }
    }
proof-earned-at-least = جاء { $count } على الأقل من { $pegs }
