friends-title = Amigos
friends-lead = Rétense con sus códigos, o compitan por descifrar el mismo.
friends-lead-device = Rétense con sus códigos.
friends-rooms = Jugar en grupo
friends-rooms-door = Una carrera por un mismo código, entre dos o con toda la clase.
friends-match-door = Una persona esconde un código y la otra lo busca. Luego, al revés.
friends-make-door = Envíaselo a alguien, o mira cómo lo descifra la máquina.
friends-scores = Marcador
friends-scores-door = Las mejores partidas y la clasificación.
friends-assistant-door = Ayuda para jugar en un tablero de verdad.

make-title = Crear un código
make-lead = Cambia de papel: tú escondes el código, y a alguien más le toca descifrarlo.
make-match = El duelo
make-who = Quién lo descifra
make-solver = La máquina
make-solver-note = Ganas un punto por cada intento que necesite.
make-friend = Otra persona
make-friend-note = Envía un enlace. No contiene el código.
make-friend-note-device = Envía un enlace. Lleva el código camuflado.
make-strategy = Estrategia de la máquina
make-strategy-note = Solo la de Knuth cuenta para el marcador.
make-name = Tu nombre
make-task = Crea tu código secreto
make-secret = Tu código secreto
make-link = Crear enlace
make-solve = Descífralo

challenge-title = Un reto
challenge-title-own = Tu reto
challenge-lead = { $name } escondió un código: { $facts }. Creado el { $time }.
challenge-lead-own = Escondiste un código: { $facts }. Creado el { $time }.
challenge-missing = Ese reto no está aquí. Comprueba que el enlace esté completo.
challenge-send = Envía el enlace
challenge-link = Enlace a este reto
challenge-link-note = No contiene el código. Lo encontrarás en Mis partidas.
challenge-link-note-device = Lleva el código camuflado. Lo encontrarás en Mis partidas, pero solo verás los resultados de este dispositivo.
challenge-show-code = Ver mi código
challenge-no-code = Este navegador no tiene guardado el código.
challenge-game = Tu partida
challenge-friends-game = La partida de tu rival
challenge-outcome = { $outcome }.
challenge-invite = ¿Podrás descifrarlo?
challenge-play-here = O jugarlo en este dispositivo
challenge-accept = Aceptar el reto
challenge-friends-name = Nombre de tu rival
challenge-name-note = Aparece en los resultados.
challenge-attempts = Resultados
challenge-player = Nombre
challenge-result = Resultado
challenge-hints = Pistas
challenge-no-attempts = Nadie lo ha intentado todavía.

match-lead = Una persona esconde un código y la otra lo descifra; luego, al revés. Quien lo esconde gana un punto por cada intento, y otro más si el código resiste.
match-first = Esconde primero
match-second = Descifra primero
match-same-names = Los dos nombres deben ser distintos.
match-length = Códigos por persona
match-begin = Empezar
match-sets = { $name } crea un código
match-look-away = { $name }, no mires.
match-masked = Cada ficha se oculta al colocarla
match-hide = Esconder
match-hand-over = Le toca a { $name }
match-hidden = { $name } escondió un código.
match-ready = ¿Empezamos?
match-break = Descifrar el código
match-resigning = { $name } gana lo mismo que si el código hubiera resistido hasta el final.
match-earns =
    { $count ->
        [one] { $name } gana { $count } punto.
       *[other] { $name } gana { $count } puntos.
    }
match-swap = Cambiar papeles
match-see-winner = Ver quién ganó
match-score = Los puntos
match-code = Este es el código { $number } de { $total }.
match-maker = Esconde
match-each = Por código
match-points = Puntos
match-end = Terminar
match-end-question = ¿Terminar este duelo?
match-end-text = Sus puntos se borran.
match-end-yes = Terminar
match-winner = Gana { $name }
match-margin =
    { $count ->
        [one] Por { $count } punto a { $least }.
       *[other] Por { $count } puntos a { $least }.
    }
match-draw = Empate
match-draw-points =
    { $count ->
        [one] { $count } punto por persona.
       *[other] { $count } puntos por persona.
    }
match-rematch = Revancha
match-new = Nuevo duelo
