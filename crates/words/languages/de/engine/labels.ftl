label-preset =
    { $preset ->
       *[classic] Klassisch
        [mini] Mini
        [unique] Einmalig
        [blanks] Lücken
        [super] Super
        [grand] Groß
        [codebreaker] Code Breaker
        [deluxe] Deluxe
        [bulls] Bullen und Kühe
    }
label-strategy =
    { $strategy ->
       *[knuth] Knuth: bester schlimmster Fall
        [most-parts] Meiste verschiedene Antworten
        [entropy] Meiste Information
        [expected-size] Im Schnitt wenigste Codes übrig
        [simple] Erster passender Code
        [optimal] Perfektes Spiel: im Schnitt wenigste Versuche
    }
label-reward =
    { $reward ->
       *[gold] Gold
        [silver] Silber
        [bronze] Bronze
        [finisher] Geschafft
    }
label-level =
    { $level ->
       *[easy] Leicht
        [medium] Mittel
        [hard] Schwer
    }
label-lesson =
    { $lesson ->
       *[blacks] Schwarze Stifte
        [counting] Stifte zählen
        [whites] Weiße Stifte
        [missing] Was einer Reihe fehlt
        [compare-holes] Löcher vergleichen
        [compare-colors] Farben vergleichen
        [add-rows] Reihen addieren
        [suppose] Annehmen
    }
