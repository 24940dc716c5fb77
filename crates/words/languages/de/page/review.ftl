review-title = Analyse
review-unfinished = Eine Analyse gibt es erst, wenn das Spiel beendet ist, in einem Raum auch seine Runde.
review-outcome =
    { $status ->
       *[won]
            { $count ->
                [one] { $board }: in { $count } Versuch gewonnen
               *[other] { $board }: in { $count } Versuchen gewonnen
            }
        [lost]
            { $count ->
                [one] { $board }: nach { $count } Versuch verloren
               *[other] { $board }: nach { $count } Versuchen verloren
            }
        [resigned]
            { $count ->
                [one] { $board }: nach { $count } Versuch aufgegeben
               *[other] { $board }: nach { $count } Versuchen aufgegeben
            }
        [solved]
            { $count ->
                [one] { $board }: Der Computer brauchte { $count } Versuch
               *[other] { $board }: Der Computer brauchte { $count } Versuche
            }
        [unsolved]
            { $count ->
                [one] { $board }: Der Code überstand { $count } Versuch
               *[other] { $board }: Der Code überstand { $count } Versuche
            }
    }
review-skill = Können
review-luck = Glück
review-lost = Verschenkt
review-secret = Geheimcode
review-figures = Können, von 0 bis 100, vergleicht jeden Versuch mit dem, den ein Tipp vorgeschlagen hätte. Glück sagt, wie günstig die Antworten waren; 50 ist normal.
review-figures-lost = „Verschenkt“ sagt, wie viele Versuche eine Wahl im Schnitt mehr braucht als perfektes Spiel.
review-to-room = Zurück zum Raum
review-again = Noch mal spielen
review-see-board = Brett ansehen
review-solver = Der Weg des Computers
review-solver-note = So spielt er gegen denselben Geheimcode.
review-chart = Noch mögliche Codes
review-chart-start = Start
review-chart-caption = Nach jedem Versuch, auf einer Skala aus Zehnerpotenzen
review-chart-heard = Noch mögliche Codes am Anfang und nach jedem Versuch: { $figures }
review-turns = Versuch für Versuch
review-guess = Versuch { $number }
review-decisive = Ab hier stand der Geheimcode fest
review-details = Details
review-details-heard = Details zu Versuch { $number }
review-shrink =
    { $count ->
        [one] { $before } → { $count } Code
       *[other] { $before } → { $count } Codes
    }
review-shrink-won =
    { $count ->
        [one] { $count } Code → geknackt
       *[other] { $count } Codes → geknackt
    }
review-yours = Deiner
review-best = Bester
review-better = Besser
review-left-by = Übrige Codes
review-average = Schnitt
review-worst = Maximal
review-could-know = Das konntest du wissen:
review-why = Warum?
review-why-heard = { review-why } Vor Versuch { $number }
review-grid = Tabelle zeigen
review-grid-heard = { review-grid }, vor Versuch { $number }
