recap-title = Análisis
recap-skill = habilidad { $skill }
recap-skill-inexact = habilidad { $skill } (frente al mejor intento encontrado)
recap-luck = suerte { $luck }
recap-lost = { $guesses } intentos perdidos
recap-codes =
    { $count ->
        [one] { $count } código
       *[other] { $count } códigos
    }
recap-narrowed = { $before } → { $after }
recap-known = Ya se sabía:
recap-chart = Códigos que quedan
recap-chart-scale = (escala logarítmica)
recap-chart-start = inicio
recap-solver = La máquina, contra el mismo código
recap-unfinished = una partida se analiza cuando termina; continúala con play --resume { $id }

column-player = Nombre
column-board = Tablero
column-status = Estado
column-guesses = Intentos
column-score = Puntos
column-points = Puntos
column-id = Id
column-changed = Cambio
column-finished = Fin
column-last-played = Última vez
column-games = Part.
column-wins = Vict.
column-guesses-per-win = Int./vict.
column-best = Mejor
column-total = Total
column-average = Media
column-as-maker = Creando
column-code = Código

cell-board = { label-preset }
cell-anonymous = Anónimo
cell-status =
    { $status ->
       *[playing] en curso
        [won] ganada
        [lost] perdida
        [resigned] abandonada
        [solved] resuelta
        [unsolved] no resuelta
    }

records-none = No hay partidas así.
records-none-started = no se ha empezado ninguna partida en la consola
records-more = { $shown } de { $count }. Para ver más, añade --cursor { $cursor }
records-ranked-after =
    { $count ->
        [one] Una cuenta entra en la clasificación tras { $count } partida en un tablero predefinido.
       *[other] Una cuenta entra en la clasificación tras { $count } partidas en un tablero predefinido.
    }
records-totals =
    { $games ->
        [one]
            { $players ->
                [one] { $games } partida clasificatoria de { $players } participante. Ganadas: { $won }; perdidas: { $lost }; abandonadas: { $resigned }; creando el código: { $made }.
               *[other] { $games } partida clasificatoria de { $players } participantes. Ganadas: { $won }; perdidas: { $lost }; abandonadas: { $resigned }; creando el código: { $made }.
            }
       *[other]
            { $players ->
                [one] { $games } partidas clasificatorias de { $players } participante. Ganadas: { $won }; perdidas: { $lost }; abandonadas: { $resigned }; creando el código: { $made }.
               *[other] { $games } partidas clasificatorias de { $players } participantes. Ganadas: { $won }; perdidas: { $lost }; abandonadas: { $resigned }; creando el código: { $made }.
            }
    }

records-top = Mejores puntuaciones
records-makers = Creadores de códigos
records-players = Participantes
records-rankings = Clasificación: { $board }
records-totals-of = Totales de { $player }
records-latest-of = Últimas partidas de { $player }
