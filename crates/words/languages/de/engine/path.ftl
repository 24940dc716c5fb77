path-part =
    { $part ->
       *[first-steps] Erste Schritte
        [counting] Zählen
        [four-pegs] Vier Stecker
        [two-rows] Zwei Reihen zugleich
        [proofs] Lange Beweise
    }
path-stage =
    { $stage ->
       *[nothing] Nicht dabei
        [out-of-place] Falscher Platz
        [in-place] Richtiger Platz
        [grid] Die Tabelle
        [blacks-used] Verbraucht
        [all-there] Alle dabei
        [counting] Zähl mit
        [just-enough] Gerade genug
        [no-whites] Ohne weiße Stifte
        [nowhere-else] Sonst nirgends
        [four-pegs] Ein Loch mehr
        [missed] Was fehlt
        [what-is-left] Was bleibt
        [six-colors] Sechs Farben
        [one-change] Eine Änderung
        [no-change] Keine Änderung
        [trade] Farben tauschen
        [add-key-pegs] Reihen addieren
        [add-blacks] Schwarze addieren
        [two-rows] Alles zusammen
        [five-pegs] Fünf Stecker
        [suppose] Nimm mal an
        [dead-ends] Sackgassen
        [long-way] Der lange Weg
        [summit] Der Gipfel
    }
path-idea =
    { $stage ->
       *[nothing] Wenn eine Reihe keine Stifte bekommt, ist keine ihrer Farben im Code.
        [out-of-place] Ein weißer Stift heißt: richtige Farbe, falsches Loch. Ohne schwarzen Stift ist also kein Stecker am richtigen Platz.
        [in-place] Jeder schwarze Stift heißt: Ein Stecker ist am richtigen Platz. Welcher, sagt er nicht.
        [grid] Die Tabelle hat für jedes Loch eine Spalte mit den Farben, die dort noch sein können.
        [blacks-used] Du weißt, für welche Stecker eine Reihe ihre schwarzen Stifte bekam? Dann sind ihre anderen Stecker nicht am richtigen Platz.
        [all-there] Wenn jeder Stecker einer Reihe einen Stift bekommt, hat der Code genau diese Stecker.
        [counting] Schwarze und weiße Stifte zusammen zählen die Stecker einer Reihe, die im Code sind.
        [just-enough] Bleiben gerade genug Stecker für die Stifte einer Reihe, sind sie alle im Code.
        [no-whites] Hat eine Reihe keinen weißen Stift, hat jede ihrer Farben, die im Code ist, einen Stecker am richtigen Platz.
        [nowhere-else] Ist ein Stecker in einer Reihe ohne weißen Stift nicht am richtigen Platz, kann seine Farbe nur dort sein, wo die Reihe sie noch einmal hat.
        [missed] Für jeden Stift, der einer Reihe fehlt, fehlt ihr ein Stecker des Codes.
        [what-is-left] Die Stecker, die einer Reihe fehlen, müssen irgendetwas sein. Sieh nach, was für sie übrig ist.
        [one-change] Bekommen zwei Reihen verschieden viele schwarze Stifte, liegt das an den Löchern, in denen sie sich unterscheiden.
        [no-change] Unterscheiden sich zwei Reihen nur in einem Loch und bekommen gleich viele schwarze Stifte, sind dort beide falsch.
        [trade] Bekommen zwei Reihen verschieden viele Stifte, liegt das an den Steckern, die sie nicht gemeinsam haben.
        [add-key-pegs] Zwei Reihen ohne gemeinsame Farbe finden verschiedene Stecker des Codes. Du darfst ihre Stifte addieren.
        [add-blacks] Zwei Reihen, die sich in jedem Loch unterscheiden, stimmen nie beide im selben Loch. Du darfst ihre schwarzen Stifte addieren.
        [suppose] Kommst du nicht weiter, nimm etwas an und denk es zu Ende: Widerspricht es einer Reihe, ist es falsch.
    }
path-example =
    { $stage ->
       *[nothing] Es gibt kein Rot und kein Blau, also sind beide Stecker gelb.
        [out-of-place] In Loch 1 ist kein Rot und in Loch 2 kein Blau, also tauschen sie die Plätze.
        [in-place] Es gibt kein Rot, also ist der schwarze Stift für das Blau in Loch 2.
        [grid] Rot fällt für Loch 1 und 2 weg, Blau für Loch 3.
        [blacks-used] In Loch 1 ist Rot, dafür bekam Reihe 3 ihren einzigen schwarzen Stift. Also ist in Loch 2 kein Blau und in Loch 3 kein Rot.
        [all-there] Der Code enthält Rot, Blau und Gelb, aber kein Grün.
        [counting] Es gibt zweimal Grün. Das bringt beide Stifte von Reihe 2, also gibt es kein Gelb.
        [just-enough] Rot brachte nichts, also sind Blau und Gelb beide im Code.
        [no-whites] Es gibt ein Gelb, und Reihe 2 bekam dafür keinen weißen Stift. Also ist es in Loch 1.
        [nowhere-else] Nach Reihe 1 ist in Loch 1 kein Rot. Für Rot in einem anderen Loch bekäme Reihe 2 einen weißen Stift, also gibt es kein Rot.
        [missed] In Reihe 2 fehlt nur ein Stecker, und das ist der grüne. Also gibt es kein Gelb.
        [what-is-left] In Reihe 2 fehlen zwei Stecker, und nur Grün ist übrig. Also gibt es zweimal Grün.
        [one-change] Nur Loch 3 hat sich geändert, und das brachte einen schwarzen Stift. Also ist in Loch 3 Grün.
        [no-change] Loch 3 hat sich geändert, die schwarzen Stifte nicht. Also ist dort weder Grün noch Rot.
        [trade] Grün statt Gelb brachte einen Stift. Also gibt es Grün, aber kein Gelb.
        [add-key-pegs] Zwei und eins macht drei, das ist der ganze Code. Also gibt es kein Orange.
        [add-blacks] Drei schwarze Stifte füllen drei Löcher. Also ist in Loch 1 und 2 Rot oder Gelb, in Loch 3 Blau oder Grün.
        [suppose] Angenommen, in Loch 1 ist Rot. Nach Reihe 1 bleibt dann nur Rot, und Reihe 2 bekäme zwei schwarze Stifte. Also ist in Loch 1 kein Rot.
    }
