assistant-title = Assistent
assistant-type = Gib die Stifte als SCHWARZ,WEISS ein, einen eigenen Versuch als VERSUCH=SCHWARZ,WEISS oder { $help } für Hilfe.
assistant-prompt = Stifte für { $guess }:
assistant-prompt-fix = Gib { $undo } ein oder korrigiere eine Reihe, etwa mit { $example }:
assistant-prompt-edit = Gib { $undo } ein oder korrigiere eine Reihe mit { $edit }:
assistant-any-guess = VERSUCH
assistant-does-key-pegs = der Vorschlag bekam 1 schwarz und 2 weiß; ebenso 1A2B, +-- und ●○○
assistant-does-row = du hast etwas anderes gespielt
assistant-does-edit = die Stifte von Reihe 3 korrigieren
assistant-does-edit-row = die ganze Reihe 3 korrigieren
assistant-does-why = Schritt für Schritt beweisen, was die Reihen zeigen
assistant-does-undo = die letzte Reihe oder Korrektur zurücknehmen
assistant-solved =
    { $count ->
        [one] Gelöst in { $count } Versuch.
       *[other] Gelöst in { $count } Versuchen.
    }
assistant-some-codes = Darunter: { $codes }.
assistant-all-codes = Es sind: { $codes }.
assistant-fix =
    { $count ->
        [one] Hätte Reihe { $row } stattdessen { $earned } bekommen, bliebe { $count } Code.
       *[other] Hätte Reihe { $row } stattdessen { $earned } bekommen, blieben { $count } Codes.
    }
assistant-budget = Hier war der erlaubte Aufwand erschöpft; die Reihen zeigen vielleicht noch mehr.
assistant-codes-left = { $count } Codes sind übrig.
assistant-skipped =
    { $more ->
        [yes] Diese Zeilen wurden nicht als Reihen gelesen: { $lines } und weitere.
       *[no] Diese Zeilen wurden nicht als Reihen gelesen: { $lines }.
    }
assistant-no-code = kein Code passt zu diesen Stiften
assistant-no-rows = gib die Reihen an, die erklärt werden sollen, etwa RROO=1,0 RYGG=0,2, oder --file
assistant-nothing-to-undo = es gibt nichts zurückzunehmen
assistant-no-new-row = das ist keine neue Reihe
assistant-edit-form = gib die Reihe und ihre Stifte an, etwa edit 1 2,0
assistant-no-row = es gibt keine Reihe { $row }
assistant-mend-first = kein Code passt; nimm zuerst mit { $undo } eine Reihe zurück oder korrigiere sie mit { $edit }
assistant-or-row = { $reason }, oder eine ganze Reihe als VERSUCH=SCHWARZ,WEISS
assistant-other-board = { $reason }. Lesbar ist es mit { $flags }
assistant-cannot-read = { $file } lässt sich nicht lesen: { $reason }
assistant-cannot-read-input = die Standardeingabe lässt sich nicht lesen: { $reason }
assistant-file-too-long = sie ist größer als 1 MiB
assistant-file-not-text = sie ist kein Text in UTF-8 oder in UTF-16 mit Byte-Order-Mark
