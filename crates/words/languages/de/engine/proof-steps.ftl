# What follows "also": one clause with its verb first, or else any after a colon.
proof-follows =
    { COUNT($facts) ->
        [1]
            { TRAIT($facts, "inverts") ->
                [yes] { FORM($facts, "inverted") }
               *[other] gilt: { CAPITAL($facts) }
            }
       *[other] gilt: { CAPITAL($facts) }
    }
proof-fact = { CAPITAL($facts) }.
proof-so = Also { proof-follows }.
proof-but = Aber { $facts }.
proof-that-means = Das heißt, { $facts }.
proof-because =
    { COUNT($result) ->
        [1]
            { TRAIT($result, "inverts") ->
                [yes] { CAPITAL($facts) }, also { FORM($result, "inverted") }.
               *[other] { CAPITAL($facts) }, also gilt: { CAPITAL($result) }.
            }
       *[other] { CAPITAL($facts) }, also gilt: { CAPITAL($result) }.
    }
proof-leaves =
    { COUNT($fillings) ->
        [one] Damit bleibt nur { $fillings }.
       *[other] Damit bleiben nur { $fillings }.
    }
proof-leaves-no-hole =
    { $also ->
        [yes] Außerdem bleibt kein Loch für { $filling }.
       *[no] Damit bleibt kein Loch für { $filling }.
    }

proof-earned = Reihe { $row } bekam { $keys }.
proof-earned-just = Reihe { $row } bekam nur { $keys }.
proof-earned-none = Reihe { $row } bekam { $keys }.
proof-earned-none-so = Reihe { $row } bekam { $keys }, also { proof-follows }.
proof-none-in-place = Reihe { $row } bekam { $keys }, also ist { proof-none-of } ihrer { proof-pieces-noun } am richtigen Platz.
proof-all-match = Reihe { $row } bekam { $keys }, also hat der Code genau dieselben { proof-pieces-noun } in anderer Reihenfolge: { $pegs }.
proof-one-for-each =
    { $kind ->
       *[colour] Reihe { $row } bekam { $keys }, also für jeden ihrer { proof-pieces-noun } etwas.
        [digit] Reihe { $row } bekam { $keys }, also für jede ihrer { proof-pieces-noun } etwas.
        [symbol] Reihe { $row } bekam { $keys }, also für jedes ihrer { proof-pieces-noun } etwas.
    }
proof-tried = Reihe { $row } hat { $pegs } und bekam { $keys }.
proof-tried-in-vain = Reihe { $row } hat { $pegs }, bekam aber nur { $keys }.

proof-are-for = Das gab es für { $pegs }.
proof-no-other-in-place = Also ist { proof-none-of } ihrer anderen { proof-pieces-noun } am richtigen Platz.
proof-are-for-known = Das gab es für { $pegs }, denn so viel ist sicher im Code.
proof-some-are-for-known = Davon gab es { $count } für { $pegs }, denn so viel ist sicher im Code.
proof-leaves-only =
    { $count ->
        [one] Es bleibt nur { $count } übrig, also { proof-follows }.
       *[other] Es bleiben nur { $count } übrig, also { proof-follows }.
    }
proof-must-be-for = { CAPITAL($facts) }, also muss das für { $pegs } sein.
proof-but-holes-not = { CAPITAL($facts) }, in { $holes } aber nicht.
proof-but-not-in = { CAPITAL($facts) }, aber nicht in { $holes }.
proof-come-from =
    { TRAIT($keys, "number") ->
        [several] { CAPITAL($facts) }, also können { $keys } nur von { $holes } kommen.
       *[other] { CAPITAL($facts) }, also kann { $keys } nur von { $holes } kommen.
    }
proof-whites-are-for =
    { $size ->
        [one] In Reihe { $row } ist { $keys } also für { $pegs }.
       *[other] In Reihe { $row } sind { $keys } also für { $pegs }.
    }
proof-explains =
    { TRAIT($keys, "number") ->
        [several] Damit sind { $keys } erklärt, also { proof-follows }.
       *[other] Damit ist { $keys } erklärt, also { proof-follows }.
    }
proof-must-be-black = { CAPITAL($facts) }, also gab es für { $pegs } etwas, und zwar sicher { $keys }.
proof-if-not-in-place =
    { COUNT($pegs) ->
        [one] { CAPITAL($facts) }, also hätte die Reihe { $keys } bekommen, wenn { $pegs } nicht am richtigen Platz wäre.
       *[other] { CAPITAL($facts) }, also hätte die Reihe { $keys } bekommen, wenn { $pegs } nicht am richtigen Platz wären.
    }
proof-some-in-place =
    { $count ->
        [one]
            { TRAIT($noun, "weak") ->
                [feminine] { CAPITAL($facts) }, also ist mindestens eine der { FORM($noun, "weak") } in der Reihe am richtigen Platz.
               *[other] { CAPITAL($facts) }, also ist mindestens einer der { FORM($noun, "weak") } in der Reihe am richtigen Platz.
            }
       *[other] { CAPITAL($facts) }, also sind mindestens { proof-cardinal } der { FORM($noun, "weak") } in der Reihe am richtigen Platz.
    }
proof-scarce = { CAPITAL($facts) }, also bringen die { FORM($noun, "weak") } der Reihe { proof-at-most }.
proof-reach-only-if = Auf { $count } kommt die Reihe nur so: { CAPITAL($facts) }.

proof-would-earn = { CAPITAL($facts) }, also müsste Reihe { $row } schon { $keys } bekommen.
proof-would-earn-for = Dann bekäme Reihe { $row } schon { $keys }, nämlich für { $pegs }.
proof-but-earned =
    { $count ->
        [0] Davon bekam sie aber nichts.
       *[other] Sie bekam aber nur { $count }.
    }
proof-but-could-earn = Aber { $facts }, also könnte die Reihe davon { proof-at-most } bekommen.
proof-would-make = Das ergäbe aber { $keys }.
proof-in-all = Insgesamt könnte die Reihe davon also { proof-at-most } bekommen.
proof-lone-white =
    { $kind ->
       *[colour] Hat sie aber { $pegs } am richtigen Platz, bleibt für den letzten Stecker kein anderes Loch.
        [digit] Hat sie aber { $pegs } am richtigen Platz, bleibt für die letzte Ziffer kein anderes Loch.
        [symbol] Hat sie aber { $pegs } am richtigen Platz, bleibt für das letzte Symbol kein anderes Loch.
    }

proof-differ = Reihe { $first } und { $second } unterscheiden sich nur in { $holes }, und { $lead }.
proof-same-guess = Reihe { $first } und { $second } sind derselbe Versuch, aber { $lead }.
proof-neither = Also stimmt dort keine von beiden: { CAPITAL($facts) }.
proof-gives = { CAPITAL($facts) }, und das bringt für Reihe { $row } schon { $keys }.
proof-gets-none = { CAPITAL($facts) }, also bekommt Reihe { $row } aus { $holes } { $keys }.
proof-fall-short = Bekäme Reihe { $other } aus { $holes } { $keys }, ginge Reihe { $row } dort leer aus und käme nicht auf genug.
proof-no-more =
    { $more ->
        [yes] Also kann Reihe { $row } aus diesen Löchern nichts weiter bekommen: { CAPITAL($facts) }.
       *[no] Also kann Reihe { $row } aus diesen Löchern { $keys } bekommen: { CAPITAL($facts) }.
    }
proof-make-up = Damit das aufgeht, muss Reihe { $row } in { $holes } stimmen: { CAPITAL($facts) }.
proof-make-up-alone = Damit das aufgeht, muss Reihe { $row } in { $holes } stimmen und Reihe { $other } in keinem der anderen: { CAPITAL($facts) }.
proof-no-hole-to-make-up = Also bleibt für Reihe { $row } kein Loch, mit dem sie aufholen könnte.
proof-cannot-make-up = Mit { $holes } lässt sich das nicht aufholen.

proof-same-pegs = Reihe { $first } und { $second } haben dieselben { proof-pieces-noun }, aber { $lead }.
proof-share = Reihe { $first } und { $second } haben beide { $pegs }.
proof-also-has = Reihe { $row } hat außerdem { $pegs }.
proof-does-not-add-up = Das geht nicht auf.

proof-between-them = Reihe { $first } und { $second } bekamen zusammen { $keys }.
proof-nothing-in-common =
    { $kind ->
       *[colour] Sie haben keine Farbe gemeinsam.
        [digit] Sie haben keine Ziffer gemeinsam.
        [symbol] Sie haben kein Symbol gemeinsam.
    }
proof-nothing-counts-twice = Nichts zählt in beiden, denn { $facts }.
proof-can-count-twice =
    { COUNT($pegs) ->
        [one] In beiden zählen kann nur { $pegs }.
       *[other] In beiden zählen können nur { $pegs }.
    }
proof-must-count-twice =
    { COUNT($pegs) ->
        [one] { CAPITAL($pegs) } muss in beiden zählen.
       *[other] { CAPITAL($pegs) } müssen in beiden zählen.
    }
proof-account-for-all = Also decken sie den ganzen Code ab: Er enthält nichts, was beiden Reihen fehlt.
proof-account-for =
    { $count ->
        [one] Also decken sie { $pegs } des Codes ab, und in beiden Reihen fehlt höchstens { $count }.
       *[other] Also decken sie { $pegs } des Codes ab, und in beiden Reihen fehlen höchstens { $count }.
    }
proof-too-many-pegs = Dazu braucht es { $pegs }, aber der Code hat nur { proof-cardinal }.
proof-neither-right = In { $holes } kann keine von beiden stimmen.
proof-both-right = Nur in { $holes } können beide stimmen.
proof-differ-everywhere =
    { $others ->
        [yes] Sie unterscheiden sich in jedem anderen Loch, also bringt jedes höchstens { $keys }.
       *[no] Sie unterscheiden sich in jedem Loch, also bringt jedes höchstens { $keys }.
    }
proof-every-hole-gives =
    { $others ->
        [yes] Um auf { $count } zu kommen, muss jedes andere Loch so viel bringen, wie es kann: { CAPITAL($facts) }.
       *[no] Um auf { $count } zu kommen, muss jedes Loch so viel bringen, wie es kann: { CAPITAL($facts) }.
    }
proof-both-needed = Auf { $count } kommen sie nur, wenn dort beide stimmen.
proof-could-earn-between-them = Also könnten sie davon { proof-at-most } bekommen.

proof-missed =
    { TRAIT($pegs, "number") ->
        [one] Reihe { $row } bekam { $keys }, also fehlt ihr { FORM($pegs, "nominative") } des Codes.
       *[other] Reihe { $row } bekam { $keys }, also fehlen ihr { FORM($pegs, "nominative") } des Codes.
    }
proof-both-missed =
    { TRAIT($pegs, "number") ->
        [one] Also fehlt in beiden Reihen { FORM($pegs, "nominative") } des Codes.
       *[other] Also fehlen in beiden Reihen { FORM($pegs, "nominative") } des Codes.
    }
proof-know-which = Wir wissen, was fehlt: { $pegs }.
proof-know-some = Davon kennen wir { $count }: { $pegs }.
proof-know-too-many = Wir kennen aber schon { $count }: { $pegs }.
proof-missed-can-only-be = Das kann nur { $filling } sein.
proof-left-apart-from = Lässt man { $noun } beiseite, bleibt dafür nur { $pegs }.
proof-nothing-left-to-be = Dafür kommt aber nichts mehr infrage.

proof-found = Der Code enthält nur { $pegs }, und das haben wir in { $holes } gefunden.
proof-no-other-hole = Also ist in keinem anderen Loch { $filling }.
proof-all-ruled-out =
    { $kind ->
       *[colour] Für { $holes } ist aber jede Farbe ausgeschlossen.
        [digit] Für { $holes } ist aber jede Ziffer ausgeschlossen.
        [symbol] Für { $holes } ist aber jedes Symbol ausgeschlossen.
    }
proof-nothing-left = Also bleibt nichts für { $holes }.
proof-little-room = Der Code enthält { $pegs }, da ist nur noch Platz für { $count } mehr.
proof-code-full = Der Code enthält { $pegs }. Das macht { proof-cardinal }, also enthält er sonst nichts.
proof-code-overfull = Der Code enthält aber { $pegs }, und das ist zu viel für { proof-cardinal } Löcher.
proof-no-room = Der Code enthält aber { $pegs }, und dafür bleibt kein Loch.
proof-any-further = Käme noch einmal { $nouns } vor, müsste das auch dorthin.
proof-not-enough =
    { $size ->
        [one] Das reicht nicht, um dieses Loch zu füllen.
       *[other] Das reicht nicht, um diese Löcher zu füllen.
    }
proof-filled-only-if =
    { $size ->
        [one] Dieses Loch lässt sich nur so füllen: { CAPITAL($facts) }.
       *[other] Diese Löcher lassen sich nur so füllen: { CAPITAL($facts) }.
    }
proof-uses-all-up =
    { $size ->
        [one] Für dieses Loch wird all das gebraucht, also { proof-follows }.
       *[other] Für diese Löcher wird all das gebraucht, also { proof-follows }.
    }
proof-only-fit =
    { $case ->
       *[facts] Mit dem, was übrig ist, passt ein Code nur so zu Reihe { $row }: { CAPITAL($facts) }.
        [row-fails] Mit dem, was übrig ist, passt kein Code zu Reihe { $row }.
        [holes-fail] Mit dem, was übrig ist, lassen sich nicht alle Löcher füllen.
    }

proof-suppose = Angenommen, { $facts }.
proof-cannot-be =
    { $size ->
        [0] Also kann in { $holes } { FORM($filling, "none") } sein.
        [1] Also kann in { $holes } { FORM($filling, "none") } sein: Das würde Reihe { $first } widersprechen.
       *[other] Also kann in { $holes } { FORM($filling, "none") } sein: Das würde Reihe { $first } und { $second } widersprechen.
    }
proof-supposed-wrongly = Die Annahme war also falsch, und { $facts }.

proof-so-no-code = Also passt kein Code zu diesen Reihen.
proof-counting-room = Zählt man den restlichen Platz, dann { proof-follows }.
proof-solved = Jedes Loch ist bekannt: Der Code ist { FORM($code, "bare") }.
proof-no-code = Kein Code passt zu diesen Reihen.
proof-code-is = Der Code ist { FORM($code, "bare") }.
proof-nothing-known =
    { $kind ->
       *[colour] Jede Farbe kann noch in jedem Loch sein.
        [digit] Jede Ziffer kann noch in jedem Loch sein.
        [symbol] Jedes Symbol kann noch in jedem Loch sein.
    }

proof-look-at-row = Sieh dir Reihe { $row } an.
proof-compare-rows = Vergleiche Reihe { $first } und { $second }.
proof-look-at-holes =
    { $kind ->
       *[colour] Sieh nach, welche Löcher für jede Farbe übrig sind.
        [digit] Sieh nach, welche Löcher für jede Ziffer übrig sind.
        [symbol] Sieh nach, welche Löcher für jedes Symbol übrig sind.
    }
proof-try-hole = Probier aus, was in { $holes } sein könnte, und prüfe, ob noch jede Reihe passt.
proof-try-count = Probier aus, wie oft { $noun } vorkommen könnte, und prüfe, ob noch jede Reihe passt.

proof-no-puzzles =
    { $size ->
        [0] dieses Brett hat keine Rätsel der Art { $asked }
       *[other] dieses Brett hat keine Rätsel der Art { $asked }; es gibt { $available }
    }
proof-no-puzzle-for-seed =
    { $size ->
        [0] dieses Brett ergab für diesen Startwert kein Rätsel der Art { $asked }, für einen anderen vielleicht schon
       *[other] dieses Brett ergab für diesen Startwert kein Rätsel der Art { $asked }, für einen anderen vielleicht schon; es gibt { $available }
    }
proof-difficulty =
    { $level ->
        [easy] „leicht“
        [medium] „mittel“
        [hard] „schwer“
       *[other] „{ label-lesson }“
    }
