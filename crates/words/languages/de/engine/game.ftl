game-begun =
    { $repeats ->
        [yes] Der Code hat { $pegs } Stecker aus { $letters }, die sich wiederholen dürfen.
       *[no] Der Code hat { $pegs } Stecker aus { $letters }, die sich nie wiederholen.
    }
game-row-earned = { $guess } bekam { $earned }.
game-guesses-left =
    { $count ->
        [one] Du hast noch { $count } Versuch.
       *[other] Du hast noch { $count } Versuche.
    }
game-penalty =
    { $penalty ->
        [one] Du hast { $penalty } Strafpunkt.
       *[other] Du hast { $penalty } Strafpunkte.
    }
game-penalty-of-limit = Du hast { $penalty } von { $limit } Strafpunkten.
game-make-a-guess = Mach einen Versuch.
game-guess-again = Rate weiter.
game-won =
    { $count ->
        [one] Du hast den Code in { $count } Versuch geknackt.
       *[other] Du hast den Code in { $count } Versuchen geknackt.
    }
game-won-reward =
    { $count ->
        [one] Du hast den Code in { $count } Versuch geknackt. Strafpunkte: { $penalty }, Auszeichnung: { $reward }.
       *[other] Du hast den Code in { $count } Versuchen geknackt. Strafpunkte: { $penalty }, Auszeichnung: { $reward }.
    }
game-score = Punkte: { $score }.
game-penalty-reached = Deine Strafpunkte haben die Grenze von { $limit } erreicht.
game-round-over = Die Runde ist vorbei.
game-out-of-guesses = Du hast keinen Versuch mehr.
game-resigned = Du hast aufgegeben.
game-code-was = Der Code war { $code }.
game-code-shows-later = Der Code wird gezeigt, wenn die Runde vorbei ist.
game-solver-broke =
    { $count ->
        [one] Der Computer hat deinen Code in { $count } Versuch geknackt.
       *[other] Der Computer hat deinen Code in { $count } Versuchen geknackt.
    }
game-held-out =
    { $count ->
        [one] Dein Code hat { $count } Versuch überstanden.
       *[other] Dein Code hat { $count } Versuche überstanden.
    }
game-points-earned =
    { $count ->
        [one] Du bekommst { $count } Punkt.
       *[other] Du bekommst { $count } Punkte.
    }
game-gaps-misfit = Der Versuch hat leere Löcher, und seine Stecker passen nicht zu Reihe { $row }.
game-puzzle-solved = Gelöst: { $code } ist der einzige Code, der zu jeder Reihe passt.

advice-one-left = Nur ein Code ist übrig: { $guess }.
advice-left = { $count } Codes sind übrig.
advice-try =
    { $could_win ->
        [yes] Versuch es mit { $guess }, das könnte gewinnen.
       *[no] Versuch es mit { $guess } als Testzug: Er kann nicht gewinnen, grenzt aber ein.
    }
advice-aim =
    { $strategy ->
       *[knuth] Damit bleiben im schlimmsten Fall die wenigsten Codes übrig.
        [most-parts] Darauf gibt es die meisten verschiedenen Antworten.
        [entropy] Das bringt die meiste Information.
        [expected-size] Damit bleiben im Schnitt die wenigsten Codes übrig.
        [simple] Das ist der erste Code, der passt.
        [optimal] Damit braucht man im Schnitt die wenigsten Versuche.
    }
advice-costs-score =
    { $cost ->
        [one] Ein Tipp kostet { $cost } Punkt, aber keinen Versuch.
       *[other] Ein Tipp kostet { $cost } Punkte, aber keinen Versuch.
    }
advice-costs-penalty = Ein Tipp bringt { $cost } Strafpunkte.
advice-conflict =
    { COUNT($rows) ->
        [1] Kein Code passt: Reihe { $rows } kann nicht stimmen.
        [2] Kein Code passt: Reihe { $rows } können nicht beide stimmen.
       *[other] Kein Code passt: Reihe { $rows } können nicht alle stimmen.
    }
advice-perhaps = Vielleicht bekam Reihe { $row } eigentlich { $earned }.

hint-no-rows = Es gibt noch keine Reihen, also auch nichts zu folgern.
hint-all-shown = Die früheren Reihen zeigen schon den ganzen Code.
hint-none-found = In diesen Reihen ließ sich keine kurze Folgerung finden.
hint-nothing-new =
    { $noun ->
       *[colour] Reihe { $row } klärt nichts Neues über ein einzelnes Loch oder eine einzelne Farbe.
        [digit] Reihe { $row } klärt nichts Neues über ein einzelnes Loch oder eine einzelne Ziffer.
        [symbol] Reihe { $row } klärt nichts Neues über ein einzelnes Loch oder ein einzelnes Symbol.
    }
