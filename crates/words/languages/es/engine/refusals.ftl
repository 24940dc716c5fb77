argument =
    { $param ->
        [pegs] “fichas”
        [colors] “colores”
        [max_guesses] “intentos”
        [penalty_limit] “límite de penalización”
        [symbols] “símbolos”
        [palette] “paleta”
        [guess] “intento”
        [secret] “código secreto”
        [seed] “semilla”
        [count] “cantidad”
        [daily] “fecha”
        [player] “nombre”
        [name] “nombre”
        [password] “contraseña”
        [rounds] “rondas”
        [seconds] “segundos”
        [puzzles] “acertijos”
       *[other] { $param }
    }
argument-missing = falta el valor de { argument }
argument-cursor = el valor de { argument } debe ser el next de una página anterior
argument-empty = el valor de { argument } no puede estar vacío
argument-too-long = el valor de { argument } debe tener como máximo { $most } caracteres
argument-whole-number = el valor de { argument } debe ser un número entero de { $min } a { $max }
argument-one-of = el valor de { argument } debe ser uno de estos: { $choices }

refusal-internal = error interno
refusal-no-game = no hay ninguna partida con ese identificador
refusal-no-challenge = no hay ningún reto con ese identificador
refusal-turned-off =
    { $feature ->
       *[hint] este servidor tiene desactivadas las pistas
        [solve] este servidor tiene desactivada la resolución automática
        [debug] este servidor tiene desactivado el modo de depuración
    }

code-empty = el código está vacío; indica { $pegs } fichas
code-length = en este tablero un código tiene { $pegs } fichas, pero este tiene { $given }
code-repeated = el { $peg } aparece dos veces, y este tablero no permite repetir
code-unknown-color = { $item } no es un color de este tablero; los colores son { $choices }
code-unknown-symbol = { $item } no es uno de los símbolos { $choices }
code-blank =
    { $has_colors ->
       *[yes] la casilla { $hole } está vacía, y aquí no se permite; los colores son { $choices }
        [no] la casilla { $hole } está vacía, y aquí no se permite; los símbolos son { $choices }
    }

move-game-over =
    { $status ->
        [won] la partida ya terminó: se ganó
       *[lost] la partida ya terminó: se perdió
        [resigned] la partida ya terminó: se abandonó
        [solved] la partida ya terminó: la máquina descifró el código
        [unsolved] la partida ya terminó: la máquina no descifró el código
    }
move-wrong-mode = en esta partida tú creas el código, así que la máquina hace todas las jugadas
move-too-many-hints = una partida permite { $most } pistas
move-contradiction =
    { TRAIT($otherwise, "amount") ->
        [none]
            { TRAIT($earned, "amount") ->
                [none] Si este fuera el código, la fila { $turn } no habría obtenido { FORM($otherwise, "none") }, pero no obtuvo ninguna.
               *[other] Si este fuera el código, la fila { $turn } no habría obtenido { FORM($otherwise, "none") }, pero obtuvo { $earned }.
            }
       *[other]
            { TRAIT($earned, "amount") ->
                [none] Si este fuera el código, la fila { $turn } habría obtenido { $otherwise }, pero no obtuvo ninguna.
               *[other] Si este fuera el código, la fila { $turn } habría obtenido { $otherwise }, pero obtuvo { $earned }.
            }
    }

settings-range = el valor de { argument } debe estar entre { $min } y { $max }
settings-palette-length = el tablero tiene { $colors } colores, pero la paleta tiene { $palette }
settings-too-few-symbols = para { $pegs } fichas sin repetir hacen falta al menos { $pegs } símbolos, pero hay { $symbols }
settings-limited-and-unlimited = una partida tiene límite de intentos o es ilimitada, pero no las dos cosas
settings-penalty-with-limit = solo una partida con intentos ilimitados puede tener límite de penalización
settings-dot-is-blank = en este tablero el punto indica una casilla vacía, así que no puede ser un símbolo

palette-color = { $color } ({ $letter })
palette-unknown = { $item } no es un color; elige entre { $choices }
palette-repeated = la paleta tiene el { $color } dos veces
palette-too-few = una paleta necesita al menos 2 colores
palette-too-many = una paleta tiene como máximo 10 colores

symbols-count = en { argument } debe haber de 2 a 10 caracteres, sin nada entre ellos
symbols-unusable = en { argument } no puede aparecer { $symbol }
symbols-joined = en { argument } debe haber caracteres simples, pero una bandera, un tono de piel o un emoji compuesto son varios
symbols-repeated = en { argument } no puede haber repeticiones, pero { $symbol } aparece dos veces
symbols-beside-palette = el valor de { argument } sustituye a los colores, así que no indiques una paleta
symbols-length = en { argument } debe haber uno por cada uno de los { $colors } colores, pero hay { $count }

keys-missing = faltan las clavijas; escribe la fila como INTENTO=NEGRAS,BLANCAS, por ejemplo 1122=1,0
keys-unknown = { $item } no es una forma conocida de escribir una clavija; escríbelas como NEGRAS,BLANCAS, por ejemplo 1,2
keys-unclear = { $item } no dice cuántas clavijas son negras y cuántas blancas; escríbelas como NEGRAS,BLANCAS, por ejemplo 1,2
keys-too-many =
    { $black ->
        [one]
            { $white ->
                [one] { $black } negra y { $white } blanca son más clavijas de las que pueden dar { $pegs } fichas
               *[other] { $black } negra y { $white } blancas son más clavijas de las que pueden dar { $pegs } fichas
            }
       *[other]
            { $white ->
                [one] { $black } negras y { $white } blanca son más clavijas de las que pueden dar { $pegs } fichas
               *[other] { $black } negras y { $white } blancas son más clavijas de las que pueden dar { $pegs } fichas
            }
    }
keys-marks =
    { $marks ->
        [one] hay { $marks } marca para { $pegs } fichas
       *[other] hay { $marks } marcas para { $pegs } fichas
    }

rows-at-row = fila { $number }: { $cause }
rows-at-line = línea { $number }: { $cause }
rows-no-guess = no empieza por un intento; escribe cada fila en una sola línea, y pon # antes de un comentario
rows-ambiguous = no está claro dónde termina el intento; pon = entre el intento y sus clavijas
rows-columns = { $item } no dice qué columna es la de negras y cuál la de blancas; llámalas así, o pon # antes de un título
rows-cells = sus celdas no coinciden con el encabezado
rows-commented = puede ser una fila dentro de un título o de un comentario; quita sus signos #, o deja solo uno
rows-too-long = ocupa más de { $most } bytes
rows-renumbered = ya hay otra fila con el número { $turn }; indica las filas de una sola partida
rows-too-many = una partida tiene como máximo { $most } filas

remedy-lock = Usar un candado de { $pegs } cifras
remedy-pegs = Usar { $pegs } fichas con { $choices }
remedy-ways = { $earlier }, o con { $next }
