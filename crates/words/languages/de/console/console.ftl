console-title = Mastermind
console-typed = „{ $word }“
console-quoted = „{ $text }“
console-error = Fehler: { $reason }
console-sentence = { CAPITAL($reason) }.
console-question = { $question } [J/n]
console-yes = j ja
console-color = { $color }
console-hole = Loch { $hole }
console-daily = Tag Nr. { $number }, { $date }
console-repeats =
    { $noun ->
       *[colour] Farben dürfen sich wiederholen
        [digit] Ziffern dürfen sich wiederholen
        [symbol] Symbole dürfen sich wiederholen
    }
console-no-repeats =
    { $noun ->
       *[colour] keine Farbe kommt doppelt vor
        [digit] keine Ziffer kommt doppelt vor
        [symbol] kein Symbol kommt doppelt vor
    }
console-it-has = Er hat { $pegs } Stecker, und { $repeats }.
console-means-black =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] schwarz: richtige Farbe am richtigen Platz
                [digit] schwarz: richtige Ziffer am richtigen Platz
                [symbol] schwarz: richtiges Symbol am richtigen Platz
            }
        [bulls]
            { $noun ->
               *[colour] Bulle: richtige Farbe am richtigen Platz
                [digit] Bulle: richtige Ziffer am richtigen Platz
                [symbol] Bulle: richtiges Symbol am richtigen Platz
            }
        [marks]
            { $noun ->
               *[colour] Haken oder schwarz: richtige Farbe am richtigen Platz
                [digit] Haken oder schwarz: richtige Ziffer am richtigen Platz
                [symbol] Haken oder schwarz: richtiges Symbol am richtigen Platz
            }
    }
console-means-white =
    { $style ->
       *[pegs]
            { $noun ->
               *[colour] weiß: richtige Farbe am falschen Platz
                [digit] weiß: richtige Ziffer am falschen Platz
                [symbol] weiß: richtiges Symbol am falschen Platz
            }
        [bulls]
            { $noun ->
               *[colour] Kuh: richtige Farbe am falschen Platz
                [digit] Kuh: richtige Ziffer am falschen Platz
                [symbol] Kuh: richtiges Symbol am falschen Platz
            }
        [marks]
            { $noun ->
               *[colour] Dreieck oder weiß: richtige Farbe am falschen Platz
                [digit] Dreieck oder weiß: richtige Ziffer am falschen Platz
                [symbol] Dreieck oder weiß: richtiges Symbol am falschen Platz
            }
    }
console-means-square = ein leer gelassenes Loch
console-means-cross = ein Stecker, der zu nichts passt
console-does-board = die Reihen noch einmal zeigen
console-does-quit = beenden
console-cannot-open = die Datenbank { $location } lässt sich nicht öffnen: { $reason }
console-new-database = Unter { $location } gab es keine Datenbank, daher ist dies eine neue.
