lapse-repeats = Cet essai répète la ligne { $row }.
lapse-no-peg =
    { $kind ->
        [empty] aucune case vide
        [colour] aucun pion { $peg }
        [symbol] aucun « { $peg } »
       *[other] aucun { $peg }
    }
lapse-hole-is =
    { $kind ->
        [empty] est vide
        [colour] contient un pion { $peg }
        [symbol] contient un « { $peg } »
       *[other] contient un { $peg }
    }
lapse-hole-is-not =
    { $kind ->
        [empty] n’est pas vide
        [colour] ne contient pas de pion { $peg }
        [symbol] ne contient pas de « { $peg } »
       *[other] ne contient pas de { $peg }
    }
lapse-earned-nothing = La ligne { $row } n’a obtenu { FORM($earned, "none") }, donc le code ne contient { $absent }.
lapse-had-all = La ligne { $row } avait tous les pions du code, donc le code ne contient { $absent }.
lapse-no-blacks =
    { $style ->
       *[pegs] La ligne { $row } n’a obtenu aucune fiche noire, donc la case { $hole } { lapse-hole-is-not }.
        [bulls] La ligne { $row } n’a obtenu aucun taureau, donc la case { $hole } { lapse-hole-is-not }.
        [marks] La ligne { $row } n’a obtenu aucune coche, donc la case { $hole } { lapse-hole-is-not }.
    }
lapse-known-absent = Avec les lignes précédentes, tu pouvais savoir que le code ne contient { $absent }.
lapse-known-hole = Avec les lignes précédentes, tu pouvais savoir que la case { $hole } { lapse-hole-is }.
lapse-known-not-hole = Avec les lignes précédentes, tu pouvais savoir que la case { $hole } { lapse-hole-is-not }.
lapse-foregone = Sa réponse était connue d’avance, donc cet essai n’a rien apporté de nouveau.

verdict-last-code = Il ne restait qu’un code, et c’était celui-là.
verdict-win = Gagné, alors que { $count } codes étaient encore possibles.
verdict-perfect-guess = Un essai parfait : aucun ne trouve le code plus vite en moyenne.
verdict-perfect-probe = Un coup de sonde parfait : il ne pouvait pas gagner, mais aucun essai ne trouve le code plus vite en moyenne.
verdict-good-probe = Un bon coup de sonde : il ne pouvait pas gagner, mais il a bien départagé les codes restants.
verdict-best-full-row = Un très bon essai : aucune ligne complète ne laisse moins de codes en moyenne.
verdict-best = Un très bon essai : aucun ne laisse moins de codes en moyenne.
verdict-strong = Un très bon essai.
verdict-fair-probe = Un assez bon coup de sonde.
verdict-fair = Un assez bon essai.
verdict-weak = Un essai faible.
verdict-only-possible = Seul { $better } était encore possible.
verdict-could-have-won = Il laissait à coup sûr un seul code, mais { $better } aussi, et ce dernier pouvait en plus gagner.
verdict-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
verdict-better-was-sure = En moyenne, il laisse { $own }, alors que { $better } en laissait à coup sûr un au plus.
verdict-better-leaves = En moyenne, il laisse { $own }, et { $better } laisse { $least }.
verdict-better-is-sooner =
    { $count ->
        [one] En moyenne, { $better } trouve le code { $count } essai plus tôt.
       *[other] En moyenne, { $better } trouve le code { $count } essais plus tôt.
    }
verdict-lucky =
    { $count ->
        [one] Par chance, la réponse a laissé seulement { $count } code.
       *[other] Par chance, la réponse n’a laissé que { $count } codes.
    }
verdict-penalty = Il a ajouté { $penalty } à la pénalité.

headline-last-code = Le seul code qui restait !
headline-won = C’était le code !
headline-best = Aucun essai n’était meilleur.
headline-already-shown = Les lignes révélaient déjà le code.
headline-foregone = Cet essai ne pouvait rien t’apprendre de nouveau.
headline-fair = Un assez bon essai, mais il y avait mieux.
headline-weak = Il y avait un bien meilleur essai.

review-no-guess = Aucun essai n’a été joué.
review-found-early = Le code a été trouvé avant que les fiches ne le révèlent.
review-played-at-once = On pouvait connaître le code après l’essai { $turn }, et il a été joué aussitôt.
review-known-after = On pouvait connaître le code après l’essai { $turn }.
review-still-possible = { $count } codes étaient encore possibles à la fin.
review-solver-needs =
    { $count ->
        [one] Il faut { $count } essai à l’ordinateur.
       *[other] Il faut { $count } essais à l’ordinateur.
    }
review-solver-fails =
    { $count ->
        [one] L’ordinateur ne le trouve pas en { $count } essai.
       *[other] L’ordinateur ne le trouve pas en { $count } essais.
    }
