assistant-title = Asistente
assistant-lead = ¿Juegas en un tablero de verdad, o tienes un código en mente? Anota cada intento con su respuesta.
assistant-off = El asistente está desactivado en este servidor.

assistant-add = Añadir fila
assistant-save = Guardar fila
assistant-remove = Quitar fila
assistant-undo = Deshacer
assistant-restart = Reiniciar
assistant-explain = Explicar
assistant-edit-row = Editar la fila { $row }
assistant-editing = Editando la fila { $row }.
assistant-choose-keys =
    { $style ->
       *[pegs] Elige cuántas clavijas obtuvo este intento, aunque sean 0.
        [bulls] Elige cuántas picas y fijas obtuvo este intento, aunque sean 0.
        [marks] Elige cuántas marcas obtuvo este intento, aunque sean 0.
    }
assistant-amounts =
    { $key ->
       *[black] Número de clavijas negras
        [white] Número de clavijas blancas
        [bull] Número de fijas
        [cow] Número de picas
        [check] Número de marcas verdes
        [yield] Número de marcas amarillas
    }
assistant-amount =
    { $key ->
       *[black]
            { $count ->
                [one] { $count } negra
               *[other] { $count } negras
            }
        [white]
            { $count ->
                [one] { $count } blanca
               *[other] { $count } blancas
            }
        [bull]
            { $count ->
                [one] { $count } fija
               *[other] { $count } fijas
            }
        [cow]
            { $count ->
                [one] { $count } pica
               *[other] { $count } picas
            }
        [check]
            { $count ->
                [one] { $count } marca verde
               *[other] { $count } marcas verdes
            }
        [yield]
            { $count ->
                [one] { $count } marca amarilla
               *[other] { $count } marcas amarillas
            }
    }

assistant-fitting = Encajan { $count } códigos.
assistant-play-win =
    { $style ->
       *[pegs] Juega este intento, que puede ganar, o uno tuyo, y anota sus clavijas.
        [bulls] Juega este intento, que puede ganar, o uno tuyo, y anota sus picas y fijas.
        [marks] Juega este intento, que puede ganar, o uno tuyo, y anota sus marcas.
    }
assistant-play-probe =
    { $style ->
       *[pegs] Juega este sondeo o un intento tuyo, y anota sus clavijas.
        [bulls] Juega este sondeo o un intento tuyo, y anota sus picas y fijas.
        [marks] Juega este sondeo o un intento tuyo, y anota sus marcas.
    }
assistant-only-one = Solo encaja un código: este es el secreto.
assistant-left =
    { $count ->
        [one] Queda { $count } código
       *[other] Quedan { $count } códigos
    }
assistant-secret = El secreto
assistant-next = Siguiente intento
assistant-win = Puede ganar
assistant-probe = Sondeo
assistant-probe-note = No puede ser el secreto, pero reduce los códigos posibles.
assistant-some = Algunos que encajan
assistant-all = Todos los que encajan
assistant-solved = Resuelto
assistant-broken =
    { $count ->
        [one] Código descifrado en { $count } intento.
       *[other] Código descifrado en { $count } intentos.
    }
assistant-solved-note = Reinicia para otra partida, o toca una fila para corregirla.

assistant-none = Ningún código encaja
assistant-conflict =
    { $count ->
        [1] La fila { $rows } no puede ser cierta.
       *[other] Las filas { $rows } no pueden ser ciertas a la vez.
    }
assistant-fixes = Correcciones probables
assistant-fix = Fila { $row }: { $keys }
assistant-fix-leaves =
    { $count ->
        [one] deja { $count } código
       *[other] deja { $count } códigos
    }
assistant-fix-swapped = estaban al revés; { assistant-fix-leaves }
assistant-no-fix =
    { $style ->
       *[pegs] No se arregla cambiando las clavijas de una sola fila.
        [bulls] No se arregla cambiando las picas y fijas de una sola fila.
        [marks] No se arregla cambiando las marcas de una sola fila.
    }

assistant-paste = Pega tus filas
assistant-paste-rows = Filas, una por línea
assistant-paste-help = Cada una es un intento seguido de { $numbers } o { $letters }, { $signs }, { $dots } o palabras. Sustituyen a las filas del tablero.
assistant-paste-read = Leer filas
assistant-paste-other-board = Estas filas son de otro tablero.
assistant-paste-empty = No hay filas en este texto.
assistant-pasted =
    { $count ->
        [one] El tablero muestra { $count } fila tal como se leyó.
       *[other] El tablero muestra { $count } filas tal como se leyeron.
    }
assistant-passed-over =
    { $count ->
        [1] Se omitió la línea { $lines }.
       *[other] Se omitieron las líneas { $lines }.
    }
