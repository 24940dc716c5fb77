sheet-title = Mastermind-Rätsel
sheet-task = Bei jedem Rätsel passt genau ein Code zu allen Reihen. Finde ihn.
sheet-repeats =
    { $noun ->
       *[colour] Farben dürfen sich darin wiederholen.
        [digit] Ziffern dürfen sich darin wiederholen.
        [symbol] Symbole dürfen sich darin wiederholen.
    }
sheet-no-repeats =
    { $noun ->
       *[colour] Keine Farbe kommt darin doppelt vor.
        [digit] Keine Ziffer kommt darin doppelt vor.
        [symbol] Kein Symbol kommt darin doppelt vor.
    }
sheet-use-grid = Streiche in der Tabelle, was in einem Loch nicht sein kann.
sheet-key = { $key }: { $meaning }.
sheet-black =
    { $style ->
       *[pegs] schwarz
        [bulls] Bulle
        [marks] Haken
    }
sheet-white =
    { $style ->
       *[pegs] weiß
        [bulls] Kuh
        [marks] Dreieck
    }
sheet-in-place =
    { $noun ->
       *[colour] richtige Farbe im richtigen Loch
        [digit] richtige Ziffer im richtigen Loch
        [symbol] richtiges Symbol im richtigen Loch
    }
sheet-out-of-place =
    { $noun ->
       *[colour] richtige Farbe im falschen Loch
        [digit] richtige Ziffer im falschen Loch
        [symbol] richtiges Symbol im falschen Loch
    }
sheet-never-which = Welches Loch, sagen sie nie.
sheet-pegs =
    { $noun ->
       *[colour] Die Farben: { $pegs }.
        [digit] Die Ziffern: { $pegs }.
        [symbol] Die Symbole: { $pegs }.
    }
sheet-peg = { $letter }{"\u00A0"}{ $peg }
sheet-puzzle = Rätsel { $number }
sheet-source = { $kind } · Startwert { $seed }
sheet-holes = Loch
sheet-hole = Loch { $hole }
sheet-row = Reihe { $row }
sheet-code = Code
sheet-no-keys = nichts
sheet-answers = Lösungen
sheet-answer = Rätsel { $number }: { $code }
