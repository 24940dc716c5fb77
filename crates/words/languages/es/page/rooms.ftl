topic-easy = Acertijos fáciles
topic-medium = Acertijos de nivel medio
topic-hard = Acertijos difíciles
room-rank = { $rank }.º
room-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
room-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
room-round-of = Ronda { $round } de { $rounds }
room-race = La carrera
room-round-over =
    { $rounds ->
        [1] Terminó la carrera
       *[other] Terminó la ronda { $round } de { $rounds }
    }
room-clock = límite de { $time }
room-puzzles =
    { $count ->
        [one] { $count } acertijo
       *[other] { $count } acertijos
    }
room-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
room-own-pace = a tu ritmo
room-no-clock = sin reloj
room-hints-allowed = con pistas
room-own-codes = códigos del anfitrión
room-players =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
room-with-hints =
    { $count ->
        [one] { $guesses }, { $count } pista
       *[other] { $guesses }, { $count } pistas
    }
room-progress =
    { $status ->
        [waiting] No jugó
        [thinking] Pensando
        [playing] { $used }
        [won] Descifrado en { $used }
        [lost] Sin descifrar tras { $used }
       *[resigned] Se rindió
    }
room-winners =
    { $count ->
        [0] Nadie lo descifró
        [one] Gana { $names }
       *[other] Ganan { $names }
    }

news-joined =
    { $count ->
        [one] Entró { $names }.
       *[other] Entraron { $names }.
    }
news-cracked =
    { $count ->
        [one] { $names } lo descifró.
       *[other] { $names } lo descifraron.
    }
news-here =
    { $count ->
        [one] Hay { $count } participante.
       *[other] Hay { $count } participantes.
    }
news-row = { $name }, fila { $row }: { $keys }.
news-playing =
    { $count ->
        [one] { $count } sigue jugando.
       *[other] { $count } siguen jugando.
    }
news-clock = Tiempo restante
news-time-left = Tiempo restante: { $time }.
room-code-spelled = Código de la sala: { $code }
room-qr = Código QR del enlace a esta sala

room-closed = Esta sala se cerró.
room-unknown = No hay ninguna sala con el código { $code }.
name-numbered = Jugador { $number }
room-play-alone = Jugar por tu cuenta
rooms-title = Jugar en grupo
rooms-lead = Organiza una carrera por un mismo código, o propón acertijos a una clase. Nadie necesita cuenta.
rooms-join = Entrar en una sala
rooms-yours = Tus salas
rooms-open = Abrir una sala
rooms-one-device = ¿Solo tienen un dispositivo? { $link }.
rooms-take-turns = Jueguen por turnos
rooms-bad-code = El código de una sala tiene seis caracteres, entre letras y números.
rooms-find = Buscar la sala
rooms-code = Código de la sala
rooms-hosting = Tú la diriges
rooms-seated = Tienes un lugar
rooms-return = Volver a entrar
room-your-name = Tu nombre
door-name-help = Los demás lo verán.
door-return = Volver a tu lugar
door-join = Entrar
door-nickname = Recibirás un apodo.
room-title = Sala { $code }
door-title = Toma asiento
door-removed = Ya no tienes un lugar en esta sala.
room-projector = Pantalla del proyector
door-seated = Aquí tienes un lugar, como { $name }.
door-locked = El anfitrión bloqueó la entrada a esta sala.
door-lesson-over = Esta lección terminó. Podrás entrar si el anfitrión vuelve a abrirla.
door-match-over = Este torneo terminó. Podrás entrar si el anfitrión propone una revancha.
door-here =
    { $count ->
        [0] Aún no hay nadie.
        [one] Hay { $count } participante.
       *[other] Hay { $count } participantes.
    }
door-begun = Ya empezó una ronda, y aún puedes jugarla.
lobby-invite = Invita a los demás
lobby-link = Enlace a esta sala
lobby-board = El tablero: { $facts }. Cuantos menos intentos, mejor puesto; el tiempo desempata.
lobby-wait-lesson = El anfitrión iniciará la lección.
lobby-wait-round = El anfitrión iniciará la ronda.
lobby-leave = Salir
lobby-leave-or-rename = Salir o cambiar de nombre
room-host = Anfitrión
lobby-you = Eres { $name }.
room-locked = { $people }, sala bloqueada
lobby-more = y { $count } más

open-no-clock = Sin reloj
open-usual = La cantidad habitual
open-letters = Escríbelos con { $letters }.
open-letter = { $letter } para { $color }
open-topic = Tema
open-topic-help = Un nivel recorre sus técnicas una a una, y así muestra cuál le falta a cada estudiante.
room-puzzles-title = Acertijos
open-nicknames = Dar un apodo a cada estudiante
open-nicknames-help = Nadie escribe su nombre.
open-rounds = Rondas
open-clock = Tiempo por ronda
open-more = Pistas, entrenador y tus propios códigos
open-hints = Permitir pistas
open-hints-help = Cada una cuenta como un intento.
open-coach = Permitir el entrenador
open-coach-help = Dice, gratis, lo que un intento pasó por alto.
open-codes = Tus propios códigos
open-codes-help = Uno por ronda, separados por comas. En ese caso, tú miras y no juegas.
open-submit = Abrir la sala
open-purpose = Para qué es
open-friends = Amigos
open-friends-help = Una carrera en la que tú también juegas.
open-class = Una clase
open-class-help = Una carrera, con esta pantalla en el proyector.
open-lesson = Una lección
open-lesson-help = Acertijos al ritmo de cada estudiante, y un informe.
open-level = Un nivel
open-technique = Una técnica
open-stage = Una etapa del camino

host-unlock = Desbloquear la sala
host-lock = Bloquear la sala
host-end-lesson = Terminar la lección
host-reopen = Volver a abrirla
host-end-round = Terminar la ronda
host-rematch = Revancha
host-start-round = Empezar la ronda { $round }
host-start = Empezar
host-end-lesson-question = ¿Terminar la lección?
host-end-lesson-text = Después nadie podrá responder, salvo que vuelvas a abrirla. El informe se conserva.
host-end-yes = Terminar
host-end-round-question = ¿Terminar la ronda?
host-end-round-text =
    { $count ->
        [one] { $count } participante sigue jugando, y no recibirá puntos por esta ronda.
       *[other] { $count } participantes siguen jugando, y no recibirán puntos por esta ronda.
    }
host-last-results = Resultados del último torneo
host-results = Descargar resultados
host-report = Informe
host-play = Jugar también
room-player = Nombre
host-rename = Renombrar
host-remove = Quitar
host-report-warning-link = El informe muestra todos los nombres, así que no lo proyectes. El enlace de anfitrión da el control también a otro dispositivo; no lo compartas con quienes juegan.
host-report-warning = El informe muestra todos los nombres, así que no lo proyectes.
host-copy-link = Copiar enlace de anfitrión
host-all-rooms = Todas tus salas
host-delete = Eliminar la sala
host-rematch-help = Uno por ronda, separados por comas. Déjalo vacío para que se elijan al azar.
host-rematch-codes = Códigos para la revancha
host-rematch-call = Proponer la revancha
host-rename-title = Cambiar el nombre de { $name }
host-new-name = Nombre nuevo
host-locked = No puede entrar nadie más.
host-unlocked = Puede entrar cualquiera.
host-remove-question = ¿Quitar a { $name }?
host-remove-pupil = También se borran sus respuestas. Podrá volver a entrar si la sala no está bloqueada.
host-remove-player = También se borran sus partidas y puntos de este torneo. Podrá volver a entrar si la sala no está bloqueada.
host-delete-question = ¿Eliminar la sala?
host-delete-text = Sus partidas y resultados se borran para siempre, y todo el mundo sale de ella.
host-delete-yes = Eliminar

race-round = Ronda { $round }
race-end = Terminar
race-resigning = No ganas puntos en esta ronda. El código se verá cuando termine.
race-others = Los demás
race-begun =
    { $rounds ->
        [1]
            { $timed ->
                [yes] Empezó la carrera, con un límite de { $time }.
               *[no] Empezó la carrera.
            }
       *[other]
            { $timed ->
                [yes] Empezó la ronda { $round } de { $rounds }, con un límite de { $time }.
               *[no] Empezó la ronda { $round } de { $rounds }.
            }
    }
race-more = Y { $count } más.
race-alone = No ha entrado nadie más.
race-waiting =
    { $count ->
        [one] Esperando a { $count } participante.
       *[other] Esperando a { $count } participantes.
    }
race-code = El código
race-stay = Quédate aquí por si el anfitrión propone una revancha.
race-next = El anfitrión iniciará la siguiente ronda.
race-final = Clasificación final
race-standings = Clasificación
race-class-points =
    { $count ->
        [one] Toda la clase suma { $count } punto.
       *[other] Toda la clase suma { $count } puntos.
    }
race-show-all = Ver todos ({ $count })
race-no-points = Esta vez no tienes puntos.
race-no-points-yet = Aún no tienes puntos.
race-own-points =
    { $count ->
        [one] Tienes { $count } punto.
       *[other] Tienes { $count } puntos.
    }
race-own-rank =
    { $count ->
        [one] Tu puesto: { $place } de { $seats }, con { $count } punto.
       *[other] Tu puesto: { $place } de { $seats }, con { $count } puntos.
    }
race-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
race-duration = { $seconds } s
race-reviewing = Analizando…
race-no-guess = No hiciste ningún intento.
room-skill = Habilidad
race-luck = Suerte
race-review = Análisis completo
race-own-game = Tu partida: { $headline }

class-puzzle = Acertijo { $number }
class-puzzle-solved = Acertijo { $number }, resuelto
class-own-link = Con tu enlace personal puedes seguir en otro dispositivo. No lo compartas.
class-copy-link = Copiar mi enlace
class-yours = Tus acertijos
class-all-solved = ¡Todos resueltos!
class-over = La lección terminó
class-you-solved =
    { $count ->
        [one] Resolviste { $solved } de { $count } acertijo.
       *[other] Resolviste { $solved } de { $count } acertijos.
    }
class-try-left = Probar uno pendiente
class-together =
    { $count ->
        [one] La clase ha resuelto { $count } acertijo en total.
       *[other] La clase ha resuelto { $count } acertijos en total.
    }
class-skip = Saltar
class-puzzle-of = Acertijo { $number } de { $count }
class-next = Siguiente acertijo
class-finish = Terminar
class-solved = ¡Resuelto!

screen-hosts-only = Esta pantalla es para el anfitrión de la sala. Ábrela con el enlace de anfitrión.
screen-example = Explicar un ejemplo
screen-hardest = Explicar el más difícil
room-pupils =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
screen-cracked =
    { $count ->
        [one] { $count } de { $seats } lo descifró
       *[other] { $count } de { $seats } lo descifraron
    }
screen-full = Pantalla completa
screen-tools = Controles del anfitrión
screen-way-in = Escanea, o abre { $address }
screen-join-lesson = Únete a la lección
screen-join-race = Únete a la carrera
screen-level = Y { $count } más con los mismos puntos
screen-best = Los cinco mejores de { $count }
screen-together = entre todos ustedes
screen-hard = ¡Este era difícil!
screen-hard-text = En tu pantalla verás lo que revelaban las filas.
screen-solved =
    { $count ->
        [one] { $count } resuelto
       *[other] { $count } resueltos
    }
screen-puzzles-solved =
    { $count ->
        [one] { $count } acertijo resuelto
       *[other] { $count } acertijos resueltos
    }
screen-of-all = entre todos ustedes, de { $count }
screen-progress = Acertijos resueltos
screen-no-hurry = Sin prisa.
screen-none-solved = No se resolvió ningún acertijo.
screen-back = Volver a la clase
screen-begin = Un código encaja con todas las filas. ¿Por dónde empezarían?
screen-first-step = Mostrar el primer paso
screen-example-title = Un ejemplo
screen-counts-helped = Si muestras un paso, este acertijo contará como resuelto con ayuda para quienes lo resuelvan después.
screen-another = Otro ejemplo
