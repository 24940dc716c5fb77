outcome =
    { $status ->
       *[playing]
            { $count ->
                [0] Sin empezar
                [one] En curso, { $count } intento
               *[other] En curso, { $count } intentos
            }
        [won]
            { $count ->
                [one] Ganada en { $count } intento
               *[other] Ganada en { $count } intentos
            }
        [lost]
            { $count ->
                [one] Perdida tras { $count } intento
               *[other] Perdida tras { $count } intentos
            }
        [resigned]
            { $count ->
                [one] Abandonada tras { $count } intento
               *[other] Abandonada tras { $count } intentos
            }
        [solved]
            { $count ->
                [one] La máquina necesitó { $count } intento
               *[other] La máquina necesitó { $count } intentos
            }
        [unsolved]
            { $count ->
                [one] El código resistió { $count } intento
               *[other] El código resistió { $count } intentos
            }
    }

dialog-close = Cerrar
rules-dialog-text = Las reglas
picker-board = Tablero
picker-other = Otros ajustes
tabs-label = Secciones
seal-label = cuenta
seal-title = Cuenta
link-copy = Copiar enlace
link-unreachable = Otros dispositivos aún no pueden conectarse a este equipo.
link-unreachable-help = Conéctalo a su red, detén el servidor e inícialo con este comando. No se pierde nada.

language-not-loaded = Ese idioma no está guardado en este dispositivo y no se pudo descargar. No ha cambiado nada.
language-loses = Este navegador no guarda tus partidas, así que podrías perderlas al cambiar de idioma.

pairing-row = Fila { $row }
pairing-code = El código
pairing-guess = El intento
pairing-keys = Clavijas
pairing-code-is = El código: { $code }.
pairing-black = Casilla { $hole }, { $name }: en su lugar.
pairing-white = Casilla { $hole }, { $name }: va en la casilla { $other }.
pairing-none = Casilla { $hole }, { $name }: sin pareja.

replay-title = Turno de la máquina
replay-blind = La máquina solo ve las clavijas, nunca tu código.
replay-answers = Las respuestas
replay-skip = Saltar al final
replay-solved =
    { $count ->
        [one] Resuelto en { $count } intento.
       *[other] Resuelto en { $count } intentos.
    }
replay-held = ¡Tu código resistió!
replay-points =
    { $count ->
        [one] Quien creó el código gana { $count } punto.
       *[other] Quien creó el código gana { $count } puntos.
    }
replay-another = Crear otro
replay-again = Ver otra vez

walk-label = Razonamiento
walk-back = Atrás
walk-next = Siguiente
walk-from-start = Desde el inicio
walk-step =
    { $kind ->
       *[grid] Paso { $step } de { $total } · Por la cuadrícula
        [one-row] Paso { $step } de { $total } · Una fila
        [two-rows] Paso { $step } de { $total } · Dos filas
        [assume] Paso { $step } de { $total } · Supongamos
        [suppose] Paso { $step } de { $total } · Lo que demuestra
        [impossible] Paso { $step } de { $total } · Imposible
    }
grid-times = veces
grid-label =
    { $supposing ->
        [yes] En ese caso.
       *[other] Lo que se sabe.
    }
grid-hole =
    { $count ->
        [0] Casilla { $hole }: nada.
       *[other] Casilla { $hole }: { $names }.
    }
grid-hole-anything = Casilla { $hole }: cualquier cosa.
grid-peg-times = { $name }, veces: { $amounts }.
