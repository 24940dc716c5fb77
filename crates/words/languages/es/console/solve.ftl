assistant-title = asistente
assistant-type = Escribe las clavijas como NEGRAS,BLANCAS, tu propio intento como INTENTO=NEGRAS,BLANCAS, o { $help } para ver la ayuda.
assistant-prompt = Clavijas de { $guess }:
assistant-prompt-fix = Escribe { $undo } para deshacer, o corrige una fila, como en { $example }:
assistant-prompt-edit = Escribe { $undo } para deshacer, o corrige una fila con { $edit }:

assistant-any-guess = INTENTO
assistant-does-key-pegs = el intento propuesto obtuvo 1 negra y 2 blancas; también sirven 1A2B, +-- y ●○○
assistant-does-row = jugaste otro intento
assistant-does-edit = corregir las clavijas de la fila 3
assistant-does-edit-row = corregir toda la fila 3
assistant-does-why = demostrar paso a paso todo lo que revelan las filas
assistant-does-undo = deshacer la última fila o corrección

assistant-solved =
    { $count ->
        [one] Resuelto en { $count } intento.
       *[other] Resuelto en { $count } intentos.
    }
assistant-some-codes = Entre ellos: { $codes }.
assistant-all-codes = Son: { $codes }.
assistant-fix =
    { $count ->
        [one] La fila { $row } con { $earned } dejaría { $count } código.
       *[other] La fila { $row } con { $earned } dejaría { $count } códigos.
    }
assistant-budget = Aquí se agotó el cálculo permitido, así que las filas pueden revelar más cosas.
assistant-codes-left = Quedan { $count } códigos.
assistant-skipped =
    { $more ->
        [yes] Estas líneas no se leyeron como filas: { $lines }, entre otras.
       *[no] Estas líneas no se leyeron como filas: { $lines }.
    }

assistant-no-code = ningún código encaja con estas clavijas
assistant-no-rows = indica las filas que hay que explicar, como RROO=1,0 RYGG=0,2, o usa --file
assistant-nothing-to-undo = no hay nada que deshacer
assistant-no-new-row = esa no es una fila nueva
assistant-edit-form = indica la fila y sus clavijas, como en edit 1 2,0
assistant-no-row = no existe la fila { $row }
assistant-mend-first = ningún código encaja; primero deshaz una fila con { $undo } o corrígela con { $edit }
assistant-or-row = { $reason }, o una fila entera como INTENTO=NEGRAS,BLANCAS
assistant-other-board = { $reason }. Se puede leer con { $flags }
assistant-cannot-read = no se puede leer { $file }: { $reason }
assistant-cannot-read-input = no se puede leer la entrada estándar: { $reason }
assistant-file-too-long = ocupa más de 1 MiB
assistant-file-not-text = no es texto en UTF-8, ni en UTF-16 con marca de orden de bytes
