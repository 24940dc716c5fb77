comma = {", "}
sentence-gap = {" "}

board-name =
    { $preset ->
        [classic] Clásico
        [mini] Mini
        [unique] Sin repetir
        [blanks] Huecos
        [super] Súper
        [grand] Grande
        [codebreaker] Code Breaker
        [deluxe] Deluxe
        [bulls] Picas y fijas
       *[custom] A medida
    }
count-pegs =
    { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }
count-colors =
    { $noun ->
       *[colour]
            { $count ->
                [one] { $count } color
               *[other] { $count } colores
            }
        [digit]
            { $count ->
                [one] { $count } cifra
               *[other] { $count } cifras
            }
        [symbol]
            { $count ->
                [one] { $count } símbolo
               *[other] { $count } símbolos
            }
    }
count-guesses =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
board-unlimited = intentos ilimitados
board-penalty-limit = límite de penalización: { $limit }
board-no-repeats = sin repetir
board-blanks = con huecos
board-hard = modo difícil

peg-name = { CAPITAL($label) }
keys-pegs =
    { $black ->
        [one]
            { $white ->
                [one] { $black } negra, { $white } blanca
               *[other] { $black } negra, { $white } blancas
            }
       *[other]
            { $white ->
                [one] { $black } negras, { $white } blanca
               *[other] { $black } negras, { $white } blancas
            }
    }
keys-none = ninguna clavija
keys-bulls =
    { $black ->
        [one]
            { $white ->
                [one] { $black } fija, { $white } pica
               *[other] { $black } fija, { $white } picas
            }
       *[other]
            { $white ->
                [one] { $black } fijas, { $white } pica
               *[other] { $black } fijas, { $white } picas
            }
    }
keys-marks =
    { $mark ->
       *[black]
            { $count ->
                [one] { $count } marca verde
               *[other] { $count } marcas verdes
            }
        [white]
            { $count ->
                [one] { $count } marca amarilla
               *[other] { $count } marcas amarillas
            }
        [wrong]
            { $count ->
                [one] { $count } X roja
               *[other] { $count } X rojas
            }
        [empty]
            { $count ->
                [one] { $count } cuadro vacío
               *[other] { $count } cuadros vacíos
            }
    }
peg-gap = sin ficha

menu-label = Páginas
menu-play = Jugar
menu-today = Hoy
menu-path = Camino
menu-friends = Amigos
menu-you = Tú
switch-language = Idioma
switch-sound = Sonido y vibración
switch-dark = Tema oscuro
window-title = { $heading } · Mastermind
sheet-title = Acertijos de Mastermind
sheet-waiting = Creando los acertijos…

refusal = { CAPITAL($reason) }.
away-server = El servidor no respondió. Vuelve a intentarlo.
away-loading = El juego no ha terminado de cargar. Vuelve a intentarlo.
connection-away = El servidor no responde. Reintentando…
connection-loading = El juego aún se está cargando…
failure-title = Nada que mostrar
failure-back = Volver al tablero
failure-again = Reintentar
no-such-page = No hay ninguna página en esta dirección.
no-such-game-here = Esa partida no está en este dispositivo.
daily-no-such-day = Ese día no tiene código diario.
page-needs-server = Esa página necesita un servidor, y este sitio no lo tiene.
page-needs-login = Este servidor no admite invitados, así que no se puede jugar desde aquí.
page-not-loaded = El servidor no responde o se actualizó, y no se pudo cargar esta página. No se perdió nada.
site-account-deleted = La cuenta “{ $name }” se eliminó, y este navegador ya la olvidó.
site-logged-out-here = Cerraste la sesión en este dispositivo. Aún no se pudo avisar al servidor; se hará en cuanto sea posible.
guess-unsent = No se pudo enviar tu último intento. Sigue en su fila.
guess-after-round = La ronda terminó antes de que llegara tu último intento, así que no se jugó.
guess-after-game = La partida terminó antes de que llegara tu último intento, así que no se jugó.
game-moved-on = Esta partida continuó en otra ventana. El tablero ya está al día.

dialog-ok = Aceptar
dialog-cancel = Cancelar
dialog-dismiss = Cerrar
name-anonymous = Anónimo
copy-share = Compartir
copy-text = Texto para copiar
copy-done = Copiado
copy-done-aloud = Copiado.
copy-blocked = Aquí no se puede copiar automáticamente. El texto está seleccionado para que lo copies.

title-daily = Diario n.º { $number }
title-match = Dos en un dispositivo
title-room = Sala { $code }, ronda { $round }
title-challenge = Reto
title-choose = Elegir otro tablero
table-new-game = Nueva
table-hint = Pista
table-resign = Rendirse
table-rules = Reglas
standing-guess = Intento { $guess } de { $total }
standing-over =
    { $status ->
       *[won] Ganada
        [lost] Perdida
        [resigned] Abandonada
    }
standing-penalty = Penalización { $penalty }
standing-penalty-of = Penalización { $penalty }/{ $limit }
standing-hints =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
standing-debug = depuración
standing-device = en este dispositivo
standing-guest = partida de invitado

rewards = Premios según la penalización
reward-name =
    { $reward ->
       *[gold] Oro
        [silver] Plata
        [bronze] Bronce
        [finisher] Diploma
    }
reward-up-to = hasta { $limit }
reward-beyond = más
reward-in-reach = { reward-name } hasta { $limit }

rows = Filas
row-active = Fila { $row }, tu intento
row-played =
    { $verb ->
       *[see] Intento de la fila { $row }: { $code }
        [copy] Copiar la fila { $row }: { $code }
        [explain] Explicar la fila { $row }: { $code }
        [edit] Editar la fila { $row }: { $code }
    }
row-earned = Fila { $row }: { $keys }.
secret-shown = Código secreto: { $code }
secret-hidden = Código secreto: oculto

table-submit = Probar
editor-notes = Notas
editor-show-code = Ver código
editor-clear-hole = Quitar
editor-clear-all = Vaciar
editor-palette =
    { $noun ->
       *[colour] Colores
        [digit] Cifras
        [symbol] Símbolos
    }
editor-hole =
    { $locked ->
        [yes] Casilla { $hole }, bloqueada: { $holds }
       *[other] Casilla { $hole }: { $holds }
    }
editor-no-peg = sin ficha
editor-hidden = una ficha oculta
editor-crossed = { $name }, tachado
editor-crossing =
    { $crossed ->
        [yes] { $name } tachado.
       *[other] { $name } sin tachar.
    }
editor-locks =
    { $count ->
        [0] Casillas bloqueadas: ninguna.
       *[other] Casillas bloqueadas: { $holes }.
    }
editor-row = { $code }.
editor-placed = Colocadas: { $count } de { $total }.
editor-empty = La fila está vacía.
editor-needs-a-peg = Primero coloca al menos una ficha.
editor-needs-all = Primero llena todas las casillas.
editor-only-locked = Esta fila solo tiene tus fichas bloqueadas. Añade alguna más.
editor-notes-on =
    { $noun ->
       *[colour] Notas: toca una ficha de tu fila para bloquearla, o un color para tacharlo.
        [digit] Notas: toca una ficha de tu fila para bloquearla, o una cifra para tacharla.
        [symbol] Notas: toca una ficha de tu fila para bloquearla, o un símbolo para tacharlo.
    }
editor-notes-off = Notas desactivadas. Lo bloqueado y lo tachado se conservan.

opening-goal = Descubre el código oculto.
opening-how = Toca o arrastra fichas a la fila.
opening-how-gaps = Toca o arrastra fichas. Puedes dejar casillas vacías.
opening-show-me = Enséñame
meaning-black = { $count } en su lugar
meaning-white = { $count } fuera de lugar
meaning-none = Ninguna de estas fichas está en el código.
coach-says = Entrenador:
table-hard-refuses = El modo difícil no admite este intento.

hint-question = ¿Quieres una pista?
hint-price =
    { $price ->
        [guess] Una pista cuenta como un intento.
        [penalty] Una pista suma { $count } a tu penalización.
       *[points]
            { $count ->
                [one] Una pista te cuesta { $count } punto.
               *[other] Una pista te cuesta { $count } puntos.
            }
    }
hint-promise = Te dice dónde mirar, luego qué se deduce y luego un intento, hasta donde tú quieras.
hint-promise-first = Aún no hay filas para razonar, así que te da un primer intento.
hint-reaches-limit = Llegarías a { $penalty }, y el límite es { $limit }: si no aciertas en el siguiente intento, pierdes.
hint-yes = Ver pista
hint-show-step = Ver el paso
hint-show-guess = Ver un intento
what-is-known = Lo que se sabe
hint-only-code = Solo queda un código. Es este:
hint-could-win = Quedan { $count } códigos. Este podría ganar:
hint-probe = Quedan { $count } códigos. Este sondeo no puede ganar, pero reduce las opciones:
hint-use = Usarlo
resign-question = ¿Te rindes?
resign-cost = Se muestra el secreto y la partida no da puntos.

result-won =
    { $count ->
        [one] ¡Descifrado en { $count } intento!
       *[other] ¡Descifrado en { $count } intentos!
    }
result-lost = No quedan intentos.
result-resigned = Partida abandonada.
result-limit = Límite de penalización alcanzado.
result-round-ended = La ronda terminó antes.
result-code-was = El código era { $code }.
result-code-later = El código se verá cuando termine la ronda.
result-points =
    { $count ->
        [one] { $count } punto.
       *[other] { $count } puntos.
    }
result-unranked =
    { $count ->
        [one] { $count } punto, fuera del marcador.
       *[other] { $count } puntos, fuera del marcador.
    }
result-medal =
    { $reward ->
        [finisher] Diploma por una penalización de { $penalty }.
        [gold] Medalla de oro por una penalización de { $penalty }.
        [silver] Medalla de plata por una penalización de { $penalty }.
       *[bronze] Medalla de bronce por una penalización de { $penalty }.
    }
result-streak =
    { $count ->
        [one] Racha: { $count } día.
       *[other] Racha: { $count } días.
    }
result-tap-row = Toca una fila para ver de dónde salen sus clavijas.
result-again = Otra vez
result-review = Análisis
result-next-level = Subir nivel
result-copy = Copiar resultado
result-attempts = Resultados
result-room = La sala
result-path = Volver al camino
daily-shared =
    { $hints ->
        [0] Mastermind diario n.º { $number } { $tally }
        [one] Mastermind diario n.º { $number } { $tally }, { $hints } pista
       *[other] Mastermind diario n.º { $number } { $tally }, { $hints } pistas
    }

side-keys = Las clavijas
side-marks = Las marcas
side-how-many = Dicen cuántas, nunca cuáles.
legend-black = Negra
legend-bull = Fija
legend-black-means =
    { $noun ->
       *[colour] Color correcto, en su lugar.
        [digit] Cifra correcta, en su lugar.
        [symbol] Símbolo correcto, en su lugar.
    }
legend-white = Blanca
legend-cow = Pica
legend-white-means =
    { $noun ->
       *[colour] Color correcto, fuera de lugar.
        [digit] Cifra correcta, fuera de lugar.
        [symbol] Símbolo correcto, fuera de lugar.
    }
legend-none = Sin clavija
legend-cross = X roja
legend-none-means = Una ficha sin pareja en el código.
legend-check = Marca verde
legend-check-means =
    { $noun ->
       *[colour] Color correcto, en su lugar, como una clavija negra.
        [digit] Cifra correcta, en su lugar, como una clavija negra.
        [symbol] Símbolo correcto, en su lugar, como una clavija negra.
    }
legend-yield = Marca amarilla
legend-yield-means =
    { $noun ->
       *[colour] Color correcto, fuera de lugar, como una clavija blanca.
        [digit] Cifra correcta, fuera de lugar, como una clavija blanca.
        [symbol] Símbolo correcto, fuera de lugar, como una clavija blanca.
    }
legend-square = Cuadro vacío
legend-square-means = Una casilla que dejaste vacía.
side-options = Opciones
side-coach = Entrenador
side-coach-help = Avisa cuando un intento desaprovecha algo que podías saber.
side-name = Nombre para el marcador
side-name-help = Opcional. La partida lo toma en el primer intento.
side-played-as = Esta partida se juega como { $name }.
side-typing = Puedes usar el teclado: las letras o los números colocan fichas, { $backspace } quita una y { $enter } envía el intento.
key-backspace = Retroceso
key-enter = Enter
