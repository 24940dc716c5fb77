play-title-custom = A medida
play-title-hard = difícil
play-title-unranked = no clasificatoria
play-title-maker = tú creas el código

play-code-has = El código tiene { $pegs } fichas, y { $repeats }.
play-goal-guesses =
    { $count ->
        [one] Tienes { $count } intento.
       *[other] Tienes { $count } intentos.
    }
play-goal-penalty = Descífralo antes de que tu penalización llegue a { $limit }.
play-goal-free = Haz los intentos que quieras, pero mantén baja tu penalización.
play-goal-blanks = Un punto deja una casilla vacía.
play-goal-hard = Cada intento debe encajar con todas las clavijas anteriores.
play-type = Escribe un intento, como { $example }, o bien { $why } (por qué), { $hint } (pista), { $resign } (rendirse), { $help } (ayuda) o { $quit } (salir).
play-debug = DEPURACIÓN: { $secret }
play-penalty = penalización { $penalty }

play-prompt = Intento { $turn } de { $limit }:
play-prompt-last = Intento { $turn } de { $limit }, el último:
play-prompt-penalty = Intento { $turn }, penalización { $penalty }:
play-prompt-penalty-limit = Intento { $turn }, penalización { $penalty } de { $limit }:
play-prompt-secret = Tu código secreto:

play-hint = Pista:
play-coach = Entrenador:
play-hint-cost =
    { $unlimited ->
        [yes] Una pista suma { $cost } a la penalización.
       *[no] Una pista resta { $cost } a la puntuación.
    }
play-why-for-steps = Escribe { $why } otra vez para ver qué revelan las filas, sin pagar más.
play-why-for-guess = Escribe { $why } otra vez para ver un intento, sin pagar más.
play-too-much-work = Averiguar qué revelan estas filas exige demasiado cálculo.
play-coach-is =
    { $on ->
        [yes] El entrenador está activado.
       *[no] El entrenador está desactivado.
    }
play-coach-failed = El entrenador no puede responder: { $reason }.

play-help-type = Escribe un intento, como { $example }.
play-help-numbers = También sirven los números.
play-help-keys = ↑ recupera una línea, y # empieza un comentario.
play-help-answer = La respuesta nunca dice qué obtuvo cada casilla, y ninguna ficha cuenta dos veces.
play-help-rewards = Todas las marcas menos ✓ suman penalización. Premios al ganar: { $rewards }.
play-help-reward = { $reward } hasta { $penalty }

play-does-hint =
    { $unlimited ->
        [yes] contar los códigos que quedan y sugerir un intento; suma { $cost } a la penalización
       *[no] contar los códigos que quedan y sugerir un intento; resta { $cost } a la puntuación
    }
play-does-why = la misma pista por partes: dónde mirar, la siguiente deducción, el intento
play-does-grid = la misma pista en una cuadrícula con lo que aún puede ir en cada casilla
play-does-coach = activar o desactivar el aviso cuando un intento desaprovecha lo que sabías
play-does-resign = rendirse y ver el código
play-does-quit = dejar la partida para después, igual que Ctrl-C y Ctrl-D

play-no-command = “{ $line }” no es un intento ni un comando; { $help } muestra los comandos.
play-other-board = Vale en una partida iniciada con { $flags }.
play-try-again = Prueba otra vez; no te costó nada.
play-gone-on = La partida continuó en otro lugar, así que eso no se jugó.

play-streak =
    { $days ->
        [one] Racha diaria: { $days } día.
       *[other] Racha diaria: { $days } días.
    }
play-best-streak =
    { $days ->
        [one] Tu récord es de { $days } día.
       *[other] Tu récord es de { $days } días.
    }
play-share =
    { $hints ->
        [0] Mastermind diario n.º { $number } { $result }
        [one] Mastermind diario n.º { $number } { $result }, { $hints } pista
       *[other] Mastermind diario n.º { $number } { $result }, { $hints } pistas
    }
play-ask-review = ¿Analizar tus intentos?
play-ask-another = ¿Otra partida?
play-to-resume =
    { $named ->
        [yes] Partida guardada. Para seguir, con la misma base de datos:
       *[no] Partida guardada. Para seguir:
    }
play-to-review =
    { $named ->
        [yes] Para ver qué tal jugaste, con la misma base de datos:
       *[no] Para ver qué tal jugaste:
    }
play-was-not-saved = Esta partida no se guardó.
play-is-not-saved = Esta partida no se guarda: { $reason }.
play-still-open = Tu última partida sigue abierta: --resume { $id }
play-keeps-board = una partida guardada conserva su tablero; no uses opciones de tablero con --resume
play-is-over = esa partida ya terminó; mastermind games --status playing muestra las que siguen abiertas

play-maker-has = Tu código tiene { $pegs } fichas, y { $repeats }. Ganas un punto por cada intento que necesite la máquina.
play-maker-code = tu código

match-player = Jugador { $number }
match-title = { $first } contra { $second }
match-sets = { $maker } crea un código. { $breaker }, no mires.
match-unseen = No se ve nada mientras escribes.
match-no-code = Ese no es un código de este tablero.
match-hand-over = El código está oculto. Le toca a { $breaker }.
match-left = Así solo se continúa con este código: los puntos del duelo no se guardan.
match-earns =
    { $points ->
        [one] { $maker } gana { $points } punto.
       *[other] { $maker } gana { $points } puntos.
    }
match-score = Puntos: { $first } { $first_points }, { $second } { $second_points }.
match-draw =
    { $points ->
        [one] Empate a { $points } punto.
       *[other] Empate a { $points } puntos.
    }
match-wins =
    { $most ->
        [one] Gana { $winner }, por { $most } punto a { $least }.
       *[other] Gana { $winner }, por { $most } puntos a { $least }.
    }
match-same-names = los dos nombres deben ser distintos
