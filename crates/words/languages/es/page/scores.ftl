scores-title = Marcador
rankings-title = Clasificación
scores-rank = N.º
scores-board = Tablero
scores-score = Puntos
scores-no-best = Aún no se ha descifrado ningún código. El tuyo podría ser el primero.
scores-played = Jugadas
scores-won = Ganadas
scores-best = Mejor
scores-total = Total
scores-no-players = Nadie ha terminado una partida todavía.
scores-no-makers = Nadie ha retado a la máquina con un código todavía.
scores-result = Resultado
scores-no-latest = Aquí aparecerán las partidas terminadas.
scores-lead = Abierto a todo el mundo, con cuenta o sin ella.
scores-ranked = Partidas clasificatorias
scores-broken = Códigos descifrados
scores-players = Participantes
scores-best-games = Mejores partidas
scores-makers = Creadores de códigos
scores-latest = Recientes
scores-note = El sello indica una cuenta. Aquí solo figuran las partidas clasificatorias; el resultado de cada partida avisa si queda fuera del marcador.
rankings-games = Partidas
rankings-wins = Victorias
rankings-guesses = Intentos por victoria
rankings-average = Promedio
rankings-boards = Tableros
rankings-note = Desde su primer intento o pista, una partida cuenta como perdida hasta que termina, así que dejarla a medias no sirve de nada.
rankings-none =
    { $count ->
        [one] Ninguna cuenta ha jugado todavía { $count } partida en este tablero.
       *[other] Ninguna cuenta ha jugado todavía { $count } partidas en este tablero.
    }
rankings-lead =
    { $count ->
        [one] Solo participantes con cuenta, por su puntuación media en al menos { $count } partida.
       *[other] Solo participantes con cuenta, por su puntuación media en al menos { $count } partidas.
    }
rankings-short =
    { $count ->
        [one] Llevas { $games } de { $count } partida que se necesita para tener un puesto.
       *[other] Llevas { $games } de { $count } partidas que se necesitan para tener un puesto.
    }
