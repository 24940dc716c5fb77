proof-fact = { CAPITAL($facts) }.
proof-so = Donc { $facts }.
proof-but = Mais { $facts }.
proof-that-means = Par conséquent, { $facts }.
proof-because = { CAPITAL($facts) }, donc { $result }.
proof-leaves = Il ne reste que { $fillings }.
proof-leaves-no-hole =
    { $also ->
        [yes] Et il ne reste plus aucune case pour { FORM($filling, "the") }.
       *[no] Il ne reste aucune case pour { FORM($filling, "the") }.
    }

proof-earned = La ligne { $row } a obtenu { $keys }.
proof-earned-just = La ligne { $row } a obtenu seulement { $keys }.
proof-earned-none = La ligne { $row } n’a obtenu { FORM($keys, "none") }.
proof-earned-none-so = La ligne { $row } n’a obtenu { FORM($keys, "none") }, donc { $facts }.
proof-none-in-place = La ligne { $row } n’a obtenu { FORM($keys, "none") }, donc aucun de ses { proof-piece }s n’est bien placé.
proof-all-match = La ligne { $row } a obtenu { $keys }, donc le code contient exactement les mêmes { proof-piece }s dans un autre ordre : { $pegs }.
proof-one-for-each = La ligne { $row } a obtenu { $keys }, soit autant qu’elle a de { proof-piece }s.
proof-tried = La ligne { $row } contient { $pegs }, et a obtenu { $keys }.
proof-tried-in-vain = La ligne { $row } contient { $pegs }, mais a obtenu seulement { $keys }.

proof-are-for = C’est pour { $pegs }.
proof-no-other-in-place = Donc aucun de ses autres { proof-piece }s n’est bien placé.
proof-are-for-known =
    { $size ->
        [one] C’est pour { $pegs }, dont on sait qu’il est dans le code.
       *[other] C’est pour { $pegs }, dont on sait qu’ils sont dans le code.
    }
proof-some-are-for-known =
    { $count ->
        [one] Sur ce total, il y en a { $count } pour { $pegs }, dont on sait qu’il est dans le code.
       *[other] Sur ce total, il y en a { $count } pour { $pegs }, dont on sait qu’ils sont dans le code.
    }
proof-leaves-only = Il en reste seulement { $count } à expliquer, donc { $facts }.
proof-must-be-for = { CAPITAL($facts) }, donc la ligne a forcément obtenu ce résultat grâce à { $pegs }.
proof-but-holes-not = { CAPITAL($facts) }, mais pas { $holes }.
proof-but-not-in = { CAPITAL($facts) }, mais pas dans { FORM($holes, "none") }.
proof-come-from =
    { $size ->
        [one] { CAPITAL($facts) }, donc { $keys } ne peut venir que { FORM($holes, "of") }.
       *[other] { CAPITAL($facts) }, donc { $keys } ne peuvent venir que { FORM($holes, "of") }.
    }
proof-whites-are-for =
    { $size ->
        [one] Donc, à la ligne { $row }, { $keys } est pour { $pegs }.
       *[other] Donc, à la ligne { $row }, { $keys } sont pour { $pegs }.
    }
proof-explains = Cela explique { $keys }, donc { $facts }.
proof-must-be-black =
    { $size ->
        [one] { CAPITAL($facts) }, donc { $pegs } a rapporté quelque chose : forcément { $keys }.
       *[other] { CAPITAL($facts) }, donc { $pegs } ont rapporté quelque chose : forcément { $keys }.
    }
proof-if-not-in-place =
    { $size ->
        [one] { CAPITAL($facts) }, donc la ligne aurait obtenu { $keys } si { $pegs } n’était pas bien placé.
       *[other] { CAPITAL($facts) }, donc la ligne aurait obtenu { $keys } si { $pegs } n’étaient pas bien placés.
    }
proof-some-in-place =
    { $count ->
        [one] { CAPITAL($facts) }, donc au moins { proof-number } des { $noun } de la ligne est bien placé.
       *[other] { CAPITAL($facts) }, donc au moins { proof-number } des { $noun } de la ligne sont bien placés.
    }
proof-scarce =
    { $count ->
        [0] { CAPITAL($facts) }, donc les { $noun } de la ligne ne rapportent { FORM($keys, "none") }.
       *[other] { CAPITAL($facts) }, donc les { $noun } de la ligne rapportent au plus { $keys }.
    }
proof-reach-only-if = La ligne ne peut atteindre { $count } que si { $facts }.

proof-would-earn = { CAPITAL($facts) }, donc la ligne { $row } obtiendrait { $keys }.
proof-would-earn-for = La ligne { $row } obtiendrait alors { $keys }, pour { $pegs }.
proof-but-earned =
    { $count ->
        [0] Mais elle n’a obtenu { FORM($keys, "none") }.
       *[other] Mais elle a obtenu seulement { $keys }.
    }
proof-but-could-earn =
    { $count ->
        [0] Mais { $facts }, donc la ligne ne pourrait obtenir { FORM($keys, "none") }.
       *[other] Mais { $facts }, donc la ligne pourrait obtenir au plus { $keys }.
    }
proof-would-make = Mais cela ferait { $keys }.
proof-in-all =
    { $count ->
        [0] En tout, la ligne ne pourrait donc obtenir { FORM($keys, "none") }.
       *[other] En tout, la ligne pourrait donc obtenir au plus { $keys }.
    }
proof-lone-white = Mais avec { $pegs } à la bonne place, le dernier n’a aucune autre case où aller.

proof-differ = Les lignes { $first } et { $second } ne diffèrent que par { $holes }, et { $lead }.
proof-same-guess = Les lignes { $first } et { $second } sont identiques, et pourtant { $lead }.
proof-neither = Donc aucune des deux n’est juste à cet endroit : { $facts }.
proof-gives = { CAPITAL($facts) }, ce qui rapporte { $keys } à la ligne { $row }.
proof-gets-none = { CAPITAL($facts) }, donc la ligne { $row } n’obtient { FORM($keys, "none") } dans { FORM($holes, "none") }.
proof-fall-short = Si { $holes } rapportait { $keys } à la ligne { $other }, elle n’en rapporterait pas à la ligne { $row }, qui n’en aurait alors pas assez.
proof-no-more =
    { $more ->
        [yes] Donc la ligne { $row } ne peut pas en obtenir davantage dans ces cases : { $facts }.
       *[no] Donc la ligne { $row } ne peut obtenir { FORM($keys, "none") } dans ces cases : { $facts }.
    }
proof-make-up = Pour combler l’écart, la ligne { $row } doit être juste dans { $holes } : { $facts }.
proof-make-up-alone = Pour combler l’écart, la ligne { $row } doit être juste dans { $holes }, et la ligne { $other } dans aucune des autres : { $facts }.
proof-no-hole-to-make-up = Il ne reste donc aucune case à la ligne { $row } pour combler l’écart.
proof-cannot-make-up = Impossible de combler l’écart avec { $holes }.

proof-same-pegs = Les lignes { $first } et { $second } ont les mêmes { proof-piece }s, et pourtant { $lead }.
proof-share = Les lignes { $first } et { $second } ont en commun { $pegs }.
proof-also-has = La ligne { $row } contient aussi { $pegs }.
proof-does-not-add-up = Le compte n’y est pas.

proof-between-them = À elles deux, les lignes { $first } et { $second } ont obtenu { $keys }.
proof-nothing-in-common = Elles n’ont { proof-no-kind } en commun.
proof-nothing-counts-twice = Rien ne compte dans les deux lignes à la fois, car { $facts }.
proof-can-count-twice =
    { $size ->
        [one] Seul { $pegs } peut compter dans les deux lignes.
       *[other] Seuls { $pegs } peuvent compter dans les deux lignes.
    }
proof-must-count-twice =
    { $size ->
        [one] { CAPITAL($pegs) } compte forcément dans les deux lignes.
       *[other] { CAPITAL($pegs) } comptent forcément dans les deux lignes.
    }
proof-account-for-all = Elles couvrent donc tout le code : il ne contient rien qui manque aux deux lignes à la fois.
proof-account-for =
    { $count ->
        [one] Elles couvrent donc { $pegs } du code : il en reste au plus { proof-number } qui manque aux deux lignes à la fois.
       *[other] Elles couvrent donc { $pegs } du code : il en reste au plus { proof-number } qui manquent aux deux lignes à la fois.
    }
proof-too-many-pegs = Il faudrait { $pegs }, mais le code en a seulement { proof-number }.
proof-neither-right = Aucune des deux ne peut être juste dans { FORM($holes, "none") }.
proof-both-right = Elles ne peuvent être justes toutes les deux que dans { $holes }.
proof-differ-everywhere =
    { $others ->
        [yes] Elles diffèrent dans toutes les autres cases, donc chaque case rapporte au plus { $keys }.
       *[no] Elles diffèrent dans toutes les cases, donc chaque case rapporte au plus { $keys }.
    }
proof-every-hole-gives =
    { $others ->
        [yes] Pour atteindre { $count }, chacune des autres cases doit rapporter le maximum : { $facts }.
       *[no] Pour atteindre { $count }, chaque case doit rapporter le maximum : { $facts }.
    }
proof-both-needed = Si elles n’y sont pas justes toutes les deux, elles ne peuvent pas atteindre { $count }.
proof-could-earn-between-them =
    { $count ->
        [0] Elles ne pourraient donc obtenir { FORM($keys, "none") }.
       *[other] Elles pourraient donc obtenir au plus { $keys }.
    }

proof-missed =
    { TRAIT($keys, "amount") ->
        [none] La ligne { $row } n’a obtenu { FORM($keys, "none") }, donc il lui manque { $pegs } du code.
       *[other] La ligne { $row } a obtenu { $keys }, donc il lui manque { $pegs } du code.
    }
proof-both-missed =
    { $size ->
        [one] Donc { $pegs } du code manque aux deux lignes à la fois.
       *[other] Donc { $pegs } du code manquent aux deux lignes à la fois.
    }
proof-know-which =
    { $size ->
        [one] On sait lequel : { $pegs }.
       *[other] On sait lesquels : { $pegs }.
    }
proof-know-some = On en connaît { proof-number } : { $pegs }.
proof-know-too-many = Mais on en connaît { proof-number } : { $pegs }.
proof-missed-can-only-be = Pour { proof-those }, il reste seulement { $filling }.
proof-left-apart-from = À part les { $noun }, il reste seulement { $pegs } pour { proof-those }.
proof-nothing-left-to-be = Mais il ne reste aucune possibilité pour { proof-those }.

proof-found =
    { $size ->
        [one] Le code contient seulement { $pegs }, et on l’a trouvé dans { $holes }.
       *[other] Le code contient seulement { $pegs }, et on les a trouvés dans { $holes }.
    }
proof-no-other-hole = Donc aucune autre case ne contient { FORM($filling, "none") }.
proof-all-ruled-out =
    { $kind ->
       *[colour] Mais toutes les couleurs sont exclues pour { $holes }.
        [digit] Mais tous les chiffres sont exclus pour { $holes }.
        [symbol] Mais tous les symboles sont exclus pour { $holes }.
    }
proof-nothing-left = Il ne reste donc rien pour { $holes }.
proof-little-room = Le code contient { $pegs }, ce qui laisse de la place pour seulement { proof-number } de plus.
proof-code-full = Le code contient { $pegs }. Cela fait { proof-number }, donc il ne contient rien d’autre.
proof-code-overfull = Mais le code contient { $pegs } : c’est trop pour { proof-number } cases.
proof-no-room =
    { $size ->
        [one] Mais le code contient { $pegs }, et il ne lui reste aucune case.
       *[other] Mais le code contient { $pegs }, et il ne leur reste aucune case.
    }
proof-any-further = Tout autre { $nouns } devrait aussi aller là.
proof-not-enough = Cela ne suffit pas pour remplir { proof-those-holes }.
proof-filled-only-if = On ne peut remplir { proof-those-holes } que si { $facts }.
proof-uses-all-up = Il faut tout utiliser pour remplir { proof-those-holes }, donc { $facts }.
proof-only-fit =
    { $case ->
       *[facts] Avec ce qui reste, un code ne respecte la ligne { $row } que si { $facts }.
        [row-fails] Avec ce qui reste, aucun code ne respecte la ligne { $row }.
        [holes-fail] Avec ce qui reste, on ne peut pas remplir toutes les cases.
    }

proof-suppose = Faisons une hypothèse : { $facts }.
proof-cannot-be =
    { $size ->
        [0] Donc { $holes } ne peut pas contenir { FORM($filling, "none") }.
        [1] Donc { $holes } ne peut pas contenir { FORM($filling, "none") } : cela contredirait la ligne { $first }.
       *[other] Donc { $holes } ne peut pas contenir { FORM($filling, "none") } : cela contredirait les lignes { $first } et { $second }.
    }
proof-supposed-wrongly = L’hypothèse était donc fausse, et { $facts }.

proof-so-no-code = Donc aucun code ne respecte ces lignes.
proof-counting-room = Vu la place qui reste, { $facts }.
proof-solved = Toutes les cases sont connues. Voici le code : { FORM($code, "name") }.
proof-no-code = Aucun code ne respecte ces lignes.
proof-code-is = Voici le code : { FORM($code, "name") }.
proof-nothing-known = Chaque { proof-kind } peut encore être dans n’importe quelle case.

proof-look-at-row = Regarde la ligne { $row }.
proof-compare-rows = Compare les lignes { $first } et { $second }.
proof-look-at-holes = Regarde quelles cases restent pour chaque { proof-kind }.
proof-try-hole = Essaie ce qui pourrait aller dans { $holes }, et vérifie si toutes les lignes sont encore respectées.
proof-try-count = Cherche combien de { $noun } il pourrait y avoir, et vérifie si toutes les lignes sont encore respectées.

proof-no-puzzles =
    { $size ->
        [0] ce plateau n’a pas d’énigme de type { $asked }
       *[other] ce plateau n’a pas d’énigme de type { $asked } ; il propose { $available }
    }
proof-no-puzzle-for-seed =
    { $size ->
        [0] ce plateau n’a donné aucune énigme de type { $asked } avec cette graine, mais une autre peut convenir
       *[other] ce plateau n’a donné aucune énigme de type { $asked } avec cette graine, mais une autre peut convenir ; il propose { $available }
    }
proof-difficulty =
    { $level ->
        [easy] « facile »
        [medium] « moyen »
        [hard] « difficile »
       *[other] « { label-lesson } »
    }
