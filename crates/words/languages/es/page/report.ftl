report-hosts-only = El informe es para el anfitrión de la sala. Abre primero el enlace de anfitrión.
report-lead = { $terms }. { $facts }
report-title = Informe de la sala { $code }
report-print = Imprimir
report-download = Descargar en CSV

report-unaided = resuelto sin ayuda
report-retried = resuelto tras dos o más respuestas incorrectas
report-helped = resuelto con ayuda
report-trying = intentado
report-skipped = omitido
report-untouched = sin intentar
report-helped-sign = A
report-on-track = Va bien
report-mixed = Irregular
report-needs-practice = Debe practicar
report-unclear = No está claro
report-too-few = Faltan datos
report-not-tried = Sin intentar
report-next = Qué enseñar ahora
report-pupils = Estudiantes
report-table = Estudiantes por técnicas
report-pupil = Estudiante
report-each = Cada acertijo
report-nobody = Aún no ha entrado nadie.
report-lesson-note = Unos pocos acertijos solo dan una idea de lo que entiende cada estudiante, así que pregúntale antes de juzgar. “Va bien” significa al menos dos de cada tres sin ayuda, con una respuesta incorrecta permitida. “Debe practicar” significa dificultades en más de la mitad. Ambas requieren dos acertijos. “No está claro” indica que las dificultades pueden venir de una técnica anterior.
report-puzzle = Acertijo
report-shown = { $number }, mostrado a la clase
report-technique = Técnica
report-unaided-column = Sin ayuda
report-trouble = Con dificultades
report-projector = En el proyector
report-this = Este
report-like = Uno parecido
report-mark = Acertijo { $number }: { $meaning }
report-share = { $unaided } de { $count } sin ayuda
report-group = { $technique }: { $names }
report-practice = A quién le conviene practicar más
report-no-topic = Por ahora, las respuestas no señalan un mismo tema para toda la clase.
report-again = Repasar: { $title }
report-move-on = Pasar a: { $title }
report-whole-games = Pasar a partidas completas
report-again-why =
    { $count ->
        [one]
            { $some ->
                [one] { $some } de { $count } estudiante tuvo dificultades con la mayoría de estos acertijos.
               *[other] { $some } de { $count } estudiante tuvieron dificultades con la mayoría de estos acertijos.
            }
       *[other]
            { $some ->
                [one] { $some } de { $count } estudiantes tuvo dificultades con la mayoría de estos acertijos.
               *[other] { $some } de { $count } estudiantes tuvieron dificultades con la mayoría de estos acertijos.
            }
    }
report-move-on-why =
    { $count ->
        [one]
            { $some ->
                [one] { $some } de { $count } estudiante resolvió sin ayuda la mayoría de los acertijos de “{ $last }”.
               *[other] { $some } de { $count } estudiante resolvieron sin ayuda la mayoría de los acertijos de “{ $last }”.
            }
       *[other]
            { $some ->
                [one] { $some } de { $count } estudiantes resolvió sin ayuda la mayoría de los acertijos de “{ $last }”.
               *[other] { $some } de { $count } estudiantes resolvieron sin ayuda la mayoría de los acertijos de “{ $last }”.
            }
    }
report-stuck-on = acertijo { $number }
report-stuck = Quién no avanza
report-nobody-stuck = Parece que todo el mundo avanza.
report-stuck-note = No avanzar significa dar dos respuestas incorrectas en un acertijo, o pasar tres minutos sin responder.

report-too-soon = El informe empieza cuando termina la primera ronda.
report-where = Ronda { $round }, fila { $row }
report-match =
    { $count ->
        [one] Torneo { $match }, tras { $count } ronda
       *[other] Torneo { $match }, tras { $count } rondas
    }
report-cracked = Descifrados
report-wins = { $wins } de { $games }
scores-points = Puntos
scores-guesses = Intentos
report-lapses = Descuidos
report-empty = No queda nadie en esta sala.
report-race-note = Los puntos dependen mucho de la suerte. La habilidad, de 0 a 100, mide lo bien que los intentos reducían los códigos posibles, fuera cual fuera el resultado. Un descuido es un intento que desaprovechó algo que ya revelaban las filas anteriores. Unas pocas partidas solo dan una idea de lo que entiende cada estudiante.
report-no-lapses = Ningún intento desaprovechó lo que revelaban las filas anteriores.
