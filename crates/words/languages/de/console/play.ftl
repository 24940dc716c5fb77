play-title-custom = Eigenes Brett
play-title-hard = schwer
play-title-unranked = nicht gewertet
play-title-maker = du setzt den Code
play-code-has = Der Code hat { $pegs } Stecker, und { $repeats }.
play-goal-guesses =
    { $count ->
        [one] Du hast { $count } Versuch.
       *[other] Du hast { $count } Versuche.
    }
play-goal-penalty = Knack ihn, bevor du { $limit } Strafpunkte hast.
play-goal-free = Rate, so oft du willst, aber sammle wenig Strafpunkte.
play-goal-blanks = Ein Punkt lässt ein Loch leer.
play-goal-hard = Jeder Versuch muss zu allen früheren Stiften passen.
play-type = Gib einen Versuch ein, etwa { $example }, oder { $why } (warum), { $hint } (Tipp), { $resign } (aufgeben), { $help } (Hilfe) oder { $quit } (Ende).
play-debug = DEBUG: { $secret }
play-penalty = Strafpunkte { $penalty }
play-prompt = Versuch { $turn } von { $limit }:
play-prompt-last = Versuch { $turn } von { $limit }, dein letzter:
play-prompt-penalty = Versuch { $turn }, Strafpunkte { $penalty }:
play-prompt-penalty-limit = Versuch { $turn }, Strafpunkte { $penalty } von { $limit }:
play-prompt-secret = Dein Geheimcode:
play-hint = Tipp:
play-coach = Coach:
play-hint-cost =
    { $unlimited ->
        [yes] Ein Tipp bringt { $cost } Strafpunkte.
       *[no] Ein Tipp kostet { $cost } Punkte.
    }
play-why-for-steps = Gib noch einmal { $why } ein, um zu sehen, was die Reihen zeigen. Das kostet nichts extra.
play-why-for-guess = Gib noch einmal { $why } ein für einen Vorschlag. Das kostet nichts extra.
play-too-much-work = Herauszufinden, was diese Reihen zeigen, ist zu aufwendig.
play-coach-is =
    { $on ->
        [yes] Der Coach ist an.
       *[no] Der Coach ist aus.
    }
play-coach-failed = Der Coach kann nicht antworten: { $reason }.
play-help-type = Gib einen Versuch ein, etwa { $example }.
play-help-numbers = Zahlen gehen auch.
play-help-keys = ↑ holt eine Zeile zurück, und # beginnt einen Kommentar.
play-help-answer = Die Antwort sagt nie, welches Loch was brachte, und kein Stecker zählt doppelt.
play-help-rewards = Jedes Zeichen außer ✓ bringt Strafpunkte. Für einen Sieg gibt es { $rewards }.
play-help-reward =
    { $reward ->
       *[gold] Gold bis { $penalty }
        [silver] Silber bis { $penalty }
        [bronze] Bronze bis { $penalty }
    }
play-does-hint =
    { $unlimited ->
        [yes] übrige Codes zählen und einen Versuch vorschlagen; bringt { $cost } Strafpunkte
       *[no] übrige Codes zählen und einen Versuch vorschlagen; kostet { $cost } Punkte
    }
play-does-why = derselbe Tipp in Schritten: wohin schauen, der nächste Schluss, der Versuch
play-does-grid = derselbe Tipp als Tabelle: was in jedem Loch noch sein kann
play-does-coach = den Hinweis ein- oder ausschalten, wenn ein Versuch Bekanntes übersieht
play-does-resign = aufgeben und den Code sehen
play-does-quit = das Spiel für später verlassen, wie mit Strg+C und Strg+D
play-no-command = „{ $line }“ ist weder ein Versuch noch ein Befehl; { $help } zeigt die Befehle.
play-other-board = Ein Spiel mit { $flags } nimmt das an.
play-try-again = Versuch es noch einmal; das hat nichts gekostet.
play-gone-on = Das Spiel ging woanders weiter, daher wurde das nicht gespielt.
play-streak =
    { $days ->
        [one] Tagesserie: { $days } Tag.
       *[other] Tagesserie: { $days } Tage.
    }
play-best-streak =
    { $days ->
        [one] Dein Rekord: { $days } Tag.
       *[other] Dein Rekord: { $days } Tage.
    }
play-share =
    { $hints ->
        [0] Mastermind Tagescode Nr. { $number } { $result }
        [one] Mastermind Tagescode Nr. { $number } { $result }, { $hints } Tipp
       *[other] Mastermind Tagescode Nr. { $number } { $result }, { $hints } Tipps
    }
play-ask-review = Deine Versuche analysieren?
play-ask-another = Noch ein Spiel?
play-to-resume =
    { $named ->
        [yes] Gespeichert. So geht es weiter, mit derselben Datenbank:
       *[no] Gespeichert. So geht es weiter:
    }
play-to-review =
    { $named ->
        [yes] So siehst du, wie gut du gespielt hast, mit derselben Datenbank:
       *[no] So siehst du, wie gut du gespielt hast:
    }
play-was-not-saved = Dieses Spiel wurde nicht gespeichert.
play-is-not-saved = Dieses Spiel wird nicht gespeichert: { $reason }.
play-still-open = Dein letztes Spiel ist noch offen: --resume { $id }
play-keeps-board = ein gespeichertes Spiel behält sein Brett; gib zu --resume keine Brettoptionen an
play-is-over = dieses Spiel ist vorbei; mastermind games --status playing zeigt die offenen
play-maker-has = Dein Code hat { $pegs } Stecker, und { $repeats }. Du bekommst einen Punkt für jeden Versuch, den der Computer braucht.
play-maker-code = dein Code
match-player = Person { $number }
match-title = { $first } gegen { $second }
match-sets = { $maker } setzt einen Code. { $breaker }, schau weg.
match-unseen = Beim Tippen ist nichts zu sehen.
match-no-code = Das ist kein Code für dieses Brett.
match-hand-over = Der Code ist versteckt. Gib an { $breaker } weiter.
match-left = Damit geht nur dieser Code weiter: Der Stand der Partie bleibt nicht erhalten.
match-earns =
    { $points ->
        [one] { $maker } bekommt { $points } Punkt.
       *[other] { $maker } bekommt { $points } Punkte.
    }
match-score = Es steht: { $first } { $first_points }, { $second } { $second_points }.
match-draw =
    { $points ->
        [one] Unentschieden, mit je { $points } Punkt.
       *[other] Unentschieden, mit je { $points } Punkten.
    }
match-wins = { $winner } gewinnt mit { $most } zu { $least }.
match-same-names = gib den beiden verschiedene Namen
