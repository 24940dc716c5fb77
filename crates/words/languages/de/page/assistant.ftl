assistant-title = Assistent
assistant-lead = Du spielst an einem echten Brett oder hast einen Code im Kopf? Gib jeden Versuch mit seiner Antwort ein.
assistant-off = Der Assistent ist auf diesem Server abgeschaltet.
assistant-add = Eintragen
assistant-save = Speichern
assistant-remove = Entfernen
assistant-undo = Zurück
assistant-restart = Von vorn
assistant-explain = Erklären
assistant-edit-row = Reihe { $row } ändern
assistant-editing = Du änderst Reihe { $row }.
assistant-choose-keys =
    { $style ->
       *[pegs] Wähle die Stifte, die dieser Versuch bekam, auch bei 0.
        [bulls] Wähle die Bullen und Kühe, die dieser Versuch bekam, auch bei 0.
        [marks] Wähle die Zeichen, die dieser Versuch bekam, auch bei 0.
    }
assistant-amounts =
    { $key ->
       *[black] Anzahl der schwarzen Stifte
        [white] Anzahl der weißen Stifte
        [bull] Anzahl der Bullen
        [cow] Anzahl der Kühe
        [check] Anzahl der grünen Haken
        [yield] Anzahl der gelben Dreiecke
    }
assistant-amount =
    { $key ->
       *[black] { $count } schwarz
        [white] { $count } weiß
        [bull]
            { $count ->
                [one] { $count } Bulle
               *[other] { $count } Bullen
            }
        [cow]
            { $count ->
                [one] { $count } Kuh
               *[other] { $count } Kühe
            }
        [check]
            { $count ->
                [one] { $count } grüner Haken
               *[other] { $count } grüne Haken
            }
        [yield]
            { $count ->
                [one] { $count } gelbes Dreieck
               *[other] { $count } gelbe Dreiecke
            }
    }
assistant-fitting = { $count } Codes passen.
assistant-play-win =
    { $style ->
       *[pegs] Spiel diesen möglichen Code oder einen eigenen und gib die Stifte ein.
        [bulls] Spiel diesen möglichen Code oder einen eigenen und gib die Bullen und Kühe ein.
        [marks] Spiel diesen möglichen Code oder einen eigenen und gib die Zeichen ein.
    }
assistant-play-probe =
    { $style ->
       *[pegs] Spiel diesen Testzug oder einen eigenen und gib die Stifte ein.
        [bulls] Spiel diesen Testzug oder einen eigenen und gib die Bullen und Kühe ein.
        [marks] Spiel diesen Testzug oder einen eigenen und gib die Zeichen ein.
    }
assistant-only-one = Nur ein Code passt: Das ist der Geheimcode.
assistant-left =
    { $count ->
        [one] Noch { $count } Code
       *[other] Noch { $count } Codes
    }
assistant-secret = Der Geheimcode
assistant-next = Nächster Versuch
assistant-win = Kann gewinnen
assistant-probe = Testzug
assistant-probe-note = Er kann nicht der Geheimcode sein, grenzt die Codes aber ein.
assistant-some = Einige, die passen
assistant-all = Alle, die passen
assistant-solved = Gelöst
assistant-broken =
    { $count ->
        [one] Der Code ist geknackt, in { $count } Versuch.
       *[other] Der Code ist geknackt, in { $count } Versuchen.
    }
assistant-solved-note = Beginne für das nächste Spiel von vorn oder tippe eine Reihe an, um sie zu korrigieren.
assistant-none = Kein Code passt
assistant-conflict =
    { $count ->
        [1] Reihe { $rows } kann nicht stimmen.
        [2] Reihe { $rows } können nicht beide stimmen.
       *[other] Reihe { $rows } können nicht alle stimmen.
    }
assistant-fixes = Wahrscheinliche Korrekturen
assistant-fix = Reihe { $row }: { $keys }
assistant-fix-leaves =
    { $count ->
        [one] lässt { $count } Code übrig
       *[other] lässt { $count } Codes übrig
    }
assistant-fix-swapped = beide vertauscht; { assistant-fix-leaves }
assistant-no-fix =
    { $style ->
       *[pegs] Es hilft nicht, nur die Stifte einer einzigen Reihe zu ändern.
        [bulls] Es hilft nicht, nur die Bullen und Kühe einer einzigen Reihe zu ändern.
        [marks] Es hilft nicht, nur die Zeichen einer einzigen Reihe zu ändern.
    }
assistant-paste = Reihen einfügen
assistant-paste-rows = Reihen, eine pro Zeile
assistant-paste-help = Jede ist ein Versuch, dann { $numbers } oder { $letters }, { $signs }, { $dots } oder Wörter. Sie ersetzen die Reihen auf dem Brett.
assistant-paste-read = Reihen lesen
assistant-paste-other-board = Diese Reihen sind von einem anderen Brett.
assistant-paste-empty = In diesem Text sind keine Reihen.
assistant-pasted =
    { $count ->
        [one] Das Brett zeigt { $count } gelesene Reihe.
       *[other] Das Brett zeigt { $count } gelesene Reihen.
    }
assistant-passed-over =
    { $count ->
        [1] Zeile { $lines } wurde übergangen.
       *[other] Die Zeilen { $lines } wurden übergangen.
    }
