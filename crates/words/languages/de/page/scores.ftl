scores-title = Bestenliste
rankings-title = Rangliste
scores-rank = Nr.
scores-board = Brett
scores-score = Punkte
scores-no-best = Noch wurde kein Code geknackt. Deiner könnte der erste sein.
scores-played = Spiele
scores-won = Siege
scores-best = Rekord
scores-total = Summe
scores-no-players = Noch hat niemand ein Spiel beendet.
scores-no-makers = Noch hat niemand dem Computer einen Code gestellt.
scores-result = Ergebnis
scores-no-latest = Hier erscheinen beendete Spiele.
scores-lead = Offen für alle, mit oder ohne Konto.
scores-ranked = Gewertete Spiele
scores-broken = Geknackte Codes
scores-players = Mitspielende
scores-best-games = Beste Spiele
scores-makers = Beste Codes
scores-latest = Zuletzt
scores-note = Ein Siegel kennzeichnet ein Konto. Hier zählen nur gewertete Spiele; zählt ein Spiel nicht, steht es bei seinem Ergebnis.
rankings-games = Spiele
rankings-wins = Siege
rankings-guesses = Versuche pro Sieg
rankings-average = Schnitt
rankings-boards = Bretter
rankings-note = Ab dem ersten Versuch oder Tipp zählt ein Spiel als verloren, bis es beendet ist. Weggehen bringt also nichts.
rankings-none =
    { $count ->
        [one] Noch kein Konto hat { $count } Spiel auf diesem Brett gespielt.
       *[other] Noch kein Konto hat { $count } Spiele auf diesem Brett gespielt.
    }
rankings-lead =
    { $count ->
        [one] Nur Konten, nach Punkteschnitt aus mindestens { $count } Spiel.
       *[other] Nur Konten, nach Punkteschnitt aus mindestens { $count } Spielen.
    }
rankings-short =
    { $count ->
        [one] Du hast { $games } von { $count } Spiel, die es für einen Rang braucht.
       *[other] Du hast { $games } von { $count } Spielen, die es für einen Rang braucht.
    }
