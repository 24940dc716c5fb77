console-title = Mastermind
console-typed = “{ $word }”
console-quoted = “{ $text }”
console-error = error: { $reason }
console-sentence = { CAPITAL($reason) }.
console-question = { $question } [S/n]
console-yes = s si sí
console-color = { CAPITAL($color) }
console-hole = Casilla { $hole }
console-daily = diario n.º { $number }, { $date }
console-repeats =
    { $noun ->
       *[colour] los colores pueden repetirse
        [digit] las cifras pueden repetirse
        [symbol] los símbolos pueden repetirse
    }
console-no-repeats =
    { $noun ->
       *[colour] ningún color se repite
        [digit] ninguna cifra se repite
        [symbol] ningún símbolo se repite
    }
console-it-has = Tiene { $pegs } fichas, y { $repeats }.
console-means-black =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] negra: un color correcto en su lugar
                [digit] negra: una cifra correcta en su lugar
                [symbol] negra: un símbolo correcto en su lugar
            }
        [bulls]
            { $noun ->
               *[colour] fija: un color correcto en su lugar
                [digit] fija: una cifra correcta en su lugar
                [symbol] fija: un símbolo correcto en su lugar
            }
        [marks]
            { $noun ->
               *[colour] marca verde, o negra: un color correcto en su lugar
                [digit] marca verde, o negra: una cifra correcta en su lugar
                [symbol] marca verde, o negra: un símbolo correcto en su lugar
            }
    }
console-means-white =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] blanca: un color correcto fuera de lugar
                [digit] blanca: una cifra correcta fuera de lugar
                [symbol] blanca: un símbolo correcto fuera de lugar
            }
        [bulls]
            { $noun ->
               *[colour] pica: un color correcto fuera de lugar
                [digit] pica: una cifra correcta fuera de lugar
                [symbol] pica: un símbolo correcto fuera de lugar
            }
        [marks]
            { $noun ->
               *[colour] marca amarilla, o blanca: un color correcto fuera de lugar
                [digit] marca amarilla, o blanca: una cifra correcta fuera de lugar
                [symbol] marca amarilla, o blanca: un símbolo correcto fuera de lugar
            }
    }
console-means-square = una casilla que quedó vacía
console-means-cross = una ficha que no coincide con ninguna
console-does-board = volver a mostrar las filas
console-does-quit = salir
console-cannot-open = no se puede abrir la base de datos { $location }: { $reason }
console-new-database = No había ninguna base de datos en { $location }, así que esta es nueva.
