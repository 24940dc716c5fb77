game-begun =
    { $repeats ->
        [yes] El código tiene { $pegs } fichas de entre { $letters }, que pueden repetirse.
       *[no] El código tiene { $pegs } fichas de entre { $letters }, que no se repiten.
    }
game-row-earned =
    { TRAIT($earned, "amount") ->
        [none] { $guess } no obtuvo { FORM($earned, "none") }.
       *[other] { $guess } obtuvo { $earned }.
    }
game-guesses-left =
    { $count ->
        [one] Te queda { $count } intento.
       *[other] Te quedan { $count } intentos.
    }
game-penalty = Tu penalización es de { $penalty }.
game-penalty-of-limit = Tu penalización es { $penalty } de { $limit }.
game-make-a-guess = Haz un intento.
game-guess-again = Haz otro intento.
game-won =
    { $count ->
        [one] Descifraste el código en { $count } intento.
       *[other] Descifraste el código en { $count } intentos.
    }
game-won-reward =
    { $count ->
        [one] Descifraste el código en { $count } intento con una penalización de { $penalty }. Tu premio: { $reward }.
       *[other] Descifraste el código en { $count } intentos con una penalización de { $penalty }. Tu premio: { $reward }.
    }
game-score = Puntuación: { $score }.
game-penalty-reached = Tu penalización llegó al límite de { $limit }.
game-round-over = La ronda terminó.
game-out-of-guesses = No te quedan intentos.
game-resigned = Te rendiste.
game-code-was = El código era { $code }.
game-code-shows-later = El código se verá cuando termine la ronda.
game-solver-broke =
    { $count ->
        [one] La máquina descifró tu código en { $count } intento.
       *[other] La máquina descifró tu código en { $count } intentos.
    }
game-held-out =
    { $count ->
        [one] Tu código resistió { $count } intento.
       *[other] Tu código resistió { $count } intentos.
    }
game-points-earned =
    { $count ->
        [one] Ganas { $count } punto.
       *[other] Ganas { $count } puntos.
    }
game-gaps-misfit = Tiene casillas vacías, y sus fichas no encajan con la fila { $row }.
game-puzzle-solved = Resuelto: { $code } es el único código que encaja con todas las filas.

advice-one-left = Solo queda un código: { $guess }.
advice-left = Quedan { $count } códigos.
advice-try =
    { $could_win ->
        [yes] Prueba { $guess }, que podría ganar.
       *[no] Prueba { $guess }, un sondeo: no puede ganar, pero reduce las opciones.
    }
advice-aim =
    { $strategy ->
       *[knuth] Se eligió para dejar menos códigos en el peor caso.
        [most-parts] Se eligió para tener más respuestas distintas.
        [entropy] Se eligió para dar más información.
        [expected-size] Se eligió para dejar menos códigos en promedio.
        [simple] Es el primer código que encaja.
        [optimal] Se eligió para necesitar menos intentos en promedio.
    }
advice-costs-score = Una pista resta { $cost } a la puntuación, pero no gasta un turno.
advice-costs-penalty = Una pista suma { $cost } a la penalización.
advice-conflict =
    { COUNT($rows) ->
        [1] Ningún código encaja: la fila { $rows } no puede ser cierta.
       *[other] Ningún código encaja: las filas { $rows } no pueden ser ciertas a la vez.
    }
advice-perhaps =
    { TRAIT($earned, "amount") ->
        [none] Quizá la fila { $row } no obtuvo { FORM($earned, "none") }.
       *[other] Quizá la fila { $row } obtuvo { $earned }.
    }

hint-no-rows = Aún no hay filas, así que no hay nada que deducir.
hint-all-shown = Las filas anteriores ya revelan todo el código.
hint-none-found = No se encontró ninguna deducción corta en estas filas.
hint-nothing-new =
    { $noun ->
       *[colour] La fila { $row } no aclara nada nuevo sobre ninguna casilla ni ningún color en concreto.
        [digit] La fila { $row } no aclara nada nuevo sobre ninguna casilla ni ninguna cifra en concreto.
        [symbol] La fila { $row } no aclara nada nuevo sobre ninguna casilla ni ningún símbolo en concreto.
    }
