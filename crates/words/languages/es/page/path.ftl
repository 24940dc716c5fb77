path-title = El camino
path-lead = De dos fichas a largas deducciones.
path-lead-finished = Recorriste todo el camino.
path-most-stars =
    { $count ->
        [one] de { $count } estrella
       *[other] de { $count } estrellas
    }
path-stars = { $count } de { $most } estrellas
path-start-here = Empieza aquí
path-go-on = Seguir
path-puzzles-door = De todo tipo y nivel, también en papel.
path-next-game = Una partida completa cierra esta parte.
path-next-stage = Etapa { $number }: { $title }
path-part = Parte { $number }
path-game = Una partida
path-won = Victoria
path-state =
    { $state ->
        [done] superada
       *[open] abierta
        [shut] aún sin alcanzar
    }
path-no-lesson = Esa lección no existe.
path-no-stage = El camino no tiene esa etapa.
path-no-puzzle = Esta etapa no tiene ese acertijo.

path-back = Volver al mapa
path-stage-number = Etapa { $number } de { $total }
path-colors = Los colores
path-start = Empezar
path-test-out = Saltar etapa
path-how-to-test-out = Para saltar la etapa, resuelve el último acertijo al primer intento y sin ayuda.
path-tested-out = Pasaste la prueba y saltaste esta etapa.
path-closing = Una partida completa cierra esta parte
path-closing-won = Ganaste la partida de esta parte
path-play = Jugar la partida
path-play-again = Jugarla otra vez

path-puzzle-number = Acertijo { $number } de { $total }
path-tool-idea = Idea
path-tool-stage = Etapa
path-tool-map = Mapa
path-idea = La idea
path-test-failed = Para saltar la etapa necesitas tres estrellas.
path-solved = Has resuelto { $count } de los { $total } acertijos de esta etapa.
path-stage-finished = Etapa superada.
path-again = Otra vez
path-to-map = El mapa
path-to-game = La partida
path-to-next-stage = Siguiente etapa

run-title = Serie sin fin
run-lead = Acertijos cada vez más difíciles, hasta el tercer error.
run-door = Cada vez más difícil, hasta el tercer error.
run-door-best =
    { $count ->
        [one] Tu récord es de { $count } acertijo.
       *[other] Tu récord es de { $count } acertijos.
    }
run-puzzle = Serie: acertijo { $number }
run-lives =
    { $count ->
        [one] Queda { $count } vida
       *[other] Quedan { $count } vidas
    }
run-so-far = Llevas { $count }. Tu récord es { $best }.
run-so-far-best = Llevas { $count }: ¡nuevo récord!
run-was-best = ¡Tu última serie fue tu récord!
run-ended = Tu última serie terminó con el tercer error.
run-begins = La serie empieza con los tableros más pequeños, y no hay ayuda.
run-again = Otra serie
run-last = Última serie
run-best = Tu récord

lesson-title =
    { $lesson ->
       *[blacks] Clavijas negras
        [counting] Contar clavijas
        [whites] Clavijas blancas
        [missing] Lo que le falta a una fila
        [compare-holes] Comparar casillas
        [compare-colors] Comparar colores
        [add-rows] Sumar filas
        [suppose] Suponer
    }
