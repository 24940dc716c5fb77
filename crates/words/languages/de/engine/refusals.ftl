argument =
    { $param ->
        [pegs] „Stecker“
        [colors] „Farben“
        [max_guesses] „Versuche“
        [penalty_limit] „Strafpunktgrenze“
        [symbols] „Symbole“
        [palette] „Farbauswahl“
        [guess] „Versuch“
        [secret] „Geheimcode“
        [seed] „Startwert“
        [count] „Anzahl“
        [daily] „Datum“
        [player] „Name“
        [name] „Name“
        [password] „Passwort“
        [rounds] „Runden“
        [seconds] „Sekunden“
        [puzzles] „Rätsel“
       *[other] „{ $param }“
    }
argument-missing = { argument } fehlt
argument-cursor = { argument } muss der Wert next einer früheren Seite sein
argument-empty = { argument } darf nicht leer sein
argument-too-long = { argument } darf höchstens { $most } Zeichen haben
argument-whole-number = { argument } muss eine ganze Zahl von { $min } bis { $max } sein
argument-one-of = { argument } muss einer dieser Werte sein: { $choices }

refusal-internal = interner Fehler
refusal-no-game = es gibt kein Spiel mit dieser ID
refusal-no-challenge = es gibt keine Challenge mit dieser ID
refusal-turned-off =
    { $feature ->
       *[hint] dieser Server hat Tipps abgeschaltet
        [solve] dieser Server hat die Lösungshilfe abgeschaltet
        [debug] dieser Server hat Debug-Spiele abgeschaltet
    }

code-empty = der Code ist leer; gib { $pegs } Stecker an
code-length = ein Code auf diesem Brett hat { $pegs } Stecker, dieser hat aber { $given }
code-repeated = { $peg } kommt zweimal vor, und dieses Brett erlaubt keine Wiederholungen
code-unknown-color = { $item } ist keine Farbe dieses Bretts; die Farben sind { $choices }
code-unknown-symbol = { $item } ist keines der Symbole { $choices }
code-blank =
    { $has_colors ->
       *[yes] Loch { $hole } ist leer, was hier nicht erlaubt ist; die Farben sind { $choices }
        [no] Loch { $hole } ist leer, was hier nicht erlaubt ist; die Symbole sind { $choices }
    }

move-game-over =
    { $status ->
        [won] das Spiel ist vorbei: Es ist gewonnen
       *[lost] das Spiel ist vorbei: Es ist verloren
        [resigned] das Spiel ist vorbei: Es wurde aufgegeben
        [solved] das Spiel ist vorbei: Der Code wurde geknackt
        [unsolved] das Spiel ist vorbei: Der Code wurde nicht geknackt
    }
move-wrong-mode = hier hast du den Code gesetzt, also macht der Computer alle Züge
move-too-many-hints = ein Spiel erlaubt { $most } Tipps
move-contradiction = Wäre das der Code, hätte Reihe { $turn } dafür { $otherwise } bekommen. Sie bekam aber { $earned }.

settings-range = { argument } muss zwischen { $min } und { $max } liegen
settings-palette-length = das Brett hat { $colors } Farben, die Farbauswahl nennt aber { $palette }
settings-too-few-symbols = { $pegs } Stecker ohne Wiederholung brauchen mindestens { $pegs } Farben oder Symbole, es gibt aber { $symbols }
settings-limited-and-unlimited = ein Spiel hat begrenzte oder unbegrenzte Versuche, nicht beides
settings-penalty-with-limit = nur ein unbegrenztes Spiel kann eine Strafpunktgrenze haben
settings-dot-is-blank = ein Punkt steht auf diesem Brett für ein leeres Loch und kann daher kein Symbol sein

palette-color = { $color } ({ $letter })
palette-unknown = { $item } ist keine Farbe; wähle aus { $choices }
palette-repeated = die Farbauswahl nennt { $color } zweimal
palette-too-few = eine Farbauswahl braucht mindestens 2 Farben
palette-too-many = eine Farbauswahl hat höchstens 10 Farben

symbols-count = { argument } muss aus 2 bis 10 Zeichen bestehen, ohne etwas dazwischen
symbols-unusable = { argument } darf { $symbol } nicht enthalten
symbols-joined = { argument } muss aus einzelnen Zeichen bestehen, aber eine Flagge, ein Hautton oder ein verbundenes Emoji sind mehrere
symbols-repeated = { argument } muss aus verschiedenen Zeichen bestehen, aber { $symbol } kommt zweimal vor
symbols-beside-palette = { argument } ersetzt die Farben, gib also keine Farbauswahl an
symbols-length = { argument } braucht ein Zeichen für jede der { $colors } Farben, hat aber { $count }

keys-missing = die Stifte fehlen; schreib eine Reihe als VERSUCH=SCHWARZ,WEISS, etwa 1122=1,0
keys-unknown = { $item } ist keine bekannte Schreibweise für einen Stift; gib die Stifte als SCHWARZ,WEISS an, etwa 1,2
keys-unclear = { $item } sagt nicht, wie viele Stifte schwarz und wie viele weiß sind; gib die Stifte als SCHWARZ,WEISS an, etwa 1,2
keys-too-many = { $black } schwarz und { $white } weiß sind mehr Stifte, als { $pegs } Stecker bekommen können
keys-marks = es gibt { $marks } Zeichen für { $pegs } Stecker

rows-at-row = Reihe { $number }: { $cause }
rows-at-line = Zeile { $number }: { $cause }
rows-no-guess = sie beginnt nicht mit einem Versuch; schreib jeden Hinweis in eine Zeile und # vor eine Bemerkung
rows-ambiguous = es ist unklar, wo der Versuch endet; setz = zwischen ihn und seine Stifte
rows-columns = { $item } sagt nicht, welche Spalte schwarz und welche weiß ist; benenne sie so oder setz # vor einen Titel
rows-cells = ihre Zellen passen nicht zur Kopfzeile
rows-commented = sie könnte eine Reihe in einer Überschrift oder ein Kommentar sein; entferne ihre #-Zeichen oder alle bis auf eines
rows-too-long = sie ist länger als { $most } Bytes
rows-renumbered = eine andere Reihe hat schon die Nummer { $turn }; gib die Reihen eines einzigen Spiels an
rows-too-many = ein Spiel hat höchstens { $most } Reihen

remedy-lock = Schloss mit { $pegs } Ziffern nehmen
remedy-pegs = { $pegs } Stecker aus { $choices } nehmen
remedy-ways = { $earlier } oder mit { $next }
