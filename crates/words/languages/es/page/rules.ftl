rules-title = Reglas
rules-lead = Tras la tapa se esconde un código de fichas de colores. Descúbrelo en el menor número de intentos posible.

rules-classic = El juego clásico
rules-classic-code = El código tiene cuatro fichas, de entre seis colores, y un color puede aparecer más de una vez. Tienes diez intentos.
rules-classic-row = Llena una fila y toca Probar. Las clavijas de al lado te dicen cuánto te acercaste:
rules-classic-keys = Las clavijas dicen cuántas fichas aciertas, nunca cuáles: su orden no significa nada. Cada ficha del código responde como máximo a una ficha de tu intento, y las clavijas negras tienen prioridad.
rules-show-how = Enséñame

rules-example = Un ejemplo, con un color repetido
rules-example-code = Supongamos que el código es
rules-example-none = En el código no hay amarillo ni blanco, así que no hay clavijas.
rules-example-blacks = La ficha roja y una azul están en su lugar. El código solo tiene una azul, así que las otras dos no obtienen nada.
rules-example-whites = Una ficha roja está en su lugar. Otra roja y la verde están en el código, pero en otras casillas. No hay una tercera roja.
rules-example-won = Cuatro clavijas negras: código descifrado.

rules-marks = Seis fichas, todos los intentos que quieras, y puedes dejar casillas vacías. Cada casilla recibe una marca, y las marcas suman penalización:
rules-penalty-limit = Una pista suma { $cost }. En Deluxe, un intento fallido que lleve la penalización a { $limit } termina la partida.
rules-reward = Premio
rules-penalty = Penalización
rules-more = más

rules-bulls = El mismo juego en papel: cuatro cifras del 0 al 9, sin repetir ninguna. Escríbelas tal cual.
rules-play-bulls = Jugar a Picas y fijas

rules-placing = Colocar fichas
rules-placing-tap = Toca un color para llenar la siguiente casilla, o arrástralo a cualquiera. Toca una casilla para vaciarla y seleccionarla. Toca una fila anterior para copiarla, o arrastra fichas sueltas desde ella.
rules-placing-notes = Con Notas activado, toca una ficha para bloquearla y que pase a la fila siguiente, y toca un color para tacharlo.
rules-key = Tecla
rules-does = Acción
rules-keys-either = { $one } o { $other }
rules-keys-erase = Retroceso, Supr
rules-keys-enter = Enter
rules-does-place = Colocar ese color
rules-does-blank = Colocar un hueco, o dejar vacía la casilla
rules-does-erase = Quitar una ficha; vaciar la casilla seleccionada
rules-does-select = Seleccionar una casilla
rules-does-visit = Recorrer las filas anteriores; Enter copia una
rules-does-lock = Bloquear la ficha seleccionada

rules-scores = Puntuación
rules-scores-breaker = Ganar en el clásico da 1000 puntos, menos 100 por cada intento fallido o pista: 700 si aciertas al cuarto intento. Los tableros con más códigos dan más puntos. Una partida perdida no da ninguno.
rules-scores-maker = Cuando tú creas el código, ganas un punto por cada intento que necesite la máquina, y otro más si se le acaban.

rules-better = Cómo mejorar
rules-better-fit = Empieza con dos parejas, o con una pareja y otros dos colores. Luego pregúntate en cada intento: si este fuera el código, ¿habría obtenido cada fila anterior sus clavijas? El modo difícil lo exige.
rules-better-probe = Romper esa regla a propósito es un sondeo, y a veces es la mejor jugada. El entrenador avisa cuando un intento desaprovecha algo que podías saber, y el análisis de cada partida los valora todos.
rules-follow-path = Seguir el camino
rules-programs = Los programas también pueden jugar: mira el { $link }.
rules-explorer = explorador de la API
