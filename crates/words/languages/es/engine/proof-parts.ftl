### Holes, key pegs and coloured pegs ("una ficha roja") are feminine. A digit, a symbol and a blank are
### masculine. A hole "lleva" its filling, which then needs no agreement. The forms "none" and "nor"
### follow a negated verb. No phrase follows "a" or "de", which would contract with its "el".

## Nouns

proof-peg =
    { $form ->
        [name] { proof-name }
        [none]
            { $color ->
                [digit] ningún { $symbol }
                [symbol] ningún símbolo { $symbol }
                [blank] ningún hueco
               *[other] { color }
            }
        [further]
            { $color ->
                [digit] otro { $symbol }
                [symbol] otro símbolo { $symbol }
                [blank] otro hueco
               *[other] otra { proof-one-peg }
            }
        [one] { proof-one-peg }
        [the]
            { $color ->
                [symbol] el símbolo { $symbol }
               *[other] el { proof-name }
            }
       *[other]
            { $count ->
                [one] { proof-one-peg }
               *[other] { proof-several-pegs }
            }
    }
    .gender =
        { $color ->
            [digit] masculine
            [symbol] masculine
            [blank] masculine
           *[other] feminine
        }
proof-name =
    { $color ->
        [digit] { $symbol }
        [symbol] { $symbol }
        [blank] hueco
       *[other] { color }
    }
proof-one-peg =
    { $color ->
        [digit] { $symbol }
        [symbol] símbolo { $symbol }
        [blank] hueco
        [red] ficha roja
        [yellow] ficha amarilla
        [purple] ficha morada
        [white] ficha blanca
        [black] ficha negra
       *[other] ficha { color }
    }
proof-several-pegs =
    { $color ->
        [digit] { proof-digits }
        [symbol] símbolos { $symbol }
        [blank] huecos
        [red] fichas rojas
        [orange] fichas naranjas
        [yellow] fichas amarillas
        [green] fichas verdes
        [blue] fichas azules
        [purple] fichas moradas
        [white] fichas blancas
        [black] fichas negras
        [pink] fichas rosas
        [brown] fichas marrones
        [grey] fichas grises
       *[other] fichas { color }
    }
proof-digits =
    { $color ->
        [digit] números { $symbol }
       *[other] símbolos { $symbol }
    }
proof-key =
    { $form ->
        [one] { proof-one-key }
        [none]
            { $key ->
                [any]
                    { $style ->
                        [bulls] fija ni pica
                        [marks] marca verde ni amarilla
                       *[other] clavija
                    }
               *[other] { proof-one-key }
            }
       *[other]
            { $count ->
                [one] { proof-one-key }
               *[other] { proof-several-keys }
            }
    }
proof-one-key =
    { $key ->
        [black]
            { $style ->
               *[pegs] clavija negra
                [bulls] fija
                [marks] marca verde
            }
        [white]
            { $style ->
               *[pegs] clavija blanca
                [bulls] pica
                [marks] marca amarilla
            }
       *[any]
            { $style ->
               *[pegs] clavija
                [bulls] fija o pica
                [marks] marca verde o amarilla
            }
    }
proof-several-keys =
    { $key ->
        [black]
            { $style ->
               *[pegs] clavijas negras
                [bulls] fijas
                [marks] marcas verdes
            }
        [white]
            { $style ->
               *[pegs] clavijas blancas
                [bulls] picas
                [marks] marcas amarillas
            }
       *[any]
            { $style ->
               *[pegs] clavijas
                [bulls] fijas o picas
                [marks] marcas verdes o amarillas
            }
    }
proof-number =
    { $count ->
        [0] cero
        [1]
            { $form ->
                [masculine] uno
                [short] un
               *[other] una
            }
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
       *[other] { $count }
    }
    .sound =
        { $count ->
            [8] o
           *[other] other
        }
proof-no-kind =
    { $kind ->
       *[colour] ningún color
        [digit] ninguna cifra
        [symbol] ningún símbolo
    }
proof-kind =
    { $kind ->
       *[colour] color
        [digit] cifra
        [symbol] símbolo
    }
proof-piece =
    { $kind ->
       *[colour] ficha
        [digit] cifra
        [symbol] ficha
    }
proof-those =
    { $size ->
        [one] esa
       *[other] esas
    }
proof-those-holes =
    { $size ->
        [one] esa casilla
       *[other] esas casillas
    }
proof-hold =
    { $size ->
        [one] lleva
       *[other] llevan
    }
proof-can =
    { $size ->
        [one] puede
       *[other] pueden
    }

## Phrases for $pegs

proof-some = { proof-counted }
proof-counted =
    { $count ->
        [one]
            { TRAIT($noun, "gender") ->
                [masculine] un { $noun }
               *[other] una { $noun }
            }
       *[other] { proof-number } { $noun }
    }
proof-pieces =
    { $count ->
        [one] { proof-number } { proof-piece }
       *[other] { proof-number } { proof-piece }s
    }
proof-each =
    { TRAIT($nouns, "gender") ->
        [feminine]
            { $count ->
                [one] { proof-number } ficha de cada color ({ FORM($nouns, "name") })
               *[other] { proof-number } fichas de cada color ({ FORM($nouns, "name") })
            }
       *[other]
            { $count ->
                [one] uno de cada tipo ({ FORM($nouns, "name") })
               *[other] { proof-number } de cada tipo ({ FORM($nouns, "name") })
            }
    }
proof-choice =
    { TRAIT($noun, "gender") ->
        [masculine]
            { $size ->
                [one] { FORM($counts, "short") } { $noun }
               *[other] { FORM($counts, "masculine") } { $noun }
            }
       *[other] { $counts } { $noun }
    }
proof-range =
    { TRAIT($noun, "gender") ->
        [masculine] entre { FORM($least, "masculine") } y { proof-number } { $noun }
       *[other] entre { $least } y { proof-number } { $noun }
    }
proof-limit =
    { $limit ->
       *[exactly] exactamente { $pegs }
        [only] solo { $pegs }
        [at-most] como máximo { $pegs }
        [at-least] al menos { $pegs }
        [not] más de { $pegs } o menos de { $pegs }
    }
proof-further =
    { $count ->
        [one]
            { TRAIT($noun, "gender") ->
                [masculine]
                    { $ordinal ->
                        [2] un segundo { $noun }
                        [3] un tercer { $noun }
                        [4] un cuarto { $noun }
                        [5] un quinto { $noun }
                        [6] un sexto { $noun }
                       *[other] otro { $noun }
                    }
               *[other]
                    { $ordinal ->
                        [2] una segunda { $noun }
                        [3] una tercera { $noun }
                        [4] una cuarta { $noun }
                        [5] una quinta { $noun }
                        [6] una sexta { $noun }
                       *[other] otra { $noun }
                    }
            }
       *[other] { proof-number } { $noun } más
    }
    .sound =
        { $count ->
            [one]
                { $ordinal ->
                    [2] other
                    [3] other
                    [4] other
                    [5] other
                    [6] other
                   *[other] o
                }
           *[other] other
        }
proof-its =
    { $count ->
        [one] su { $noun }
       *[other] sus { proof-number } { $noun }
    }
proof-some-of-its =
    { $count ->
        [one]
            { TRAIT($noun, "gender") ->
                [masculine] uno de sus { $noun }
               *[other] una de sus { $noun }
            }
       *[other] { proof-number } de sus { $noun }
    }
proof-pegs-in =
    { TRAIT($noun, "gender") ->
        [masculine]
            { $size ->
                [one] el { $noun } de { $holes }
               *[other] los { $noun } de { $holes }
            }
       *[other]
            { $size ->
                [one] la { $noun } de { $holes }
               *[other] las { $noun } de { $holes }
            }
    }
proof-extra =
    { $size ->
        [one] la { proof-piece } no compartida de la fila { $row }
       *[other] las { proof-piece }s no compartidas de la fila { $row }
    }

## Phrases for $keys

proof-keys =
    { $count ->
        [0]
            { $form ->
                [none] ninguna { FORM($noun, "none") }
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
        [one] la { $noun }
       *[other] las { $noun }
    }
proof-some-keys =
    { $size ->
        [one] una { $noun }
       *[other] { $noun }
    }
proof-more-keys = { $count } { $noun } más

## Phrases for $holes

proof-holes =
    { $size ->
        [one] la casilla { $numbers }
       *[other] las casillas { $numbers }
    }
proof-any-hole =
    { $form ->
        [nor] la casilla { FORM($numbers, "no-hole") }
       *[other] la casilla { FORM($numbers, "hole") }
    }
proof-any-other-hole =
    { $form ->
        [nor] ninguna otra casilla
       *[other] cualquier otra casilla
    }

## Phrases for $filling

proof-filling =
    { $form ->
        [the] { FORM($noun, "the") }
        [name] { FORM($noun, "name") }
       *[other]
            { TRAIT($noun, "gender") ->
                [masculine] un { FORM($noun, "one") }
               *[other] { FORM($noun, "name") }
            }
    }
proof-filling-for = { FORM($filling, "the") } para { $holes }

## Clauses about the code and its holes

proof-has = el código tiene { $pegs }
proof-lacks = el código no tiene { FORM($nouns, "none") }
proof-also-lacks = no tiene { FORM($nouns, "none") }
proof-cannot-have = el código no puede tener { FORM($pegs, "nor") }
proof-no-repeats = { proof-no-kind } se repite
proof-is = { $holes } { proof-hold } { $filling }
proof-is-not = { $holes } no { proof-hold } { FORM($filling, "nor") }
proof-is-already = { $holes } ya { proof-hold } { $filling }
proof-can-only-be = { $holes } solo { proof-can } llevar { $filling }
proof-each-can-only-be = cada casilla solo puede llevar { $filling }
proof-only-holes = solo { $holes } { proof-can } llevar { $filling }
proof-must-be-in = tiene que haber { $pegs } en { $holes }
proof-only-other-place = el único otro lugar para { $pegs } es { $holes }
proof-room =
    { $size ->
        [one]
            { $room ->
                [one] el código tiene { $pegs }, y solo le queda { $holes }
               *[other] el código tiene { $pegs }, y solo le quedan { $holes }
            }
       *[other]
            { $room ->
                [one] el código tiene { $pegs }, y solo les queda { $holes }
               *[other] el código tiene { $pegs }, y solo les quedan { $holes }
            }
    }

## Clauses about a row

proof-row-has-only = la fila solo tiene { $pegs }
proof-row-is-all = la fila tiene { $pegs } en cada casilla
proof-astray =
    { $size ->
        [one] { $pegs } no está en su lugar
       *[other] { $pegs } no están en su lugar
    }
proof-without =
    { $count ->
        [0] la fila solo pudo obtener algo por { $pegs }
       *[other] la fila, sin { $pegs }, solo habría podido obtener { $count }
    }
proof-few-wrong =
    { $others ->
        [yes]
            { $count ->
                [one] solo { proof-number } de las demás { proof-piece }s de la fila no está en el código, y la fila tiene { $pegs }
               *[other] solo { proof-number } de las demás { proof-piece }s de la fila no están en el código, y la fila tiene { $pegs }
            }
       *[no]
            { $count ->
                [one] solo { proof-number } de las { proof-piece }s de la fila no está en el código, y la fila tiene { $pegs }
               *[other] solo { proof-number } de las { proof-piece }s de la fila no están en el código, y la fila tiene { $pegs }
            }
    }
proof-stray = tener { $pegs } en { $holes } habría dado { $keys }
proof-whites-must-be-for =
    { $size ->
        [one] { $keys } tiene que ser por { $pegs } fuera de lugar
       *[other] { $keys } tienen que ser por { $pegs } fuera de lugar
    }
proof-left-for = para { proof-those } ya solo disponemos de { $pegs }

## Clauses that compare two rows

proof-level =
    { TRAIT($keys, "amount") ->
        [none] las dos se quedaron sin { FORM($keys, "none") }
       *[other] las dos obtuvieron { $keys }
    }
proof-ahead = la fila { $row } obtuvo { $keys }
proof-just-ahead = la fila { $row } solo obtuvo { $keys }
proof-earned-at-most =
    { $count ->
        [0]
            { $size ->
                [one] { $pegs } no dio { FORM($keys, "none") }
               *[other] { $pegs } no dieron { FORM($keys, "none") }
            }
       *[other]
            { $size ->
                [one] { $pegs } dio como máximo { $keys }
               *[other] { $pegs } dieron como máximo { $keys }
            }
    }
proof-earned-at-least =
    { $size ->
        [one] { $pegs } dio al menos { $count }
       *[other] { $pegs } dieron al menos { $count }
    }
