request-not-both = indica { $one } o { $other }, pero no las dos cosas
request-not-combined =
    { $other ->
        [maker] { $one } no se puede combinar con el modo en el que tú creas el código
       *[other] { $one } no se puede combinar con { $other }
    }
request-needs-server = esto necesita un servidor, y aquí el juego no lo tiene

request-no-secret = indica el secreto que hay que descifrar: un código de { $pegs } fichas
request-challenge-board = un reto tiene su propio tablero; no indiques ajustes
request-daily-board = los únicos ajustes que admite una partida diaria son preset, palette, symbols y hard
request-date = el valor de { argument } debe ser un día entre { $first } y { $last }, escrito como AAAA-MM-DD
request-play-day = Jugar el del { $date }
request-stale-turn =
    { $count ->
        [one] este no es el turno { $turn }: la partida lleva { $count } intento; vuelve a cargarla
       *[other] este no es el turno { $turn }: la partida lleva { $count } intentos; vuelve a cargarla
    }
request-unplayed =
    { $count ->
        [one] { argument } { $turn } no se ha jugado: la partida lleva { $count } intento
       *[other] { argument } { $turn } no se ha jugado: la partida lleva { $count } intentos
    }
request-review-later = una partida se analiza cuando termina
request-review-after-round = la partida de una sala se analiza cuando termina su ronda
request-out-of-reach = { argument } { $strategy } no es viable en este tablero: sirve para los pequeños, como mini, unique y classic. Las demás estrategias sirven para todos

request-too-many-rows = en { argument } debe haber como máximo { $most } filas
request-lost-zero = { $cause }; puede que una hoja de cálculo haya quitado un 0 inicial
request-other-board = { $cause }. Se puede leer con { $ways }

request-no-seed = indica la semilla del acertijo, o daily
request-seed = el valor de { argument } debe ser una sola línea de { $most } caracteres como máximo
request-puzzles-slow =
    { $count ->
        [one] el valor de { argument } es demasiado alto: en este tablero cuesta encontrar acertijos { $kind }, y con el cálculo permitido solo se encontró { $count }
       *[other] el valor de { argument } es demasiado alto: en este tablero cuesta encontrar acertijos { $kind }, y con el cálculo permitido solo se encontraron { $count }
    }
request-puzzles-few = el valor de { argument } es demasiado alto: de acertijos { $kind }, este tablero solo da { $count } sin repetir

file-unloadable = no se puede cargar este archivo: { $cause }
file-foreign = este archivo no se guardó desde las partidas de un dispositivo
file-stored = no se pueden leer los datos guardados: { $cause }
file-not-json = no es un objeto JSON completo, como debe serlo cada línea (mira la columna { $column })
file-no-format = no tiene número de formato, así que no viene de mastermind export
file-newer = el formato { $format } necesita una versión más reciente de mastermind
file-damaged = tiene datos dañados ({ $detail })
