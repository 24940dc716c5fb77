sitting-title-level =
    { $level ->
       *[easy] acertijo fácil
        [medium] acertijo de nivel medio
        [hard] acertijo difícil
    }
sitting-title-seed = semilla { $seed }
sitting-title-stage = etapa { $stage } de { $stages }
sitting-title-puzzle = acertijo { $number } de { $count }
sitting-title-run =
    { $left ->
        [one] serie · acertijo { $number } · queda { $left } vida
       *[other] serie · acertijo { $number } · quedan { $left } vidas
    }

sitting-one-fits = Un único código encaja con estas filas.
sitting-type = Escribe el código.
sitting-type-or-why = Escribe el código, o { $why } para ver el siguiente paso.
sitting-type-or-skip = Escribe el código, { $why } para ver el siguiente paso, o { $skip } para saltar esta etapa con una prueba.
sitting-type-or-help = Escribe el código, o { $help } para ver la ayuda.
sitting-prompt = El código:
sitting-no-help = En una serie no hay ayuda.
sitting-ask-another = ¿Otro acertijo?

sitting-does-why = mostrar el siguiente paso del razonamiento, con la cuadrícula de lo que se sabe
sitting-does-skip = probar el último acertijo de la etapa: con tres estrellas, queda superada
sitting-does-answer = rendirse y ver el resto del razonamiento

walk-idea = { $title }.
walk-stars = Tienes { $stars } de { $most } estrellas.
walk-stage-done = Etapa { $stage } superada.
walk-ask-go-on = ¿Seguir?
walk-to-go-on = Para seguir:
walk-game = Una partida completa cierra esta parte del camino. Para seguir sin jugarla, escribe { $resign }.
walk-ends = Aquí termina el camino. En una serie, los acertijos son cada vez más difíciles, hasta el tercer error.
walk-run-over =
    { $solved ->
        [one] La serie terminó tras { $solved } acertijo. Tu récord es { $best }.
       *[other] La serie terminó tras { $solved } acertijos. Tu récord es { $best }.
    }
walk-own-boards = el camino tiene sus propios tableros; no uses opciones de tablero con --path

printing-not-pdf = la hoja es HTML; ponle la extensión .html e imprímela desde un navegador
printing-cannot-write = no se puede escribir { $file }: { $reason }
printing-wrote =
    { $count ->
        [one] Se guardó { $count } acertijo. Abre el archivo en un navegador para imprimirlo.
       *[other] Se guardaron { $count } acertijos. Abre el archivo en un navegador para imprimirlo.
    }
