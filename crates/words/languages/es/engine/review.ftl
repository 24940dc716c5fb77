lapse-repeats = Repite la fila { $row }.
# Several are joined by "y", so each has its own verb.
lapse-no-peg =
    { $kind ->
        [empty] no tiene huecos
        [colour] no tiene { $peg }
       *[other] no tiene ningún { $peg }
    }
lapse-holds =
    { $kind ->
        [empty] un hueco
        [digit] un { $peg }
        [symbol] el símbolo { $peg }
       *[other] { $peg }
    }
lapse-earned-nothing = La fila { $row } no obtuvo { FORM($earned, "none") }, así que el código { $absent }.
lapse-had-all = La fila { $row } tenía todas las fichas del código, así que el código { $absent }.
lapse-no-blacks =
    { $style ->
       *[pegs] La fila { $row } no obtuvo clavijas negras, así que la casilla { $hole } no lleva { lapse-holds }.
        [bulls] La fila { $row } no obtuvo fijas, así que la casilla { $hole } no lleva { lapse-holds }.
        [marks] La fila { $row } no obtuvo marcas verdes, así que la casilla { $hole } no lleva { lapse-holds }.
    }
lapse-known-absent = Por las filas anteriores podías saber que el código { $absent }.
lapse-known-hole = Por las filas anteriores podías saber que la casilla { $hole } lleva { lapse-holds }.
lapse-known-not-hole = Por las filas anteriores podías saber que la casilla { $hole } no lleva { lapse-holds }.
lapse-foregone = Su respuesta se sabía de antemano, así que no aportó nada nuevo.

verdict-last-code = Solo quedaba un código, y era este.
verdict-win = Una victoria, cuando aún había { $count } códigos posibles.
verdict-perfect-guess = Un intento perfecto: en promedio, ninguno encuentra antes el código.
verdict-perfect-probe = Un sondeo perfecto: no podía ganar, pero en promedio ningún intento encuentra antes el código.
verdict-good-probe = Un buen sondeo: no podía ganar, pero repartía bien los códigos que quedaban.
verdict-best-full-row = Un gran intento: ninguna fila completa deja menos códigos en promedio.
verdict-best = Un gran intento: ninguno deja menos códigos en promedio.
verdict-strong = Un gran intento.
verdict-fair-probe = Un sondeo aceptable.
verdict-fair = Un intento aceptable.
verdict-weak = Un intento flojo.
verdict-only-possible = Solo { $better } seguía siendo posible.
verdict-could-have-won = Era seguro que dejaría un solo código, pero lo mismo pasaba con { $better }, que además podía ganar.
verdict-codes =
    { $count ->
        [one] { $count } código
       *[other] { $count } códigos
    }
verdict-better-was-sure = En promedio deja { $own }, y era seguro que { $better } dejaría uno como máximo.
verdict-better-leaves = En promedio deja { $own }, y { $better } deja { $least }.
verdict-better-is-sooner = En promedio, { $better } encuentra el código { $count } intentos antes.
verdict-lucky =
    { $count ->
        [one] Una respuesta afortunada dejó solo { $count } código.
       *[other] Una respuesta afortunada dejó solo { $count } códigos.
    }
verdict-penalty = Sumó { $penalty } a la penalización.

headline-last-code = ¡El único código que quedaba!
headline-won = ¡Ese era el código!
headline-best = No había un intento mejor.
headline-already-shown = Las filas ya revelaban el código.
headline-foregone = Este intento no podía decir nada nuevo.
headline-fair = No está mal, pero había un intento mejor.
headline-weak = Había un intento mucho mejor.

review-no-guess = No hubo ningún intento.
review-found-early = El código se encontró antes de que las clavijas lo dejaran claro.
review-played-at-once = El código se podía saber tras el intento { $turn }, y se jugó enseguida.
review-known-after = El código se podía saber tras el intento { $turn }.
review-still-possible = Al final aún había { $count } códigos posibles.
review-solver-needs =
    { $count ->
        [one] La máquina necesita { $count } intento.
       *[other] La máquina necesita { $count } intentos.
    }
review-solver-fails =
    { $count ->
        [one] La máquina no lo descifra en { $count } intento.
       *[other] La máquina no lo descifra en { $count } intentos.
    }
