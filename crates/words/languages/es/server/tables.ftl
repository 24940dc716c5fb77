csv-column =
    { $column ->
       *[player] Participante
        [round] Ronda
        [status] Estado
        [guesses] Intentos
        [hints] Pistas
        [seconds] Segundos
        [skill] Habilidad
        [points] Puntos
        [total_points] Puntos totales
        [rank] Puesto
        [secret] Código
        [rows] Filas
        [games] Partidas
        [wins] Victorias
        [lapses] Descuidos
        [in_words] Detalle
        [needs] Debe practicar
        [stuck_on] No avanza en
        [unaided] Sin ayuda
        [helped] Con ayuda
        [retried] Tras varios errores
        [unsolved] Sin resolver
    }
csv-puzzle = Acertijo { $number }
csv-value =
    { $value ->
       *[absent] ausente
        [playing] en curso
        [won] ganada
        [lost] perdida
        [resigned] abandonada
        [untouched] sin intentar
        [trying] intentado
        [skipped] omitido
        [helped] con ayuda
        [retried] tras varios errores
        [unaided] sin ayuda
        [too_few] faltan datos
        [on_track] va bien
        [mixed] irregular
        [needs_practice] debe practicar
        [unclear] no está claro
    }
csv-lapse = Ronda { $round }, fila { $turn }, { $letters }: { $message }
