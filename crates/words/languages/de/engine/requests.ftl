request-not-both = gib { $one } oder { $other } an, nicht beides
request-not-combined =
    { $other ->
        [maker] { $one } geht nicht zusammen mit einem selbst gesetzten Code
       *[other] { $one } geht nicht zusammen mit { $other }
    }
request-needs-server = dafür braucht es einen Server, und das Spiel hier hat keinen

request-no-secret = gib den Geheimcode an, der geknackt werden soll: { $pegs } Stecker
request-challenge-board = eine Challenge hat ihr eigenes Brett; gib keine Einstellungen an
request-daily-board = von den Einstellungen nimmt ein Tagescode nur preset, palette, symbols und hard
request-date = { argument } muss ein Tag von { $first } bis { $last } sein, als JJJJ-MM-TT
request-play-day = { $date } spielen
request-stale-turn =
    { $count ->
        [one] dies ist nicht Versuch { $turn }: Das Spiel hatte { $count } Versuch; lade es neu
       *[other] dies ist nicht Versuch { $turn }: Das Spiel hatte { $count } Versuche; lade es neu
    }
request-unplayed =
    { $count ->
        [one] { argument } { $turn } ist nicht gespielt: Das Spiel hatte { $count } Versuch
       *[other] { argument } { $turn } ist nicht gespielt: Das Spiel hatte { $count } Versuche
    }
request-review-later = ein Spiel wird analysiert, wenn es vorbei ist
request-review-after-round = ein Spiel in einem Raum wird analysiert, wenn seine Runde vorbei ist
request-out-of-reach = { argument } { $strategy } ist auf diesem Brett zu aufwendig: Das geht auf kleinen wie mini, unique und classic. Jede andere Strategie geht auf jedem Brett

request-too-many-rows = { argument } darf höchstens { $most } Reihen haben
request-lost-zero = { $cause }; vielleicht hat eine Tabellenkalkulation eine führende 0 entfernt
request-other-board = { $cause }. Lesbar ist es mit { $ways }

request-no-seed = gib den Startwert des Rätsels an oder daily
request-seed = { argument } muss eine Zeile mit höchstens { $most } Zeichen sein
request-puzzles-slow = { argument } ist zu hoch: Rätsel der Art { $kind } sind auf diesem Brett schwer zu finden, und die erlaubte Suche fand nur { $count }
request-puzzles-few = { argument } ist zu hoch: Auf diesem Brett finden sich nur { $count } verschiedene Rätsel der Art { $kind }

file-unloadable = diese Datei lässt sich nicht laden: { $cause }
file-foreign = diese Datei wurde nicht aus den Spielen eines Geräts gespeichert
file-stored = was davon gespeichert ist, lässt sich nicht lesen: { $cause }
file-not-json = sie ist kein ganzes JSON-Objekt, wie es jede Zeile sein muss (siehe Spalte { $column })
file-no-format = sie hat keine Formatnummer, stammt also nicht von mastermind export
file-newer = Format { $format } braucht ein neueres mastermind
file-damaged = sie ist beschädigt ({ $detail })
