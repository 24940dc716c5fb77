review-title = Análisis
review-unfinished = Una partida no tiene análisis hasta que termina y, en una sala, hasta que termina también su ronda.
review-outcome =
    { $status ->
       *[won]
            { $count ->
                [one] { $board }: victoria en { $count } intento
               *[other] { $board }: victoria en { $count } intentos
            }
        [lost]
            { $count ->
                [one] { $board }: derrota tras { $count } intento
               *[other] { $board }: derrota tras { $count } intentos
            }
        [resigned]
            { $count ->
                [one] { $board }: abandono tras { $count } intento
               *[other] { $board }: abandono tras { $count } intentos
            }
        [solved]
            { $count ->
                [one] { $board }: la máquina necesitó { $count } intento
               *[other] { $board }: la máquina necesitó { $count } intentos
            }
        [unsolved]
            { $count ->
                [one] { $board }: el código resistió { $count } intento
               *[other] { $board }: el código resistió { $count } intentos
            }
    }
review-skill = Habilidad
review-luck = Suerte
review-lost = Intentos perdidos
review-secret = Secreto
review-figures = La habilidad, de 0 a 100, compara cada intento con el que habría sugerido una pista. La suerte dice lo favorables que fueron las respuestas; 50 es lo normal.
review-figures-lost = Los intentos perdidos son los que una jugada necesita de más, en promedio, frente al juego perfecto.
review-to-room = Volver a la sala
review-again = Jugar otra vez
review-see-board = Ver el tablero
review-solver = Las jugadas de la máquina
review-solver-note = Así juega contra el mismo secreto.

review-chart = Códigos aún posibles
review-chart-start = Inicio
review-chart-caption = Tras cada intento, en una escala de potencias de diez
review-chart-heard = Códigos aún posibles al inicio y tras cada intento: { $figures }

review-turns = Intento a intento
review-guess = Intento { $number }
review-decisive = Desde aquí se podía saber el secreto
review-details = Detalles
review-details-heard = Detalles del intento { $number }
review-shrink =
    { $count ->
        [one] { $before } → { $count } código
       *[other] { $before } → { $count } códigos
    }
review-shrink-won =
    { $count ->
        [one] { $count } código → descifrado
       *[other] { $count } códigos → descifrado
    }
review-yours = El tuyo
review-best = El mejor
review-better = Uno mejor
review-left-by = Códigos que deja
review-average = Promedio
review-worst = Peor caso

review-could-know = Ya podías saber esto:
review-why = Ver por qué
review-why-heard = { review-why }, antes del intento { $number }
review-grid = Ver la cuadrícula
review-grid-heard = { review-grid }, antes del intento { $number }
