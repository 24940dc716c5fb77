sitting-title-level =
    { $level ->
       *[easy] leichtes Rätsel
        [medium] mittleres Rätsel
        [hard] schweres Rätsel
    }
sitting-title-seed = Startwert { $seed }
sitting-title-stage = Etappe { $stage } von { $stages }
sitting-title-puzzle = Rätsel { $number } von { $count }
sitting-title-run = Endlosmodus · Rätsel { $number } · noch { $left } Fehler
sitting-one-fits = Genau ein Code passt zu diesen Reihen.
sitting-type = Gib den Code ein.
sitting-type-or-why = Gib den Code ein oder { $why } für den nächsten Schritt.
sitting-type-or-skip = Gib den Code ein, { $why } für den nächsten Schritt oder { $skip }, um diese Etappe abzukürzen.
sitting-type-or-help = Gib den Code ein oder { $help } für Hilfe.
sitting-prompt = Der Code:
sitting-no-help = Im Endlosmodus gibt es keine Hilfe.
sitting-ask-another = Noch ein Rätsel?
sitting-does-why = den nächsten Denkschritt zeigen, mit der Tabelle des Bekannten
sitting-does-skip = das letzte Rätsel dieser Etappe versuchen: Drei Sterne dort schließen sie ab
sitting-does-answer = aufgeben und den Rest des Weges sehen
walk-idea = { $title }.
walk-stars = Du hast { $stars } von { $most } Sternen.
walk-stage-done = Etappe { $stage } ist geschafft.
walk-ask-go-on = Weiter?
walk-to-go-on = So geht es weiter:
walk-game = Ein ganzes Spiel schließt diesen Teil des Pfads ab. Mit { $resign } geht es ohne weiter.
walk-ends = Hier endet der Pfad. Im Endlosmodus werden die Rätsel schwerer, bis zum dritten Fehler.
walk-run-over =
    { $solved ->
        [one] Der Lauf ist nach { $solved } Rätsel vorbei. Dein Rekord ist { $best }.
       *[other] Der Lauf ist nach { $solved } Rätseln vorbei. Dein Rekord ist { $best }.
    }
walk-own-boards = der Pfad hat eigene Bretter; gib zu --path keine Brettoptionen an
printing-not-pdf = ein Rätselblatt ist HTML; nenne es .html und drucke es im Browser
printing-cannot-write = { $file } lässt sich nicht schreiben: { $reason }
printing-wrote = { $count } Rätsel geschrieben. Öffne die Datei zum Drucken im Browser.
