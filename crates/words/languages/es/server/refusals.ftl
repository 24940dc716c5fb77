server-busy =
    { $part ->
       *[solver] la máquina está ocupada; vuelve a intentarlo en un momento
        [hasher] el verificador de contraseñas está ocupado; vuelve a intentarlo en un momento
        [database] la base de datos está ocupada; vuelve a intentarlo en un momento
    }
server-no-database = la base de datos no está disponible; vuelve a intentarlo en un momento
server-damaged = los datos guardados están dañados
server-too-many-connections = el servidor tiene demasiadas conexiones
server-too-many-requests = demasiadas solicitudes; el límite es de { $rate } por segundo
server-body-too-large = lo enviado ocupa más de 64 KiB
server-body-too-slow = lo enviado tardó más de 10 segundos en llegar

account-name-taken = ese nombre ya está en uso
account-no-signup = este servidor no admite cuentas nuevas
account-members-only = este servidor es para sus miembros; inicia sesión primero
account-log-in = inicia sesión primero, o envía un token como Authorization: Bearer
account-wrong-login = el nombre o la contraseña no son correctos
account-wrong-password = la contraseña actual no es correcta
account-password-length = la contraseña debe tener de { $min } a { $max } caracteres
account-too-many-attempts =
    { $minutes ->
        [one] demasiados intentos de contraseña; vuelve a probar en { $minutes } minuto
       *[other] demasiados intentos de contraseña; vuelve a probar en { $minutes } minutos
    }
account-check-late = no se pudo comprobar la contraseña a tiempo; vuelve a intentarlo en un momento
account-changed = la sesión cambió, así que no se hizo nada
account-wrong-token = el token no es correcto o fue revocado
account-no-token = no tienes ningún token con ese identificador
account-too-many-tokens = una cuenta puede tener { $most } tokens; revoca uno primero

room-unknown = no hay ninguna sala con ese código
room-too-many-codes = se probaron demasiados códigos de sala incorrectos; vuelve a intentarlo en un minuto
room-wrong-key = esa clave no es de esta sala; puede que hayan quitado su lugar
room-not-the-host = solo el anfitrión puede hacer esto; indica la host_key
room-not-shared = ningún otro dispositivo puede conectarse a este servidor; inícialo con --share
room-gone = la sala de esta partida ya no existe
room-locked = el anfitrión bloqueó la entrada a esta sala
room-full = esta sala está llena: tiene { $most } participantes
room-name-taken = alguien de esta sala ya tiene ese nombre
room-nobody-named = aquí nadie tiene ese nombre
room-join-lesson-over = esta lección terminó; podrás entrar si el anfitrión vuelve a abrirla
room-join-match-over = este torneo terminó; podrás entrar si el anfitrión propone una revancha
room-play-begun = el juego ya empezó, así que solo el anfitrión puede hacer esto
room-no-hints = en esta sala se juega sin pistas
room-no-coach = en esta sala se juega sin entrenador
room-time-up = la partida terminó: se acabó el tiempo de la ronda

room-too-many-rooms = esta dirección ha abierto { $most } salas en un día; elimina una, o espera
room-too-many-rounds = esta dirección ha empezado demasiadas rondas; vuelve a intentarlo en unos minutos
room-empty = aún no ha entrado nadie
room-no-round = no se está jugando ninguna ronda
room-other-round = la ronda { $meant } no es la siguiente: la sala va por la ronda { $round }
room-round-under-way = todavía se está jugando la ronda { $round }
room-match-over = el torneo terminó; propón una revancha
room-match-not-over = este torneo aún no ha terminado
room-secrets-count = hace falta un código por ronda: { $rounds }, y no { $given }
room-too-many-secrets = debe haber de 1 a { $most } códigos secretos
room-secret-refused = ronda { $round }: { $cause }

room-not-a-lesson = esta sala es una carrera, y no tiene acertijos
room-lesson-not-started = el anfitrión aún no ha empezado la lección
room-lesson-over = la lección terminó
room-no-puzzle =
    { $count ->
        [one] esta sala solo tiene { $count } acertijo
       *[other] esta sala solo tiene { $count } acertijos
    }
room-stage-too-short = en esta etapa, el máximo de acertijos es { $most }
room-too-few-puzzles = este tablero no tiene tantos acertijos de ese tipo
