sheet-title = Acertijos de Mastermind
sheet-task = En cada acertijo hay un único código que encaja con todas las filas. Encuéntralo.
sheet-repeats =
    { $noun ->
       *[colour] Puede repetir colores.
        [digit] Puede repetir cifras.
        [symbol] Puede repetir símbolos.
    }
sheet-no-repeats =
    { $noun ->
       *[colour] No repite ningún color.
        [digit] No repite ninguna cifra.
        [symbol] No repite ningún símbolo.
    }
sheet-use-grid = Tacha en la cuadrícula lo que no puede ir en cada casilla.
sheet-key = { $key }: { $meaning }.
sheet-black =
    { $style ->
       *[pegs] negra
        [bulls] fija
        [marks] marca verde
    }
sheet-white =
    { $style ->
       *[pegs] blanca
        [bulls] pica
        [marks] marca amarilla
    }
sheet-in-place =
    { $noun ->
       *[colour] un color correcto en su casilla
        [digit] una cifra correcta en su casilla
        [symbol] un símbolo correcto en su casilla
    }
sheet-out-of-place =
    { $noun ->
       *[colour] un color correcto en una casilla equivocada
        [digit] una cifra correcta en una casilla equivocada
        [symbol] un símbolo correcto en una casilla equivocada
    }
sheet-never-which = Nunca dicen en qué casilla.
sheet-pegs =
    { $noun ->
       *[colour] Los colores: { $pegs }.
        [digit] Las cifras: { $pegs }.
        [symbol] Los símbolos: { $pegs }.
    }
sheet-peg = { $letter }{"\u00A0"}{ $peg }
sheet-puzzle = Acertijo { $number }
sheet-source = { $kind } · semilla { $seed }
sheet-holes = Casilla
sheet-hole = Casilla { $hole }
sheet-row = Fila { $row }
sheet-code = Código
sheet-no-keys = nada
sheet-answers = Soluciones
sheet-answer = Acertijo { $number }: { $code }
