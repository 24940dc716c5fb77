### Every peg is masculine. A hole "contient" its filling, which then needs no agreement.
### Forms: "none" follows a negated verb, "of" includes "de", and "the" the definite article.
### No slot follows "que", "de" or "à" where that would elide or contract.

## Nouns

proof-peg =
    { $form ->
        [name] { proof-name }
        [none]
            { $color ->
                [orange] d’orange
               *[other] de { proof-name }
            }
        [the]
            { $color ->
                [orange] l’orange
               *[other] le { proof-name }
            }
       *[other]
            { $count ->
                [one] { proof-one-peg }
               *[other] { proof-several-pegs }
            }
    }
    .kind =
        { $color ->
            [digit] other
            [symbol] other
            [blank] other
           *[other] colour
        }
proof-name =
    { $color ->
        [digit] { $symbol }
        [symbol] « { $symbol } »
        [blank] vide
       *[other] { color }
    }
proof-one-peg =
    { $color ->
        [digit] { proof-name }
        [symbol] { proof-name }
        [blank] vide
       *[other] pion { color }
    }
proof-several-pegs =
    { $color ->
        [digit] { proof-name }
        [symbol] { proof-name }
        [blank] vides
        [orange] pions orange
        [cyan] pions cyan
        [brown] pions marron
        [grey] pions gris
       *[other] pions { color }s
    }
proof-key =
    { $key ->
        [black]
            { $style ->
               *[pegs]
                    { $count ->
                        [one] fiche noire
                       *[other] fiches noires
                    }
                [bulls]
                    { $count ->
                        [one] taureau
                       *[other] taureaux
                    }
                [marks]
                    { $count ->
                        [one] coche
                       *[other] coches
                    }
            }
        [white]
            { $style ->
               *[pegs]
                    { $count ->
                        [one] fiche blanche
                       *[other] fiches blanches
                    }
                [bulls]
                    { $count ->
                        [one] vache
                       *[other] vaches
                    }
                [marks]
                    { $count ->
                        [one] triangle
                       *[other] triangles
                    }
            }
       *[any]
            { $style ->
               *[pegs]
                    { $count ->
                        [one] fiche
                       *[other] fiches
                    }
                [bulls]
                    { $form ->
                        [none] taureau ni aucune vache
                       *[other]
                            { $count ->
                                [one] taureau ou vache
                               *[other] taureaux ou vaches
                            }
                    }
                [marks]
                    { $form ->
                        [none] coche ni aucun triangle
                       *[other]
                            { $count ->
                                [one] coche ou triangle
                               *[other] coches ou triangles
                            }
                    }
            }
    }
    .gender =
        { $style ->
           *[pegs] feminine
            [bulls]
                { $key ->
                    [white] feminine
                   *[other] masculine
                }
            [marks]
                { $key ->
                    [white] masculine
                   *[other] feminine
                }
        }
proof-number =
    { $count ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
       *[other] { $count }
    }
proof-amount =
    { $form ->
        [of]
            { $count ->
                [1] d’un
               *[other] de { proof-number }
            }
       *[other] { proof-number }
    }
proof-kind =
    { $kind ->
       *[colour] couleur
        [digit] chiffre
        [symbol] symbole
    }
proof-no-kind =
    { $kind ->
       *[colour] aucune couleur
        [digit] aucun chiffre
        [symbol] aucun symbole
    }
proof-piece =
    { $kind ->
       *[colour] pion
        [digit] chiffre
        [symbol] symbole
    }
proof-hold =
    { $size ->
        [one] contient
       *[other] contiennent
    }
proof-those =
    { $size ->
        [one] celui-là
       *[other] ceux-là
    }
proof-those-holes =
    { $size ->
        [one] cette case
       *[other] ces cases
    }

## Phrases for $pegs

proof-some = { proof-number } { $noun }
proof-counted = { proof-amount } { $noun }
proof-pieces =
    { $count ->
        [one] { proof-amount } { proof-piece }
       *[other] { proof-amount } { proof-piece }s
    }
proof-each =
    { TRAIT($nouns, "kind") ->
        [colour]
            { $count ->
                [one] { proof-amount } pion de chaque couleur ({ FORM($nouns, "name") })
               *[other] { proof-amount } pions de chaque couleur ({ FORM($nouns, "name") })
            }
       *[other]
            { $count ->
                [one] { proof-amount } exemplaire de chaque sorte ({ FORM($nouns, "name") })
               *[other] { proof-amount } exemplaires de chaque sorte ({ FORM($nouns, "name") })
            }
    }
proof-choice = { $counts } { $noun }
proof-range = entre { $least } et { proof-number } { $noun }
proof-limit =
    { $limit ->
       *[exactly] exactement { $pegs }
        [only] seulement { $pegs }
        [at-most] au plus { $pegs }
        [at-least] au moins { $pegs }
        [not] soit plus, soit moins { FORM($pegs, "of") }
    }
proof-further =
    { $count ->
        [one]
            { $ordinal ->
                [2] un deuxième { $noun }
                [3] un troisième { $noun }
                [4] un quatrième { $noun }
                [5] un cinquième { $noun }
                [6] un sixième { $noun }
               *[other] un autre { $noun }
            }
       *[other] { proof-number } autres { $noun }
    }
proof-its =
    { $count ->
        [one] son { $noun }
       *[other] ses { proof-number } { $noun }
    }
proof-some-of-its = { proof-number } de ses { $noun }
proof-pegs-in =
    { $size ->
        [one] le { $noun } { FORM($holes, "of") }
       *[other] les { $noun } { FORM($holes, "of") }
    }
proof-extra =
    { $size ->
        [one] le { proof-piece } propre à la ligne { $row }
       *[other] les { proof-piece }s propres à la ligne { $row }
    }

## Phrases for $keys

proof-keys =
    { $count ->
        [0]
            { $form ->
                [none]
                    { TRAIT($noun, "gender") ->
                        [masculine] aucun { FORM($noun, "none") }
                       *[other] aucune { FORM($noun, "none") }
                    }
               *[other] { $count } { $noun }
            }
       *[other] { $count } { $noun }
    }
    .amount =
        { $count ->
            [0] none
           *[other] some
        }
proof-the-keys =
    { $size ->
        [one]
            { TRAIT($noun, "gender") ->
                [masculine] le { $noun }
               *[other] la { $noun }
            }
       *[other] les { $noun }
    }
proof-some-keys =
    { $size ->
        [one]
            { TRAIT($noun, "gender") ->
                [masculine] un { $noun }
               *[other] une { $noun }
            }
       *[other] des { $noun }
    }
proof-more-keys = { $count } { $noun } de plus

## Phrases for $holes

proof-holes =
    { $form ->
        [of]
            { $size ->
                [one] de la case { $numbers }
               *[other] des cases { $numbers }
            }
       *[other]
            { $size ->
                [one] la case { $numbers }
               *[other] les cases { $numbers }
            }
    }
proof-any-hole =
    { $form ->
        [of] de la case { $numbers }
        [none] la case { FORM($numbers, "hole") }
       *[other] la case { $numbers }
    }
proof-any-other-hole = n’importe quelle autre case

## Phrases for $filling

proof-filling =
    { $form ->
        [name] { FORM($noun, "name") }
        [none] { FORM($noun, "none") }
        [the] { FORM($noun, "the") }
       *[other]
            { $color ->
                [digit] { proof-character }
                [symbol] { proof-character }
                [blank] { proof-character }
                [orange] de l’orange
               *[other] du { FORM($noun, "name") }
            }
    }
proof-character =
    { $size ->
        [one] un { $noun }
       *[other] des { $noun }
    }
proof-filling-for = { FORM($filling, "the") } pour { $holes }

## Clauses about the code and its holes

proof-has = le code contient { $pegs }
proof-lacks = le code ne contient pas { FORM($nouns, "none") }
proof-also-lacks = ne contient pas { FORM($nouns, "none") }
proof-cannot-have = le code ne peut pas contenir { $pegs }
proof-no-repeats = { proof-no-kind } ne se répète
proof-is = { $holes } { proof-hold } { $filling }
proof-is-not = { $holes } ne { proof-hold } pas { FORM($filling, "none") }
proof-is-already = { $holes } { proof-hold } déjà { $filling }
proof-can-only-be = { $holes } { proof-hold } forcément { $filling }
proof-each-can-only-be = chaque case contient forcément { $filling }
proof-only-holes =
    { $size ->
        [one] seule { $holes } peut contenir { $filling }
       *[other] seules { $holes } peuvent contenir { $filling }
    }
proof-must-be-in = on a forcément { $pegs } dans { $holes }
proof-only-other-place = la seule autre place pour { $pegs } est { $holes }
proof-room =
    { $size ->
        [one] le code contient { $pegs }, et il ne lui reste que { $holes }
       *[other] le code contient { $pegs }, et il ne leur reste que { $holes }
    }

## Clauses about a row

proof-row-has-only = la ligne contient seulement { $pegs }
proof-row-is-all = la ligne a { $pegs } dans chaque case
proof-astray =
    { $size ->
        [one] { $pegs } n’est pas à sa place
       *[other] { $pegs } ne sont pas à leur place
    }
proof-without =
    { $count ->
        [0] la ligne n’a pu en obtenir que pour { $pegs }
       *[other] sans { $pegs }, la ligne aurait obtenu au plus { $keys }
    }
proof-few-wrong =
    { $count ->
        [one]
            { $others ->
                [yes] un seul des autres { proof-piece }s de la ligne est absent du code, et la ligne contient { $pegs }
               *[no] un seul des { proof-piece }s de la ligne est absent du code, et la ligne contient { $pegs }
            }
       *[other]
            { $others ->
                [yes] seuls { proof-number } des autres { proof-piece }s de la ligne sont absents du code, et la ligne contient { $pegs }
               *[no] seuls { proof-number } des { proof-piece }s de la ligne sont absents du code, et la ligne contient { $pegs }
            }
    }
proof-stray = { $pegs } dans { $holes } aurait rapporté { $keys }
proof-whites-must-be-for =
    { $size ->
        [one] { $keys } est forcément pour { $pegs } à la mauvaise place
       *[other] { $keys } sont forcément pour { $pegs } à la mauvaise place
    }
proof-left-for = pour { proof-those }, il reste seulement { $pegs }

## Clauses that compare two rows

proof-level =
    { TRAIT($keys, "amount") ->
        [none] les deux n’ont obtenu { FORM($keys, "none") }
       *[other] chacune a obtenu { $keys }
    }
proof-ahead = la ligne { $row } a obtenu { $keys }
proof-just-ahead = la ligne { $row } a obtenu seulement { $keys }
proof-earned-at-most =
    { $count ->
        [0]
            { $size ->
                [one] { $pegs } n’a rapporté { FORM($keys, "none") }
               *[other] { $pegs } n’ont rapporté { FORM($keys, "none") }
            }
       *[other]
            { $size ->
                [one] { $pegs } a rapporté au plus { $keys }
               *[other] { $pegs } ont rapporté au plus { $keys }
            }
    }
proof-earned-at-least =
    { $size ->
        [one] { $pegs } en a rapporté au moins { $count }
       *[other] { $pegs } en ont rapporté au moins { $count }
    }
