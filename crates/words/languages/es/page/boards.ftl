boards-title = Tableros
boards-lead = Para un ratito o para toda una tarde. Cada victoria te ofrece el siguiente nivel.
boards-level = Nivel { $number }
boards-codes =
    { $count ->
        [one] { $count } código
       *[other] { $count } códigos
    }

boards-own = Un tablero a tu medida
boards-pegs = Fichas
boards-colors = Colores
boards-guesses = Intentos
boards-unlimited = Ilimitados
boards-penalty-limit = Límite de penalización
boards-no-limit = Ninguno
boards-which-colors = Qué colores
boards-symbols = Símbolos
boards-symbols-help = Opcional. Caracteres para jugar en vez de colores, como 0123456789.
boards-repeats = Repeticiones
boards-repeats-help = Un color puede aparecer más de una vez.
boards-blanks = Huecos
boards-blanks-help = El hueco es un símbolo más, también en el secreto.
boards-gaps = Casillas vacías
boards-gaps-help = Un intento puede dejar casillas vacías.
boards-hard = Modo difícil
boards-hard-help = Cada intento debe encajar con todas las clavijas anteriores.

boards-possible =
    { $count ->
        [one] { $count } código posible
       *[other] { $count } códigos posibles
    }
boards-factor = puntos × { $factor }
boards-no-gaps-hard = “Casillas vacías” no se aplica en este tablero: en el modo difícil, cada intento debe ser un código posible.
boards-no-gaps-blanks = “Casillas vacías” no se aplica en este tablero: con huecos, una casilla vacía es un símbolo.
boards-bad-limit = El límite de penalización debe ser un número entero de { $least } a { $most }.
boards-bad-colors = Elige de { $least } a { $most } colores.

boards-play = Jugar en este tablero
boards-make = Crear un código
boards-race = Hacer una carrera
boards-match = Jugar por turnos
boards-assistant = Abrir en el asistente
