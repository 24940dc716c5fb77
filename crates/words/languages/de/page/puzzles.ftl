puzzles-title = Rätsel
puzzles-lead = Ein paar Reihen und genau ein Code, der zu allen passt. Glück spielt keine Rolle.
puzzles-new = Ein neues Rätsel
puzzles-daily = Tagesrätsel { $number }
puzzles-daily-note = Für alle dasselbe, bis es bei dir Mitternacht ist.
puzzles-kind-name =
    { $kind ->
       *[colors] Farben
        [lock] Schloss
        [digits] Ziffern
        [five] Fünf Stecker
    }
puzzles-level-name =
    { $level ->
       *[easy] Leicht
        [medium] Mittel
        [hard] Schwer
    }
puzzles-level-of-kind = { puzzles-level-name }: { puzzles-kind-name }
puzzles-level-solved = { puzzles-level-name } ✓ gelöst
puzzles-level-needs =
    { $level ->
       *[easy] Eine Reihe nach der anderen genügt.
        [medium] Du musst zwei Reihen zusammen lesen.
        [hard] Du musst etwas annehmen.
    }
puzzles-level-row = { $name }. { puzzles-level-needs }
puzzles-next-level =
    { $level ->
       *[easy] Als Nächstes für dich: leicht
        [medium] Als Nächstes für dich: mittel
        [hard] Als Nächstes für dich: schwer
    }
puzzles-level = Stufe
puzzles-solved = Gelöst
puzzles-unaided = Allein
puzzles-learn = Lerne es auf dem Pfad
puzzles-print = Auf Papier
puzzles-print-note = Jedes Mal neue Rätsel, mit Lösungen und Lösungswegen auf einer eigenen Seite. Schwarz-Weiß-Druck genügt.
puzzles-kind = Art
puzzles-open-sheet = Rätselblatt öffnen
puzzle-title = Rätsel
puzzle-title-daily = Rätsel Nr. { $number }
puzzle-numbered = Rätsel { $number }
puzzle-facts = { $facts }. { puzzles-level-needs }
puzzle-tool-new = Neu
puzzle-tool-print = Drucken
puzzle-tool-help = Hilfe
puzzle-link = Der Link führt andere zu genau diesem Rätsel.
puzzle-task = Ein Code passt zu jeder Reihe. Setz ihn in die letzte Reihe.
puzzle-answer = Deine Lösung
puzzle-check = Prüfen
puzzle-enter-answer = Lösung eintragen
puzzle-notes-title = Deine Notizen
puzzle-notes = Notizen
puzzle-notes-help = Streiche, was in einem Loch nicht sein kann.
puzzle-cross-out = { $peg } in Loch { $hole } streichen
puzzle-clear-notes = Notizen löschen
puzzle-solved = Gelöst!
puzzle-solved-helped = Gelöst, mit Hilfe.
puzzle-tally =
    { $level ->
       *[easy]
            { $count ->
                [one] Du hast { $count } leichtes Rätsel gelöst.
               *[other] Du hast { $count } leichte Rätsel gelöst.
            }
        [medium]
            { $count ->
                [one] Du hast { $count } mittleres Rätsel gelöst.
               *[other] Du hast { $count } mittlere Rätsel gelöst.
            }
        [hard]
            { $count ->
                [one] Du hast { $count } schweres Rätsel gelöst.
               *[other] Du hast { $count } schwere Rätsel gelöst.
            }
    }
puzzle-ready =
    { $level ->
       *[medium] Du bist bereit für mittlere.
        [hard] Du bist bereit für schwere.
    }
puzzle-try =
    { $level ->
       *[medium] Mittel probieren
        [hard] Schwer probieren
    }
puzzle-next = Nächstes Rätsel
puzzle-another = Noch eins
puzzle-reasoning = Lösungsweg
