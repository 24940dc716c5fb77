login-members = Este servidor es solo para sus miembros.
login-purpose = Con una cuenta llevas tus partidas a cualquier dispositivo y entras en la clasificación. No pide correo, y para jugar no hace falta cuenta.
login-continue = Inicia sesión para continuar
login-lapsed = Tu sesión como { $name } terminó. Vuelve a iniciarla para seguir con tus partidas.
login-unseen-game = Esa partida no existe en el modo invitado. Si es de tu cuenta, inicia sesión para verla.
login-back = Volver al tablero
login-new-here = ¿Es tu primera vez? { $link }
login-have-account = ¿Ya tienes cuenta? { $link }
login = Iniciar sesión
sign-up = Crear cuenta
login-name = Nombre
login-password = Contraseña
login-no-signup = Este servidor no admite cuentas nuevas.
login-forgotten = ¿Olvidaste tu contraseña? Quien administra este servidor puede restablecerla.
login-as-guest = Jugar sin cuenta
login-no-cookie = Este navegador no guardó la sesión. Permite la cookie de este sitio.
password-help = Al menos { $count } caracteres. Guárdala bien: no hay correo, así que solo quien administra este servidor puede restablecerla.
password-show = Mostrar contraseña
password-hide = Ocultar contraseña

bring-question = ¿Traer las partidas del invitado?
bring-yes = Traerlas
bring-no = Dejarlas
bring-things =
    { $kind ->
        [daily]
            { $count ->
                [one] { $count } partida diaria
               *[other] { $count } partidas diarias
            }
        [finished]
            { $count ->
                [one] { $count } partida terminada
               *[other] { $count } partidas terminadas
            }
        [unfinished]
            { $count ->
                [one] { $count } partida sin terminar
               *[other] { $count } partidas sin terminar
            }
        [challenge]
            { $count ->
                [one] { $count } reto
               *[other] { $count } retos
            }
        [puzzle]
            { $count ->
                [one] { $count } acertijo resuelto
               *[other] { $count } acertijos resueltos
            }
        [earned]
            { $count ->
                [one] { $count } logro
               *[other] { $count } logros
            }
        [room]
            { $count ->
                [one] { $count } partida de sala
               *[other] { $count } partidas de sala
            }
       *[friend]
            { $count ->
                [one] { $count } partida de un amigo
               *[other] { $count } partidas de amigos
            }
    }
bring-coming = El invitado “{ $name }” tiene { $things } en este navegador. Tráelo todo solo si ese invitado eres tú.
bring-owner = Todo pasará a “{ $name }”, con la racha diaria si la hay, y quedará fuera del marcador y de la clasificación.
bring-staying = El invitado conserva: { $things }.
bring-unproven = Esto se queda, porque no hay prueba de que se empezara en este navegador: { $things }.
bring-all = No se queda ninguna partida.
bring-left =
    { $count ->
        [one] No se trajo { $count } partida
       *[other] No se trajeron { $count } partidas
    }
bring-already-played = Tu cuenta ya tiene su propia partida de ese código diario o reto.
bring-public = El servidor no puede saber si se empezó en este navegador.
bring-not-found = Ya no está en el servidor.

profile-since = Juegas desde el { $day }.
profile-continue = Continuar tu partida
profile-play = Jugar
profile-games = Todas las partidas
profile-log-out = Cerrar sesión
profile-played = Partidas jugadas
profile-won =
    { $count ->
        [one] { $count } ganada, de todo tipo
       *[other] { $count } ganadas, de todo tipo
    }
profile-rate = Victorias en clasificatorias
profile-percent = { $rate }{"\u00A0"}%
profile-ranked =
    { $count ->
        [one] { $wins } de { $count } partida clasificatoria
       *[other] { $wins } de { $count } partidas clasificatorias
    }
profile-streak = Racha de victorias
profile-streak-note = clasificatorias seguidas
profile-daily = Racha diaria
profile-daily-note = días seguidos ganando
profile-made = Códigos creados
profile-made-note = para retar a la máquina
profile-reward-points =
    { $count ->
        [one] { $count } punto de premio
       *[other] { $count } puntos de premio
    }
profile-medals-help = Gana en { $board } con poca penalización para conseguir medallas y puntos.
skill-title = Evolución de tu habilidad
skill-loading = Revisando tus partidas…
skill-too-few = Termina dos partidas y aquí verás un gráfico de tu habilidad.
skill-chart = Habilidad en tus últimas { $count } partidas, desde la más antigua: { $skills }
skill-caption = El promedio de tus últimas { $count } partidas es { $average }. Cada punto es la habilidad en una partida, según su análisis; la línea es el promedio móvil.

tokens-title = Tokens para programas
tokens-show = Mostrar tokens
tokens-help = Un programa que envíe uno como { $header } juega en tu nombre, por HTTP o MCP.
tokens-token = Token
tokens-made = Creado
tokens-access = Acceso
tokens-revoke = Revocar
tokens-none = No tienes tokens.
tokens-revoke-question = ¿Revocar este token?
tokens-revoke-text = Desde ahora se rechazarán los programas que usen “{ $name }”.
tokens-revoked = Token revocado.
tokens-fresh = Tu nuevo token
tokens-fresh-help = Cópialo ahora: solo se muestra una vez.
tokens-copy = Copiar token
tokens-name = Nombre del token
tokens-make = Crear token
tokens-new = Nuevo token
account-title = Cuenta
password-current = Contraseña actual
password-new = Contraseña nueva
password-change = Cambiar contraseña
password-changed = Se cambió tu contraseña y se cerraron tus otras sesiones.
account-delete-title = Eliminar la cuenta
account-delete = Eliminar mi cuenta
account-delete-text = Esto borra para siempre tu nombre, tus tokens y tus partidas sin terminar.
