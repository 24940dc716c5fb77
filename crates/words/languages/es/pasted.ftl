pasted-letters = á a, é e, í i, ó o, ú u, ñ n
pasted-0 = cero, nada, ningún, ninguno, ninguna, sin
pasted-1 = un, uno, una, otro, otra
pasted-2 = dos
pasted-3 = tres
pasted-4 = cuatro
pasted-5 = cinco
pasted-6 = seis
pasted-7 = siete
pasted-8 = ocho
pasted-all = todo, todos, todas
pasted-black =
    marca verde, marcas verdes, verde, verdes,
    negro, negra, negros, negras, fija, fijas, fama, famas, muerto, muertos, toro, toros
pasted-white =
    marca amarilla, marcas amarillas, amarilla, amarillas,
    blanco, blanca, blancos, blancas, pica, picas, toque, toques, herido, heridos, vaca, vacas
pasted-two-black = {""}
pasted-two-white = {""}
pasted-cross = x roja, x rojas
pasted-hole = cuadro vacío, cuadros vacíos
pasted-two-cross = {""}
pasted-two-hole = {""}
pasted-red = rojo, roja, rojos, rojas
pasted-a = {""}
pasted-b = {""}
pasted-right = bien, correcto, correcta, correctos, correctas
pasted-wrong = mal, incorrecto, incorrecta, incorrectos, incorrectas
pasted-place =
    colocado, colocada, colocados, colocadas, ubicado, ubicados, su sitio, su lugar, su posición
pasted-not = fuera
pasted-well-placed = lugar correcto, sitio correcto, posición correcta
pasted-misplaced =
    lugar incorrecto, lugar equivocado, sitio equivocado, posición incorrecta, posición equivocada,
    otro lugar, otro sitio, otra posición, fuera de lugar, un lugar incorrecto, un lugar equivocado,
    una posición incorrecta
pasted-and = y
pasted-or = ni
pasted-filler = es, son, está, están, en, el, la, los, las, de, pero, ambos, solo
pasted-noun =
    ficha, fichas, clavija, clavijas, marca, marcas, número, números, cifra, cifras, dígito,
    dígitos, colores
pasted-guess = jugada, código, combinación
pasted-turn = intento, turno, fila
pasted-answer = pista, pistas, respuesta, resultado, obtuvo, recibió
pasted-title = partida, acertijo, diario, día, nivel
pasted-penalty = penalización
pasted-color-red = rojo, roja
pasted-color-orange = naranja
pasted-color-yellow = amarillo, amarilla
pasted-color-green = verde
pasted-color-blue = azul
pasted-color-purple = morado, morada, violeta
pasted-color-white = blanco, blanca
pasted-color-black = negro, negra
pasted-color-cyan = cian, celeste
pasted-color-pink = rosa
pasted-color-brown = marrón, café
pasted-color-grey = gris
pasted-color-empty = vacío, vacía, hueco
