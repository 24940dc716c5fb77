recap-title = Analyse
recap-skill = Können { $skill }
recap-skill-inexact = Können { $skill } (gemessen am besten gefundenen Versuch)
recap-luck = Glück { $luck }
recap-lost = { $guesses } Versuche verschenkt
recap-codes =
    { $count ->
        [one] { $count } Code
       *[other] { $count } Codes
    }
recap-narrowed = { $before } → { $after }
recap-known = Schon bekannt:
recap-chart = Übrige Codes
recap-chart-scale = (logarithmisch)
recap-chart-start = Start
recap-solver = Der Computer gegen denselben Code
recap-unfinished = ein Spiel wird analysiert, wenn es vorbei ist; weiter geht es mit play --resume { $id }
column-player = Name
column-board = Brett
column-status = Stand
column-guesses = Versuche
column-score = Punkte
column-points = Punkte
column-id = ID
column-changed = Geändert
column-finished = Beendet
column-last-played = Zuletzt
column-games = Spiele
column-wins = Siege
column-guesses-per-win = Vers./Sieg
column-best = Rekord
column-total = Summe
column-average = Schnitt
column-as-maker = Mit Codes
column-code = Code
cell-board =
    { $preset ->
       *[classic] Klassisch
        [mini] Mini
        [unique] Einmalig
        [blanks] Lücken
        [super] Super
        [grand] Groß
        [codebreaker] Code Breaker
        [deluxe] Deluxe
        [bulls] Bullen
    }
cell-anonymous = Anonym
cell-status =
    { $status ->
       *[playing] läuft
        [won] gewonnen
        [lost] verloren
        [resigned] aufgegeben
        [solved] geknackt
        [unsolved] ungeknackt
    }
records-none = Solche Spiele gibt es nicht.
records-none-started = in der Konsole wurde kein Spiel begonnen
records-more = { $shown } von { $count }. Mehr gibt es mit --cursor { $cursor }
records-ranked-after = Ein Konto kommt nach { $count } Spielen auf einem Standardbrett in die Rangliste.
records-totals =
    { $games ->
        [one]
            { $players ->
                [one] { $games } gewertetes Spiel von { $players } Person: { $won } gewonnen, { $lost } verloren, { $resigned } aufgegeben, { $made } mit eigenem Code.
               *[other] { $games } gewertetes Spiel von { $players } Personen: { $won } gewonnen, { $lost } verloren, { $resigned } aufgegeben, { $made } mit eigenem Code.
            }
       *[other]
            { $players ->
                [one] { $games } gewertete Spiele von { $players } Person: { $won } gewonnen, { $lost } verloren, { $resigned } aufgegeben, { $made } mit eigenem Code.
               *[other] { $games } gewertete Spiele von { $players } Personen: { $won } gewonnen, { $lost } verloren, { $resigned } aufgegeben, { $made } mit eigenem Code.
            }
    }
records-top = Beste Ergebnisse
records-makers = Beste Codes
records-players = Mitspielende
records-rankings = Rangliste: { $board }
records-totals-of = Bilanz von { $player }
records-latest-of = Letzte Spiele von { $player }
