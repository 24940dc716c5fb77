puzzles-title = Acertijos
puzzles-lead = Unas pocas filas, y un único código que encaja con todas. Aquí no cuenta la suerte.
puzzles-new = Un acertijo nuevo
puzzles-daily = Acertijo diario n.º { $number }
puzzles-daily-note = El mismo para todo el mundo, hasta tu medianoche.
puzzles-kind-name =
    { $kind ->
       *[colors] Colores
        [lock] Candado
        [digits] Cifras
        [five] Cinco fichas
    }
puzzles-level-name =
    { $level ->
       *[easy] Fácil
        [medium] Medio
        [hard] Difícil
    }
puzzles-level-of-kind = { puzzles-level-name }: { puzzles-kind-name }
puzzles-level-solved = { puzzles-level-name } ✓ resuelto
puzzles-level-needs =
    { $level ->
       *[easy] Basta con mirar las filas de una en una.
        [medium] Tendrás que leer dos filas a la vez.
        [hard] Tendrás que suponer algo.
    }
puzzles-level-row = { $name }. { puzzles-level-needs }
puzzles-next-level =
    { $level ->
       *[easy] Te toca el nivel fácil
        [medium] Te toca el nivel medio
        [hard] Te toca el nivel difícil
    }
puzzles-level = Nivel
puzzles-solved = Resueltos
puzzles-unaided = Sin ayuda
puzzles-learn = Aprende en el camino

puzzles-print = En papel
puzzles-print-note = Acertijos nuevos cada vez, con las soluciones razonadas en una página aparte. Sirven en blanco y negro.
puzzles-kind = Tipo
puzzles-open-sheet = Abrir una hoja

puzzle-title = Acertijo
puzzle-title-daily = Acertijo n.º { $number }
puzzle-numbered = Acertijo { $number }
puzzle-facts = { $facts }. { puzzles-level-needs }
puzzle-tool-new = Nuevo
puzzle-tool-print = Imprimir
puzzle-tool-help = Ayuda
puzzle-link = El enlace lleva a este mismo acertijo.
puzzle-task = Un código encaja con todas las filas. Ponlo en la última.
puzzle-answer = Tu respuesta
puzzle-check = Comprobar
puzzle-enter-answer = Poner la respuesta

puzzle-notes-title = Tus notas
puzzle-notes = Notas
puzzle-notes-help = Tacha lo que no puede ir en cada casilla.
puzzle-cross-out = Tachar { $peg } en la casilla { $hole }
puzzle-clear-notes = Borrar notas

puzzle-solved = ¡Resuelto!
puzzle-solved-helped = Resuelto, con ayuda.
puzzle-tally =
    { $level ->
       *[easy]
            { $count ->
                [one] Has resuelto { $count } acertijo fácil.
               *[other] Has resuelto { $count } acertijos fáciles.
            }
        [medium]
            { $count ->
                [one] Has resuelto { $count } acertijo de nivel medio.
               *[other] Has resuelto { $count } acertijos de nivel medio.
            }
        [hard]
            { $count ->
                [one] Has resuelto { $count } acertijo difícil.
               *[other] Has resuelto { $count } acertijos difíciles.
            }
    }
puzzle-ready =
    { $level ->
       *[medium] Ya puedes pasar al nivel medio.
        [hard] Ya puedes pasar al nivel difícil.
    }
puzzle-try =
    { $level ->
       *[medium] Probar uno medio
        [hard] Probar uno difícil
    }
puzzle-next = Siguiente acertijo
puzzle-another = Otro
puzzle-reasoning = Explicación
