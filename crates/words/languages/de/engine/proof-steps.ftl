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
proof-one-for-each = Reihe { $row } bekam { $keys }, also ging { proof-none-of } ihrer { proof-pieces-noun } leer aus.
proof-tried = Reihe { $row } hat { $pegs } und bekam { $keys }.
proof-tried-in-vain = Reihe { $row } hat { $pegs }, bekam aber nur { $keys }.

# The $size key pegs just named, as a pronoun in the accusative.
proof-them =
    { $size ->
        [one]
            { TRAIT($keys, "gender") ->
                [masculine] Den
                [feminine] Die
               *[other] Das
            }
       *[other] Die
    }
# One peg of the row, in the nominative.
proof-that-peg =
    { TRAIT($pegs, "gender") ->
        [masculine] der
        [feminine] die
       *[other] das
    }
proof-are-for = { proof-them } gab es für { $pegs }.
proof-no-other-in-place = Also ist { proof-none-of } ihrer anderen { proof-pieces-noun } am richtigen Platz.
proof-are-for-known =
    { $size ->
        [one] { proof-them } gab es für { $pegs }, denn { proof-that-peg } ist sicher im Code.
       *[other] Die gab es für { $pegs }, denn die sind sicher im Code.
    }
proof-some-are-for-known =
    { $count ->
        [one] Davon gab es { $count } für { $pegs }, denn { proof-that-peg } ist sicher im Code.
       *[other] Davon gab es { $count } für { $pegs }, denn die sind sicher im Code.
    }
proof-leaves-only =
    { $count ->
        [one] Es bleibt nur { $count } übrig, also { proof-follows }.
       *[other] Es bleiben nur { $count } übrig, also { proof-follows }.
    }
proof-must-be-for =
    { $size ->
        [one] { CAPITAL($facts) }, also muss { FORM($keys, "the") } für { $pegs } sein.
       *[other] { CAPITAL($facts) }, also müssen { FORM($keys, "the") } für { $pegs } sein.
    }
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
proof-must-be-black =
    { $size ->
        [one] { CAPITAL($facts) }, also gab es etwas für { $pegs }, und das kann nur { FORM($keys, "subject") } sein.
       *[other] { CAPITAL($facts) }, also gab es etwas für { $pegs }, und das können nur { $keys } sein.
    }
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
        [0] Sie bekam aber { $keys }.
       *[other] Sie bekam aber nur { $count }.
    }
proof-but-could-earn = Aber { $facts }, also könnte die Reihe { proof-at-most } bekommen.
proof-would-make = Das ergäbe aber { $keys }.
proof-in-all = Insgesamt könnte die Reihe also { proof-at-most } bekommen.
proof-lone-white =
    { $kind ->
       *[colour] Hat die Reihe aber { $pegs } am richtigen Platz, bleibt für den letzten Stecker kein anderes Loch.
        [digit] Hat die Reihe aber { $pegs } am richtigen Platz, bleibt für die letzte Ziffer kein anderes Loch.
        [symbol] Hat die Reihe aber { $pegs } am richtigen Platz, bleibt für das letzte Symbol kein anderes Loch.
    }

proof-differ = Reihe { $first } und { $second } unterscheiden sich nur in { $holes }, und { $lead }.
proof-same-guess = Reihe { $first } und { $second } sind derselbe Versuch, aber { $lead }.
proof-neither = Also stimmt dort keine von beiden: { CAPITAL($facts) }.
proof-gives = { CAPITAL($facts) }, und das bringt für Reihe { $row } schon { $keys }.
proof-gets-none = { CAPITAL($facts) }, also bekommt Reihe { $row } aus { FORM($holes, "none") } { $keys }.
proof-fall-short = Bekäme Reihe { $other } aus { $holes } { $keys }, ginge Reihe { $row } dort leer aus und hätte zu wenig.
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
       *[colour] Die Reihen haben keine Farbe gemeinsam.
        [digit] Die Reihen haben keine Ziffer gemeinsam.
        [symbol] Die Reihen haben kein Symbol gemeinsam.
    }
proof-nothing-counts-twice = Nichts zählt in beiden Reihen, denn { $facts }.
proof-can-count-twice =
    { COUNT($pegs) ->
        [one] Nur { $pegs } kann in beiden Reihen zählen.
       *[other] Nur { $pegs } können in beiden Reihen zählen.
    }
proof-must-count-twice =
    { COUNT($pegs) ->
        [one] { CAPITAL($pegs) } muss in beiden Reihen zählen.
       *[other] { CAPITAL($pegs) } müssen in beiden Reihen zählen.
    }
proof-account-for-all = Also decken die Reihen den ganzen Code ab: Er enthält nichts, was beiden fehlt.
proof-account-for =
    { $count ->
        [one] Also decken die Reihen { $pegs } des Codes ab, und in beiden fehlt höchstens { proof-cardinal }.
       *[other] Also decken die Reihen { $pegs } des Codes ab, und in beiden fehlen höchstens { proof-cardinal }.
    }
proof-too-many-pegs = Dazu braucht es { $pegs }, aber der Code hat nur { proof-cardinal }.
proof-neither-right = In { FORM($holes, "none") } kann keine von beiden stimmen.
proof-both-right = Nur in { $holes } können beide stimmen.
proof-differ-everywhere =
    { $others ->
        [yes] Sie unterscheiden sich in jedem anderen Loch, also bringt jedes davon höchstens { $keys }.
       *[no] Sie unterscheiden sich in jedem Loch, also bringt jedes davon höchstens { $keys }.
    }
proof-every-hole-gives =
    { $others ->
        [yes] Um auf { $count } zu kommen, muss jedes andere Loch so viel bringen, wie es kann: { CAPITAL($facts) }.
       *[no] Um auf { $count } zu kommen, muss jedes Loch so viel bringen, wie es kann: { CAPITAL($facts) }.
    }
proof-both-needed = Auf { $count } kommen sie nur, wenn dort beide stimmen.
proof-could-earn-between-them = Also könnten die beiden zusammen { proof-at-most } bekommen.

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
proof-know-some = Davon kennen wir { proof-cardinal }: { $pegs }.
proof-know-too-many = Wir kennen aber schon { proof-cardinal }: { $pegs }.
proof-missed-can-only-be = Das kann nur { $filling } sein.
proof-left-apart-from =
    { COUNT($pegs) ->
        [one] Lässt man { $noun } beiseite, bleibt dafür nur { $pegs }.
       *[other] Lässt man { $noun } beiseite, bleiben dafür nur { $pegs }.
    }
proof-nothing-left-to-be = Dafür kommt aber nichts mehr infrage.

proof-found = Der Code enthält nur { $pegs }, und wir wissen schon, wo: in { $holes }.
proof-no-other-hole = Also ist in keinem anderen Loch { $filling }.
proof-all-ruled-out =
    { $kind ->
       *[colour] Für { $holes } ist aber jede Farbe ausgeschlossen.
        [digit] Für { $holes } ist aber jede Ziffer ausgeschlossen.
        [symbol] Für { $holes } ist aber jedes Symbol ausgeschlossen.
    }
proof-nothing-left = Also bleibt nichts für { $holes }.
proof-little-room = Der Code enthält { $pegs }, also ist nur noch Platz für { proof-cardinal } mehr.
proof-code-full = Der Code enthält { $pegs }. Das macht { proof-cardinal }, also enthält er sonst nichts.
proof-code-overfull = Der Code enthält aber { $pegs }, und das ist zu viel für { proof-cardinal } Löcher.
proof-no-room = Der Code enthält aber { $pegs }, und dafür bleibt kein Loch.
proof-any-further = Käme noch { FORM($nouns, "a") } dazu, wäre auch dafür nur dort Platz.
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
proof-counting-room = Wir zählen, wie viel Platz noch bleibt: { CAPITAL($facts) }.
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
