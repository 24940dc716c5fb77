path-part =
    { $part ->
       *[first-steps] Primeros pasos
        [counting] Contar
        [four-pegs] Cuatro fichas
        [two-rows] Dos filas a la vez
        [proofs] Deducciones largas
    }
path-stage =
    { $stage ->
       *[nothing] No está
        [out-of-place] Fuera de lugar
        [in-place] En su lugar
        [grid] La cuadrícula
        [blacks-used] Ya no quedan
        [all-there] Están todas
        [counting] Cuéntalas
        [just-enough] Las justas
        [no-whites] Sin blancas
        [nowhere-else] Solo ahí
        [four-pegs] Una casilla más
        [missed] Lo que falta
        [what-is-left] Lo que queda
        [six-colors] Seis colores
        [one-change] Un cambio
        [no-change] Sin cambios
        [trade] Cambiar colores
        [add-key-pegs] Sumar filas
        [add-blacks] Sumar negras
        [two-rows] Todo junto
        [five-pegs] Cinco fichas
        [suppose] Supongamos
        [dead-ends] Sin salida
        [long-way] El camino largo
        [summit] La cima
    }
path-idea =
    { $stage ->
       *[nothing] Si una fila no obtiene clavijas, ninguno de sus colores está en el código.
        [out-of-place] Una clavija blanca indica un color correcto en otra casilla. Por eso, una fila sin clavijas negras no tiene ninguna ficha en su lugar.
        [in-place] Cada clavija negra indica que una ficha está en su lugar, pero no dice cuál.
        [grid] La cuadrícula tiene una columna por casilla, con los colores que aún pueden ir ahí.
        [blacks-used] Si ya sabes qué fichas dieron las clavijas negras de una fila, las demás fichas no están en su lugar.
        [all-there] Si cada ficha de una fila obtiene una clavija, el código tiene justo esas fichas.
        [counting] Las clavijas negras y blancas, sumadas, dicen cuántas fichas de la fila están en el código.
        [just-enough] Si quedan las fichas justas para dar las clavijas de una fila, todas están en el código.
        [no-whites] Si una fila no tiene clavijas blancas, cada color suyo que está en el código tiene una ficha en su lugar.
        [nowhere-else] Si una ficha no está en su lugar en una fila sin clavijas blancas, su color solo puede ir donde esa fila lo repite.
        [missed] Por cada clavija que le falta a una fila, le falta una ficha del código.
        [what-is-left] Las fichas que le faltan a una fila tienen que ser de algún color: mira cuáles quedan.
        [one-change] Si dos filas obtienen distinto número de clavijas negras, la diferencia viene de las casillas que cambian.
        [no-change] Si dos filas solo cambian en una casilla y obtienen igual número de clavijas negras, las dos fallan en esa casilla.
        [trade] Si dos filas obtienen distinto número de clavijas, la diferencia viene de las fichas que no comparten.
        [add-key-pegs] Dos filas sin colores en común encuentran fichas distintas del código, así que sus clavijas se suman.
        [add-blacks] Dos filas distintas en todas las casillas nunca aciertan en la misma, así que sus clavijas negras se suman.
        [suppose] Si no sabes cómo seguir, supón algo y mira qué pasa: si contradice una fila, es falso.
    }
path-example =
    { $stage ->
       *[nothing] No hay rojo ni azul, así que las dos fichas son amarillas.
        [out-of-place] La casilla 1 no lleva rojo y la 2 no lleva azul, así que van al revés.
        [in-place] No hay rojo, así que la clavija negra es por la ficha azul de la casilla 2.
        [grid] El rojo no va en la casilla 1 ni en la 2, y el azul no va en la 3.
        [blacks-used] La casilla 1 lleva rojo, y eso da la única clavija negra de la fila 3. Así que la casilla 2 no lleva azul y la 3 no lleva rojo.
        [all-there] El código tiene una ficha roja, una azul y una amarilla, y ninguna verde.
        [counting] Hay dos fichas verdes. Dan las dos clavijas de la fila 2, así que no hay amarillo.
        [just-enough] El rojo no obtuvo nada, así que el azul y el amarillo están en el código.
        [no-whites] Hay una ficha amarilla, y no dio ninguna clavija blanca en la fila 2. Así que va en la casilla 1.
        [nowhere-else] Por la fila 1, la casilla 1 no lleva rojo. Una ficha roja en otra casilla daría una clavija blanca en la fila 2, así que no hay rojo.
        [missed] A la fila 2 le falta una sola ficha, y es la verde. Así que no hay amarillo.
        [what-is-left] A la fila 2 le faltan dos fichas, y solo queda el verde. Así que hay dos fichas verdes.
        [one-change] Solo cambió la casilla 3, y eso dio una clavija negra. Así que la casilla 3 lleva verde.
        [no-change] La casilla 3 cambió y las clavijas negras no, así que no lleva verde ni rojo.
        [trade] Quitar el amarillo y poner el verde dio una clavija. Así que hay una ficha verde, y ninguna amarilla.
        [add-key-pegs] Dos más una son tres, y eso es todo el código. Así que no hay naranja.
        [add-blacks] Tres clavijas negras cubren tres casillas. Así que las casillas 1 y 2 llevan rojo o amarillo, y la 3 lleva azul o verde.
        [suppose] Supongamos que la casilla 1 lleva rojo. Entonces la fila 1 solo deja fichas rojas, que darían dos clavijas negras en la fila 2. Así que la casilla 1 no lleva rojo.
    }
