how-title = Cómo se juega
how-skip = Saltar
how-back = Atrás
how-next = Siguiente

how-guess = Tu intento de adivinar el código gana clavijas.
how-black = Color correcto, en su lugar.
how-white = Color correcto, fuera de lugar.
how-nothing = El verde no está en el código: no gana nada.
how-repeated = El código tiene un amarillo: solo cuenta uno.
how-shut = Al jugar ves las clavijas, pero no qué ficha ganó cada una.

how-your-turn = ¡Ahora descubre este código!
how-submit = Probar
how-wrong = Ese no. Los dos colores de la fila 1 están bien. ¡Ponlos al revés!
how-found = ¡Ese era el código!
how-won = ¡Lo descifraste!
how-puzzles = Acertijos fáciles
how-game = Una partida
