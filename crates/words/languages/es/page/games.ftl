you-title = Tú
you-account = Juegas como { $name }.
you-guest = Juegas en modo invitado.
you-device = Tus partidas se quedan en este dispositivo.
you-played = Jugadas
you-won =
    { $count ->
        [one] { $count } ganada
       *[other] { $count } ganadas
    }
you-win-rate = Victorias
you-win-rate-note = de las partidas terminadas
you-wins-in-a-row = Victorias seguidas
you-days-in-a-row = Días seguidos
you-best = Récord: { $count }
you-chart = Intentos por victoria
you-bar =
    { $more ->
        [yes]
            { $wins ->
                [one] { $guesses } intentos o más: { $wins } victoria
               *[other] { $guesses } intentos o más: { $wins } victorias
            }
       *[no]
            { $guesses ->
                [one]
                    { $wins ->
                        [one] { $guesses } intento: { $wins } victoria
                       *[other] { $guesses } intento: { $wins } victorias
                    }
               *[other]
                    { $wins ->
                        [one] { $guesses } intentos: { $wins } victoria
                       *[other] { $guesses } intentos: { $wins } victorias
                    }
            }
    }
you-games-door = Continúa una, o analízala.
you-account-title = Cuenta
you-account-door = Tu habilidad, tus medallas y tu contraseña.
you-log-in = Inicia sesión
you-log-in-door = Lleva tus partidas y estrellas a cualquier dispositivo.
you-rules-door = Clavijas, puntos y teclado.
you-switches = Ajustes

games-title = Mis partidas
games-lead-account = Las partidas de tu cuenta te siguen a cualquier dispositivo.
games-lead-guest = Este navegador recuerda tus partidas. { $link } para llevarlas a otros dispositivos.
games-playing = En curso
games-none-playing = No tienes nada pendiente.
games-challenges = Retos que creaste
games-finished = Terminadas
games-none-finished = Aquí verás las partidas terminadas, cada una con su análisis.
games-friends = Jugadas por amigos en este dispositivo
games-device = En este dispositivo
games-device-note = Las partidas de este dispositivo no necesitan conexión. Van aparte de las del servidor y no son clasificatorias.
games-to-device = Partidas de este dispositivo
games-more = Ver más

games-challenge = Reto
games-challenge-by = Reto, jugado por { $name }
games-own-code = Tu código
games-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
games-match-code = código { $number } de { $total }
games-challenge-set = { $board }, creado el { $time }
games-link-ending = enlace que termina en { $ending }
games-continue = Continuar
games-board = Tablero
games-attempts = Enlace y resultados

games-guest = Jugadas en modo invitado en este navegador
games-guest-note = No son de tu cuenta y no te siguen a otros dispositivos.
games-guest-puzzles =
    { $count ->
        [one] { $count } acertijo resuelto.
       *[other] { $count } acertijos resueltos.
    }
games-guest-achievements =
    { $count ->
        [one] { $count } logro en el camino y en los acertijos.
       *[other] { $count } logros en el camino y en los acertijos.
    }
games-bring = Traerlas
games-clear = Borrarlas
games-clear-question = ¿Borrar las partidas del invitado?
games-clear-text = Este navegador las olvida, junto con el nombre y la racha diaria del invitado. El marcador no cambia.
games-clear-yes = Borrar
