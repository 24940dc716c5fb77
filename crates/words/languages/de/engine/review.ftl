lapse-repeats = Das wiederholt Reihe { $row }.
lapse-no-peg =
    { $kind ->
        [empty] keine Lücke
        [digit] keine { $peg }
       *[other] kein { $peg }
    }
lapse-a-peg =
    { $kind ->
        [empty] eine Lücke
        [digit] die { $peg }
       *[other] { $peg }
    }
lapse-earned-nothing = Reihe { $row } bekam { $earned }, also enthält der Code { $absent }.
lapse-had-all = Reihe { $row } hatte alle Stecker des Codes, also enthält der Code { $absent }.
lapse-no-blacks =
    { $style ->
       *[pegs] Reihe { $row } bekam keinen schwarzen Stift, also ist in Loch { $hole } { lapse-no-peg }.
        [bulls] Reihe { $row } bekam keinen Bullen, also ist in Loch { $hole } { lapse-no-peg }.
        [marks] Reihe { $row } bekam keinen Haken, also ist in Loch { $hole } { lapse-no-peg }.
    }
lapse-known-absent = Aus den früheren Reihen hättest du wissen können, dass der Code { $absent } enthält.
lapse-known-hole = Aus den früheren Reihen hättest du wissen können, dass in Loch { $hole } { lapse-a-peg } ist.
lapse-known-not-hole = Aus den früheren Reihen hättest du wissen können, dass in Loch { $hole } { lapse-no-peg } ist.
lapse-foregone = Die Antwort stand schon vorher fest und verriet daher nichts Neues.

verdict-last-code = Nur ein Code war übrig, und das war er.
verdict-win = Ein Sieg, obwohl noch { $count } Codes möglich waren.
verdict-perfect-guess = Ein perfekter Versuch: Keiner findet den Code im Schnitt früher.
verdict-perfect-probe = Ein perfekter Testzug: Er konnte nicht gewinnen, aber kein Versuch findet den Code im Schnitt früher.
verdict-good-probe = Ein guter Testzug: Er konnte nicht gewinnen, hat die übrigen Codes aber gut aufgeteilt.
verdict-best-full-row = Ein starker Versuch: Keine volle Reihe lässt im Schnitt weniger Codes übrig.
verdict-best = Ein starker Versuch: Keiner lässt im Schnitt weniger Codes übrig.
verdict-strong = Ein starker Versuch.
verdict-fair-probe = Ein ordentlicher Testzug.
verdict-fair = Ein ordentlicher Versuch.
verdict-weak = Ein schwacher Versuch.
verdict-only-possible = Nur { $better } war noch möglich.
verdict-could-have-won = Danach konnte nur ein Code übrig bleiben. Das gilt aber auch für { $better }, und dieser Versuch hätte sogar gewinnen können.
verdict-codes =
    { $count ->
        [one] { $count } Code
       *[other] { $count } Codes
    }
verdict-better-was-sure = Im Schnitt lässt er { $own } übrig, { $better } dagegen sicher höchstens einen.
verdict-better-leaves = Im Schnitt lässt er { $own } übrig, { $better } dagegen { $least }.
verdict-better-is-sooner = Im Schnitt findet { $better } den Code { $count } Versuche früher.
verdict-lucky =
    { $count ->
        [one] Glück gehabt: Die Antwort ließ nur { $count } Code übrig.
       *[other] Glück gehabt: Die Antwort ließ nur { $count } Codes übrig.
    }
verdict-penalty =
    { $penalty ->
        [one] Das gab { $penalty } Strafpunkt.
       *[other] Das gab { $penalty } Strafpunkte.
    }

headline-last-code = Der letzte mögliche Code!
headline-won = Das war der Code!
headline-best = Kein Versuch war besser.
headline-already-shown = Die Reihen zeigten den Code schon.
headline-foregone = Dieser Versuch konnte nichts Neues verraten.
headline-fair = Ein ordentlicher Versuch, aber es gab einen besseren.
headline-weak = Es gab einen viel besseren Versuch.

review-no-guess = Es gab keinen Versuch.
review-found-early = Der Code wurde gefunden, bevor die Stifte ihn festlegten.
review-played-at-once = Nach Versuch { $turn } stand der Code fest, und er wurde sofort gespielt.
review-known-after = Nach Versuch { $turn } stand der Code fest.
review-still-possible = Am Ende waren noch { $count } Codes möglich.
review-solver-needs =
    { $count ->
        [one] Der Computer braucht { $count } Versuch.
       *[other] Der Computer braucht { $count } Versuche.
    }
review-solver-fails =
    { $count ->
        [one] Der Computer knackt ihn nicht in { $count } Versuch.
       *[other] Der Computer knackt ihn nicht in { $count } Versuchen.
    }
