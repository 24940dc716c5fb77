label-preset =
    { $preset ->
       *[classic] Clásico
        [mini] Mini
        [unique] Sin repetir
        [blanks] Huecos
        [super] Súper
        [grand] Grande
        [codebreaker] Code Breaker
        [deluxe] Deluxe
        [bulls] Picas y fijas
    }
label-strategy =
    { $strategy ->
       *[knuth] Knuth: menos códigos en el peor caso
        [most-parts] Más respuestas distintas
        [entropy] Más información
        [expected-size] Menos códigos restantes en promedio
        [simple] El primer código que encaja
        [optimal] Juego perfecto: menos intentos en promedio
    }
label-reward =
    { $reward ->
       *[gold] oro
        [silver] plata
        [bronze] bronce
        [finisher] diploma
    }
label-level =
    { $level ->
       *[easy] Fácil
        [medium] Medio
        [hard] Difícil
    }
label-lesson =
    { $lesson ->
       *[blacks] Clavijas negras
        [counting] Contar clavijas
        [whites] Clavijas blancas
        [missing] Lo que le falta a una fila
        [compare-holes] Comparar casillas
        [compare-colors] Comparar colores
        [add-rows] Sumar filas
        [suppose] Suponer
    }
