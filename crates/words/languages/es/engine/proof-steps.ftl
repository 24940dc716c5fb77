proof-fact = { CAPITAL($facts) }.
proof-so = Por lo tanto, { $facts }.
proof-but = Pero { $facts }.
proof-that-means = Eso significa que { $facts }.
proof-because = { CAPITAL($facts) }, así que { $result }.
proof-leaves = Eso deja solo { $fillings }.
proof-leaves-no-hole =
    { $also ->
        [yes] Además, no queda ninguna casilla para { FORM($filling, "the") }.
       *[no] Eso no deja ninguna casilla para { FORM($filling, "the") }.
    }

## What a row earned

proof-earned = La fila { $row } obtuvo { $keys }.
proof-earned-just = La fila { $row } solo obtuvo { $keys }.
proof-earned-none = La fila { $row } no obtuvo { FORM($keys, "none") }.
proof-earned-none-so = La fila { $row } no obtuvo { FORM($keys, "none") }, así que { $facts }.
proof-none-in-place = La fila { $row } no obtuvo { FORM($keys, "none") }, así que ninguna de sus { proof-piece }s está en su lugar.
proof-all-match = La fila { $row } obtuvo { $keys }, así que el código tiene esas mismas { proof-piece }s en otro orden: { $pegs }.
proof-one-for-each = La fila { $row } obtuvo { $keys }, una por cada { proof-piece }.
proof-tried = La fila { $row } tiene { $pegs }, y obtuvo { $keys }.
proof-tried-in-vain = La fila { $row } tiene { $pegs }, pero solo obtuvo { $keys }.

## Which pegs earned them

proof-are-for =
    { $size ->
        [one] Es por { $pegs }.
       *[other] Son por { $pegs }.
    }
proof-no-other-in-place = Por lo tanto, ninguna otra de sus { proof-piece }s está en su lugar.
proof-are-for-known =
    { $size ->
        [one] Es por { $pegs }, que ya sabemos que está en el código.
       *[other] Son por { $pegs }, que ya sabemos que están en el código.
    }
proof-some-are-for-known =
    { $count ->
        [one] Una es por { $pegs }, que ya sabemos que está en el código.
       *[other] De ellas, { proof-number } son por { $pegs }, que ya sabemos que están en el código.
    }
proof-leaves-only =
    { $count ->
        [one] Solo queda { $count }, así que { $facts }.
       *[other] Solo quedan { $count }, así que { $facts }.
    }
proof-must-be-for =
    { $size ->
        [one] { CAPITAL($facts) }, así que la fila tuvo que obtenerla por { $pegs }.
       *[other] { CAPITAL($facts) }, así que la fila tuvo que obtenerlas por { $pegs }.
    }
proof-but-holes-not = { CAPITAL($facts) }, pero { $holes } no.
proof-but-not-in = { CAPITAL($facts) }, pero no en { FORM($holes, "nor") }.
proof-come-from = { CAPITAL($facts) }, así que { $keys } solo { proof-can } venir de { $holes }.
proof-whites-are-for =
    { $size ->
        [one] Por lo tanto, en la fila { $row } { $keys } es por { $pegs }.
       *[other] Por lo tanto, en la fila { $row } { $keys } son por { $pegs }.
    }
proof-explains = Eso explica { $keys }, así que { $facts }.
proof-must-be-black =
    { $size ->
        [one] { CAPITAL($facts) }, así que { $pegs } dio algo, y solo { proof-can } ser { $keys }.
       *[other] { CAPITAL($facts) }, así que { $pegs } dieron algo, y solo { proof-can } ser { $keys }.
    }
proof-if-not-in-place =
    { $size ->
        [one] { CAPITAL($facts) }, así que la fila habría obtenido { $keys } si { $pegs } no estuviera en su lugar.
       *[other] { CAPITAL($facts) }, así que la fila habría obtenido { $keys } si { $pegs } no estuvieran en su lugar.
    }
proof-some-in-place = { CAPITAL($facts) }, así que la fila tiene al menos { proof-some-of-its } en su lugar.
proof-scarce =
    { TRAIT($noun, "gender") ->
        [masculine]
            { $count ->
                [0] { CAPITAL($facts) }, así que los { $noun } de la fila no dan { FORM($keys, "none") }.
               *[other] { CAPITAL($facts) }, así que los { $noun } de la fila dan como máximo { $keys }.
            }
       *[other]
            { $count ->
                [0] { CAPITAL($facts) }, así que las { $noun } de la fila no dan { FORM($keys, "none") }.
               *[other] { CAPITAL($facts) }, así que las { $noun } de la fila dan como máximo { $keys }.
            }
    }
proof-reach-only-if = La fila solo puede llegar a { $count } si { $facts }.

## A row that cannot be true

proof-would-earn = { CAPITAL($facts) }, así que la fila { $row } obtendría { $keys }.
proof-would-earn-for = Entonces la fila { $row } obtendría { $keys }, por { $pegs }.
proof-but-earned =
    { $count ->
        [0] Pero no obtuvo ninguna.
       *[other] Pero solo obtuvo { $count }.
    }
proof-but-could-earn =
    { $count ->
        [0] Pero { $facts }, así que la fila no podría obtener { FORM($keys, "none") }.
       *[other] Pero { $facts }, así que la fila podría obtener como máximo { $keys }.
    }
proof-would-make = Pero eso daría { $keys }.
proof-in-all =
    { $count ->
        [0] Por lo tanto, en total la fila no podría obtener ninguna.
       *[other] Por lo tanto, en total la fila podría obtener como máximo { $count }.
    }
proof-lone-white = Pero con { $pegs } en su lugar, a la última no le queda otra casilla adonde ir.

## Comparing the blacks of two rows

proof-differ = Las filas { $first } y { $second } solo se diferencian en { $holes }, y { $lead }.
proof-same-guess = Las filas { $first } y { $second } son el mismo intento y, sin embargo, { $lead }.
proof-neither = Por lo tanto, ninguna acierta ahí: { $facts }.
proof-gives = { CAPITAL($facts) }, lo que le da { $keys } a la fila { $row }.
proof-gets-none = { CAPITAL($facts) }, así que la fila { $row } no obtiene { FORM($keys, "none") } de { FORM($holes, "nor") }.
proof-fall-short = Si { $holes } le diera { $keys } a la fila { $other }, no le daría ninguna a la fila { $row }, que se quedaría corta.
proof-no-more =
    { $more ->
        [yes] Por lo tanto, la fila { $row } no puede obtener ninguna más de esas casillas: { $facts }.
       *[no] Por lo tanto, la fila { $row } no puede obtener { FORM($keys, "none") } de esas casillas: { $facts }.
    }
proof-make-up = Para compensar la diferencia, la fila { $row } tiene que acertar en { $holes }: { $facts }.
proof-make-up-alone = Para compensar la diferencia, la fila { $row } tiene que acertar en { $holes }, y la fila { $other } no puede acertar en ninguna de las otras: { $facts }.
proof-no-hole-to-make-up = Por lo tanto, a la fila { $row } no le queda ninguna casilla para compensar la diferencia.
proof-cannot-make-up = Con { $holes } no se puede compensar la diferencia.

## Comparing all the key pegs of two rows

proof-same-pegs = Las filas { $first } y { $second } tienen las mismas { proof-piece }s y, sin embargo, { $lead }.
proof-share = Las filas { $first } y { $second } comparten { $pegs }.
proof-also-has = La fila { $row } tiene además { $pegs }.
proof-does-not-add-up = Las cuentas no salen.

## Adding two rows

proof-between-them = Las filas { $first } y { $second } obtuvieron { $keys } entre las dos.
proof-nothing-in-common = No tienen { proof-no-kind } en común.
proof-nothing-counts-twice = Nada cuenta en las dos, porque { $facts }.
proof-can-count-twice = Solo { $pegs } { proof-can } contar en las dos filas.
proof-must-count-twice =
    { $size ->
        [one] { CAPITAL($pegs) } tiene que contar en las dos filas.
       *[other] { CAPITAL($pegs) } tienen que contar en las dos filas.
    }
proof-account-for-all = Por lo tanto, las dos filas cubren todo el código: no hay nada en él que les falte a ambas.
proof-account-for =
    { $count ->
        [one] Por lo tanto, las dos filas cubren { $pegs } del código, y queda como máximo { proof-number } que les falte a ambas.
       *[other] Por lo tanto, las dos filas cubren { $pegs } del código, y quedan como máximo { proof-number } que les falten a ambas.
    }
proof-too-many-pegs = Eso exige { $pegs }, pero el código solo tiene { proof-number }.
proof-neither-right = Ninguna de las dos puede acertar en { FORM($holes, "nor") }.
proof-both-right = Solo en { $holes } pueden acertar las dos.
proof-differ-everywhere =
    { $others ->
        [yes] Se diferencian en todas las demás casillas, así que cada casilla da como máximo { $keys }.
       *[no] Se diferencian en todas las casillas, así que cada casilla da como máximo { $keys }.
    }
proof-every-hole-gives =
    { $others ->
        [yes] Para llegar a { $count }, cada una de las demás casillas tiene que dar todo lo que pueda: { $facts }.
       *[no] Para llegar a { $count }, cada casilla tiene que dar todo lo que pueda: { $facts }.
    }
proof-both-needed = Si no aciertan ahí las dos, no pueden llegar a { $count }.
proof-could-earn-between-them =
    { $count ->
        [0] Por lo tanto, no podrían obtener { FORM($keys, "none") }.
       *[other] Por lo tanto, podrían obtener como máximo { $keys }.
    }

## The pegs of the code that one row, or two, did not match

proof-missed = La fila { $row } obtuvo { $keys }, así que el código tiene { $pegs } que la fila no tiene.
proof-both-missed =
    { $size ->
        [one] Por lo tanto, el código tiene { $pegs } que les falta a las dos filas.
       *[other] Por lo tanto, el código tiene { $pegs } que les faltan a las dos filas.
    }
proof-know-which =
    { $size ->
        [one] Ya sabemos cuál: { $pegs }.
       *[other] Ya sabemos cuáles: { $pegs }.
    }
proof-know-some = Ya conocemos { proof-number } de ellas: { $pegs }.
proof-know-too-many = Pero ya conocemos { proof-number }: { $pegs }.
proof-missed-can-only-be = Para { proof-those } solo es posible { FORM($filling, "the") }.
proof-left-apart-from = Aparte de { $noun }, para { proof-those } ya solo disponemos de { $pegs }.
proof-nothing-left-to-be = Pero no queda ninguna opción para { proof-those }.

## Steps that read no row

proof-found =
    { $size ->
        [one] El código solo tiene { $pegs }, y ya sabemos que está en { $holes }.
       *[other] El código solo tiene { $pegs }, y ya sabemos que están en { $holes }.
    }
proof-no-other-hole = Por lo tanto, ninguna otra casilla lleva { FORM($filling, "nor") }.
proof-all-ruled-out = Pero { proof-no-kind } puede ir en { $holes }.
proof-nothing-left = Por lo tanto, no queda nada para { $holes }.
proof-little-room = El código tiene { $pegs }, y solo queda espacio para { proof-number } más.
proof-code-full = El código tiene { $pegs }. Ya son { proof-number }, así que no tiene nada más.
proof-code-overfull = Pero el código tiene { $pegs }, y eso es demasiado para { proof-number } casillas.
proof-no-room =
    { $size ->
        [one] Pero el código tiene { $pegs }, y no le queda ninguna casilla.
       *[other] Pero el código tiene { $pegs }, y no les queda ninguna casilla.
    }
proof-any-further = Si hubiera { FORM($nouns, "further") }, también tendría que ir ahí.
proof-not-enough = Eso no basta para llenar { proof-those-holes }.
proof-filled-only-if =
    { $size ->
        [one] Esa casilla solo se puede llenar si { $facts }.
       *[other] Esas casillas solo se pueden llenar si { $facts }.
    }
proof-uses-all-up = Al llenar { proof-those-holes } se agotan todas esas opciones, así que { $facts }.
proof-only-fit =
    { $case ->
       *[facts] Con lo que queda, un código solo encaja con la fila { $row } si { $facts }.
        [row-fails] Con lo que queda, ningún código encaja con la fila { $row }.
        [holes-fail] Con lo que queda, no se pueden llenar todas las casillas.
    }

## Supposing

proof-suppose = Supongamos que { $facts }.
proof-cannot-be =
    { $size ->
        [0] Por lo tanto, { $holes } no puede llevar { FORM($filling, "nor") }.
        [1] Por lo tanto, { $holes } no puede llevar { FORM($filling, "nor") }: eso contradiría la fila { $first }.
       *[other] Por lo tanto, { $holes } no puede llevar { FORM($filling, "nor") }: eso contradiría las filas { $first } y { $second }.
    }
proof-supposed-wrongly = Por lo tanto, la suposición era falsa, y { $facts }.

## The end

proof-so-no-code = Por lo tanto, ningún código encaja con estas filas.
proof-counting-room = Si contamos el espacio que queda, { $facts }.
proof-solved = Ya conocemos todas las casillas: el código es { FORM($code, "name") }.
proof-no-code = Ningún código encaja con estas filas.
proof-code-is = El código es { FORM($code, "name") }.
proof-nothing-known = Todavía puede ir cualquier { proof-kind } en cualquier casilla.

## Where to look

proof-look-at-row = Mira la fila { $row }.
proof-compare-rows = Compara las filas { $first } y { $second }.
proof-look-at-holes = Mira qué casillas quedan para cada { proof-kind }.
proof-try-hole = Prueba qué podría ir en { $holes }, y mira si todas las filas siguen encajando.
proof-try-count =
    { TRAIT($noun, "gender") ->
        [masculine] Prueba cuántos { $noun } podría haber, y mira si todas las filas siguen encajando.
       *[other] Prueba cuántas { $noun } podría haber, y mira si todas las filas siguen encajando.
    }

## Why there is no puzzle

proof-no-puzzles =
    { $size ->
        [0] este tablero no tiene acertijos { $asked }
       *[other] este tablero no tiene acertijos { $asked }; sí los tiene { $available }
    }
proof-no-puzzle-for-seed =
    { $size ->
        [0] este tablero no dio acertijos { $asked } con esta semilla, aunque con otra podría darlos
       *[other] este tablero no dio acertijos { $asked } con esta semilla, aunque con otra podría darlos; sí los tiene { $available }
    }
proof-difficulty =
    { $level ->
        [easy] fáciles
        [medium] de nivel medio
        [hard] difíciles
       *[other] de “{ label-lesson }”
    }
