path-title = Der Pfad
path-lead = Von zwei Steckern bis zu langen Beweisen.
path-lead-finished = Du hast den ganzen Weg geschafft.
path-most-stars =
    { $count ->
        [one] von { $count } Stern
       *[other] von { $count } Sternen
    }
path-stars = { $count } von { $most } Sternen
path-start-here = Hier starten
path-go-on = Weiter
path-puzzles-door = Jede Art und Stufe, auch auf Papier.
path-next-game = Ein ganzes Spiel schließt diesen Teil ab.
path-next-stage = Etappe { $number }: { $title }
path-part = Teil { $number }
path-game = Ein ganzes Spiel
path-won = Gewonnen
path-state =
    { $state ->
        [done] geschafft
       *[open] offen
        [shut] noch nicht erreicht
    }
path-no-lesson = Diese Lektion gibt es nicht.
path-no-stage = Diese Etappe gibt es auf dem Pfad nicht.
path-no-puzzle = Dieses Rätsel gibt es in dieser Etappe nicht.
path-back = Zurück zur Karte
path-stage-number = Etappe { $number } von { $total }
path-colors = Die Farben
path-start = Los
path-test-out = Abkürzen
path-how-to-test-out = Willst du abkürzen? Löse das letzte Rätsel beim ersten Versuch und ohne Hilfe.
path-tested-out = Du hast diese Etappe abgekürzt.
path-closing = Ein ganzes Spiel schließt diesen Teil ab
path-closing-won = Du hast das Spiel dieses Teils gewonnen
path-play = Spiel starten
path-play-again = Noch mal spielen
path-puzzle-number = Rätsel { $number } von { $total }
path-tool-idea = Idee
path-tool-stage = Etappe
path-tool-map = Karte
path-idea = Die Idee
path-test-failed = Zum Abkürzen brauchst du drei Sterne.
path-solved = Du hast { $count } von { $total } Rätseln dieser Etappe gelöst.
path-stage-finished = Diese Etappe ist geschafft.
path-again = Noch mal
path-to-map = Zur Karte
path-to-game = Zum Spiel
path-to-next-stage = Nächste Etappe
run-title = Endlosmodus
run-lead = Immer schwerere Rätsel, bis zum dritten Fehler.
run-door = Immer schwerer, bis zum dritten Fehler.
run-door-best = Dein Rekord: { $count } Rätsel.
run-puzzle = Endlos: Rätsel { $number }
run-lives = noch { $count } Leben
run-so-far = Bisher { $count }. Dein Rekord ist { $best }.
run-so-far-best = Bisher { $count }, dein Rekord!
run-was-best = Dein letzter Lauf war dein bester!
run-ended = Drei Fehler haben deinen letzten Lauf beendet.
run-begins = Es beginnt mit den kleinsten Brettern, und es gibt keine Hilfe.
run-again = Neuer Lauf
run-last = Letzter Lauf
run-best = Dein Rekord
lesson-title =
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
