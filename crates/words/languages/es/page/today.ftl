today-title = Hoy
today-back = Volver a hoy
today-streak =
    { $count ->
        [one] día seguido
       *[other] días seguidos
    }
today-continue = Continuar tu partida
today-continue-at = { $board }, intento { $number }
today-code = Código diario n.º { $number }
today-code-note = Un código, el mismo para todo el mundo.
today-guesses =
    { $count ->
        [one] Llevas { $count } intento.
       *[other] Llevas { $count } intentos.
    }
today-play = Jugar
today-copy = Copiar resultado
today-puzzle = Acertijo diario
today-puzzle-note = Unas pocas filas y una sola respuesta.
today-path = Lo siguiente en el camino

today-earlier = Mes anterior
today-later = Mes siguiente
today-cracked = Código descifrado
today-solved = Acertijo resuelto
today-day-cracked = código descifrado
today-day-not-cracked = código sin descifrar
today-day-solved = acertijo resuelto

today-side = Un código al día, para todo el mundo
today-side-streak =
    { $count ->
        [one] Racha: { $count } día
       *[other] Racha: { $count } días
    }
today-countdown = El próximo llega a tu medianoche, en { $hours } h { $minutes } min.
today-play-todays = Jugar el código de hoy
