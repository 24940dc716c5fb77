### A colour is a neuter noun ("ein Rot", "zweimal Rot") and a digit feminine, so most phrases are
### alike in the nominative and the accusative. Key pegs are in the accusative, but for "the".

## Nouns

proof-peg =
    { $form ->
        [none]
            { $color ->
                [digit] keine { $symbol }
                [blank] keine Lücke
               *[other] kein { proof-name }
            }
        [a]
            { $color ->
                [digit] eine { $symbol }
                [blank] eine Lücke
               *[other] ein { proof-name }
            }
        [the]
            { $color ->
                [digit] die { $symbol }
                [blank] die Lücke
               *[other] das { proof-name }
            }
        [its]
            { $color ->
                [digit] ihre { $symbol }
                [blank] ihre Lücke
               *[other] ihr { proof-name }
            }
        [weak]
            { $color ->
                [digit] { $symbol }er
                [symbol] { $symbol }-Stecker
                [blank] Lücken
               *[other] { proof-adjective } Stecker
            }
        [bare] { proof-name }
       *[other]
            { $color ->
                [digit] die { $symbol }
                [blank] eine Lücke
               *[other] { proof-name }
            }
    }
    .gender =
        { $color ->
            [digit] feminine
            [blank] feminine
           *[other] neuter
        }
    .weak =
        { $color ->
            [blank] feminine
           *[other] masculine
        }
proof-name =
    { $color ->
        [digit] { $symbol }
        [symbol] { $symbol }
        [blank] Lücke
       *[other] { color }
    }
proof-adjective =
    { $color ->
       *[red] roten
        [orange] orangen
        [yellow] gelben
        [green] grünen
        [blue] blauen
        [purple] lila
        [white] weißen
        [black] schwarzen
        [cyan] türkisen
        [pink] rosa
        [brown] braunen
        [grey] grauen
    }
proof-key =
    { $key ->
        [black]
            { $style ->
               *[pegs]
                    { $form ->
                        [none] keinen schwarzen Stift
                        [a] einen schwarzen Stift
                        [subject] ein schwarzer Stift
                        [the]
                            { $count ->
                                [one] der schwarze Stift
                               *[other] die schwarzen Stifte
                            }
                       *[other]
                            { $count ->
                                [one] schwarzen Stift
                               *[other] schwarze Stifte
                            }
                    }
                [bulls]
                    { $form ->
                        [none] keinen Bullen
                        [a] einen Bullen
                        [subject] ein Bulle
                        [the]
                            { $count ->
                                [one] der Bulle
                               *[other] die Bullen
                            }
                       *[other] Bullen
                    }
                [marks]
                    { $form ->
                        [none] keinen Haken
                        [a] einen Haken
                        [subject] ein Haken
                        [the]
                            { $count ->
                                [one] der Haken
                               *[other] die Haken
                            }
                       *[other] Haken
                    }
            }
        [white]
            { $style ->
               *[pegs]
                    { $form ->
                        [none] keinen weißen Stift
                        [a] einen weißen Stift
                        [the]
                            { $count ->
                                [one] der weiße Stift
                               *[other] die weißen Stifte
                            }
                       *[other]
                            { $count ->
                                [one] weißen Stift
                               *[other] weiße Stifte
                            }
                    }
                [bulls]
                    { $form ->
                        [none] keine Kuh
                        [a] eine Kuh
                        [the]
                            { $count ->
                                [one] die Kuh
                               *[other] die Kühe
                            }
                       *[other]
                            { $count ->
                                [one] Kuh
                               *[other] Kühe
                            }
                    }
                [marks]
                    { $form ->
                        [none] kein Dreieck
                        [a] ein Dreieck
                        [the]
                            { $count ->
                                [one] das Dreieck
                               *[other] die Dreiecke
                            }
                       *[other]
                            { $count ->
                                [one] Dreieck
                               *[other] Dreiecke
                            }
                    }
            }
       *[any]
            { $style ->
               *[pegs]
                    { $form ->
                        [none] keinen Stift
                        [a] einen Stift
                        [the]
                            { $count ->
                                [one] der Stift
                               *[other] die Stifte
                            }
                       *[other]
                            { $count ->
                                [one] Stift
                               *[other] Stifte
                            }
                    }
                [bulls] { proof-hit }
                [marks] { proof-hit }
            }
    }
    .gender =
        { $key ->
            [white]
                { $style ->
                    [bulls] feminine
                    [marks] neuter
                   *[pegs] masculine
                }
           *[other] masculine
        }
proof-hit =
    { $form ->
        [none] keinen Treffer
        [a] einen Treffer
        [the]
            { $count ->
                [one] der Treffer
               *[other] die Treffer
            }
       *[other] Treffer
    }
proof-number =
    { $form ->
        [times] { proof-times }
        [stem]
            { $count ->
                [0] null-
                [1] ein-
               *[other] { proof-cardinal }-
            }
       *[other] { proof-cardinal }
    }
proof-cardinal =
    { $count ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
       *[other] { $count }
    }
proof-times =
    { $count ->
        [0] keinmal
        [1] einmal
       *[other] { proof-cardinal }mal
    }
proof-pieces-noun =
    { $kind ->
       *[colour] Stecker
        [digit] Ziffern
        [symbol] Symbole
    }
proof-none-of =
    { $kind ->
       *[colour] keiner
        [digit] keine
        [symbol] keines
    }
proof-at-most =
    { $count ->
        [0] { $keys }
       *[other] höchstens { $keys }
    }

## Phrases for $pegs

proof-some =
    { $count ->
        [one] { FORM($noun, "a") }
       *[other] { proof-counted }
    }
proof-counted =
    { TRAIT($noun, "weak") ->
        [feminine]
            { $count ->
                [one] { FORM($noun, "a") }
               *[other] { proof-cardinal } { FORM($noun, "weak") }
            }
       *[other] { proof-times } { $noun }
    }
proof-pieces =
    { $count ->
        [one]
            { $kind ->
               *[colour]
                    { $form ->
                        [nominative] ein Stecker
                       *[other] einen Stecker
                    }
                [digit] eine Ziffer
                [symbol] ein Symbol
            }
       *[other] { proof-cardinal } { proof-pieces-noun }
    }
    .number =
        { $count ->
            [one] one
           *[other] several
        }
proof-each = je { proof-times } { $nouns }
proof-choice = { FORM($counts, "times") } { $noun }
proof-range = { FORM($least, "stem") } bis { proof-times } { $noun }
proof-limit =
    { $limit ->
       *[exactly] genau { FORM($pegs, $form) }
        [only] nur { FORM($pegs, $form) }
        [at-most] höchstens { FORM($pegs, $form) }
        [at-least] mindestens { FORM($pegs, $form) }
        [not] nicht genau { FORM($pegs, $form) }
    }
    .number = { TRAIT($pegs, "number") }
proof-further =
    { $count ->
        [one]
            { TRAIT($noun, "gender") ->
                [feminine]
                    { $ordinal ->
                        [2] eine zweite { FORM($noun, "bare") }
                        [3] eine dritte { FORM($noun, "bare") }
                        [4] eine vierte { FORM($noun, "bare") }
                        [5] eine fünfte { FORM($noun, "bare") }
                        [6] eine sechste { FORM($noun, "bare") }
                       *[other] noch { FORM($noun, "a") }
                    }
               *[other]
                    { $ordinal ->
                        [2] ein zweites { FORM($noun, "bare") }
                        [3] ein drittes { FORM($noun, "bare") }
                        [4] ein viertes { FORM($noun, "bare") }
                        [5] ein fünftes { FORM($noun, "bare") }
                        [6] ein sechstes { FORM($noun, "bare") }
                       *[other] noch { FORM($noun, "a") }
                    }
            }
       *[other] noch { proof-counted }
    }
proof-its =
    { $count ->
        [one] { FORM($noun, "its") }
       *[other] ihre { proof-cardinal } { FORM($noun, "weak") }
    }
    .gender = { TRAIT($noun, "gender") }
proof-some-of-its =
    { $count ->
        [one]
            { TRAIT($noun, "weak") ->
                [feminine] eine ihrer { FORM($noun, "weak") }
               *[other] einen ihrer { FORM($noun, "weak") }
            }
       *[other] { proof-cardinal } ihrer { FORM($noun, "weak") }
    }
    .gender = { TRAIT($noun, "weak") }
proof-pegs-in = { FORM($noun, "the") } in { $holes }
proof-extra =
    { $size ->
        [one]
            { $kind ->
               *[colour] der zusätzliche Stecker von Reihe { $row }
                [digit] die zusätzliche Ziffer von Reihe { $row }
                [symbol] das zusätzliche Symbol von Reihe { $row }
            }
       *[other] die zusätzlichen { proof-pieces-noun } von Reihe { $row }
    }

## Phrases for $keys

proof-keys =
    { $count ->
        [0] { FORM($noun, "none") }
       *[other]
            { $form ->
                [the] { FORM($noun, "the") }
               *[other] { $count } { $noun }
            }
    }
    .gender = { TRAIT($noun, "gender") }
proof-the-keys = { FORM($noun, "the") }
    .number =
        { $size ->
            [one] one
           *[other] several
        }
proof-some-keys =
    { $size ->
        [one]
            { $form ->
                [subject] { FORM($noun, "subject") }
               *[other] { FORM($noun, "a") }
            }
       *[other] { $noun }
    }
proof-more-keys =
    { $count ->
        [one] { FORM($noun, "a") } mehr
       *[other] { $count } { $noun } mehr
    }

## Phrases for $holes and $filling

proof-holes = Loch { $numbers }
proof-any-hole = Loch { FORM($numbers, $form) }
proof-any-other-hole = irgendeinem anderen Loch
proof-filling = { FORM($noun, $form) }
proof-filling-for = { $filling } für { $holes }

## Clauses. Those that can follow "also" with their verb first say so in .inverts.

proof-has =
    { $form ->
        [inverted] enthält der Code { $pegs }
       *[other] der Code enthält { $pegs }
    }
    .inverts = yes
proof-lacks =
    { $form ->
        [inverted] enthält der Code { FORM($nouns, "none") }
       *[other] der Code enthält { FORM($nouns, "none") }
    }
    .inverts = yes
proof-also-lacks = { FORM($nouns, "none") }
proof-cannot-have = der Code kann nicht { $pegs } enthalten
proof-no-repeats =
    { $kind ->
       *[colour] keine Farbe kommt doppelt vor
        [digit] keine Ziffer kommt doppelt vor
        [symbol] kein Symbol kommt doppelt vor
    }
proof-is =
    { $form ->
        [inverted] ist { $filling } in { $holes }
       *[other] in { $holes } ist { $filling }
    }
    .inverts = yes
proof-is-not =
    { $form ->
        [inverted] ist in { $holes } { FORM($filling, "none") }
       *[other] in { $holes } ist { FORM($filling, "none") }
    }
    .inverts = yes
proof-is-already = in { $holes } ist schon { $filling }
proof-can-only-be =
    { $form ->
        [inverted] kann in { $holes } nur { $filling } sein
       *[other] in { $holes } kann nur { $filling } sein
    }
    .inverts = yes
proof-each-can-only-be = in jedem Loch kann nur { $filling } sein
proof-only-holes = nur in { $holes } kann { $filling } sein
proof-must-be-in = in { $holes } muss { $pegs } sein
proof-only-other-place = für { $pegs } ist sonst nur in { $holes } Platz
proof-room =
    { $room ->
        [one] der Code enthält { $pegs }, und dafür bleibt nur { $holes }
       *[other] der Code enthält { $pegs }, und dafür bleiben nur { $holes }
    }
proof-row-has-only = die Reihe hat nur { $pegs }
proof-row-is-all = die Reihe hat in jedem Loch { $pegs }
proof-astray =
    { COUNT($pegs) ->
        [one] { $pegs } ist nicht am richtigen Platz
       *[other] { $pegs } sind nicht am richtigen Platz
    }
proof-without =
    { $count ->
        [0]
            { $form ->
                [inverted] kann es nur für { $pegs } etwas gegeben haben
               *[other] nur für { $pegs } kann es etwas gegeben haben
            }
       *[other]
            { $form ->
                [inverted] hätte die Reihe ohne { $pegs } nur { $keys } bekommen können
               *[other] ohne { $pegs } hätte die Reihe nur { $keys } bekommen können
            }
    }
    .inverts = yes
proof-few-wrong =
    { $count ->
        [one]
            { $kind ->
               *[colour]
                    { $others ->
                        [yes] nur einer der übrigen { proof-pieces-noun } in der Reihe ist nicht im Code, und die Reihe hat { $pegs }
                       *[no] nur einer der { proof-pieces-noun } in der Reihe ist nicht im Code, und die Reihe hat { $pegs }
                    }
                [digit]
                    { $others ->
                        [yes] nur eine der übrigen { proof-pieces-noun } in der Reihe ist nicht im Code, und die Reihe hat { $pegs }
                       *[no] nur eine der { proof-pieces-noun } in der Reihe ist nicht im Code, und die Reihe hat { $pegs }
                    }
                [symbol]
                    { $others ->
                        [yes] nur eines der übrigen { proof-pieces-noun } in der Reihe ist nicht im Code, und die Reihe hat { $pegs }
                       *[no] nur eines der { proof-pieces-noun } in der Reihe ist nicht im Code, und die Reihe hat { $pegs }
                    }
            }
       *[other]
            { $others ->
                [yes] nur { proof-cardinal } der übrigen { proof-pieces-noun } in der Reihe sind nicht im Code, und die Reihe hat { $pegs }
               *[no] nur { proof-cardinal } der { proof-pieces-noun } in der Reihe sind nicht im Code, und die Reihe hat { $pegs }
            }
    }
proof-stray =
    { $form ->
        [inverted] hätte { $pegs } in { $holes } { $keys } gebracht
       *[other] { $pegs } in { $holes } hätte { $keys } gebracht
    }
    .inverts = yes
proof-whites-must-be-for =
    { $form ->
        [inverted]
            { $size ->
                [one] muss { $keys } für { $pegs } am falschen Platz sein
               *[other] müssen { $keys } für { $pegs } am falschen Platz sein
            }
       *[other]
            { $size ->
                [one] { $keys } muss für { $pegs } am falschen Platz sein
               *[other] { $keys } müssen für { $pegs } am falschen Platz sein
            }
    }
    .inverts = yes
proof-left-for =
    { COUNT($pegs) ->
        [one] dafür bleibt nur { $pegs }
       *[other] dafür bleiben nur { $pegs }
    }
proof-level = beide bekamen { $keys }
proof-ahead = Reihe { $row } bekam { $keys }
proof-just-ahead = Reihe { $row } bekam nur { $keys }
proof-earned-at-most =
    { $form ->
        [inverted]
            { $size ->
                [one] brachte { $pegs } { proof-at-most }
               *[other] brachten { $pegs } { proof-at-most }
            }
       *[other]
            { $size ->
                [one] { $pegs } brachte { proof-at-most }
               *[other] { $pegs } brachten { proof-at-most }
            }
    }
    .inverts = yes
proof-earned-at-least =
    { $form ->
        [inverted]
            { $size ->
                [one] brachte { $pegs } mindestens { $count }
               *[other] brachten { $pegs } mindestens { $count }
            }
       *[other]
            { $size ->
                [one] { $pegs } brachte mindestens { $count }
               *[other] { $pegs } brachten mindestens { $count }
            }
    }
    .inverts = yes
