game-begun =
    { $repeats ->
        [yes] Le code a { $pegs } pions parmi { $letters }, qui peuvent se répéter.
       *[no] Le code a { $pegs } pions parmi { $letters }, sans répétition.
    }
game-row-earned =
    { TRAIT($earned, "amount") ->
        [none] { $guess } n’a obtenu { FORM($earned, "none") }.
       *[other] { $guess } a obtenu { $earned }.
    }
game-guesses-left =
    { $count ->
        [one] Il te reste { $count } essai.
       *[other] Il te reste { $count } essais.
    }
game-penalty = Ta pénalité est de { $penalty }.
game-penalty-of-limit = Ta pénalité est de { $penalty } sur { $limit }.
game-make-a-guess = Fais un essai.
game-guess-again = Essaie encore.
game-won =
    { $count ->
        [one] Tu as trouvé le code en { $count } essai.
       *[other] Tu as trouvé le code en { $count } essais.
    }
game-won-reward =
    { $count ->
        [one] Tu as trouvé le code en { $count } essai avec une pénalité de { $penalty }. Récompense : { $reward }.
       *[other] Tu as trouvé le code en { $count } essais avec une pénalité de { $penalty }. Récompense : { $reward }.
    }
game-score = Score : { $score }.
game-penalty-reached = Ta pénalité a atteint la limite de { $limit }.
game-round-over = La manche est terminée.
game-out-of-guesses = Tu n’as plus d’essais.
game-resigned = Tu as abandonné.
game-code-was = Le code était { $code }.
game-code-shows-later = Le code sera dévoilé à la fin de la manche.
game-solver-broke =
    { $count ->
        [one] L’ordinateur a trouvé ton code en { $count } essai.
       *[other] L’ordinateur a trouvé ton code en { $count } essais.
    }
game-held-out =
    { $count ->
        [one] Ton code a résisté à { $count } essai.
       *[other] Ton code a résisté à { $count } essais.
    }
game-points-earned =
    { $count ->
        [one] Tu gagnes { $count } point.
       *[other] Tu gagnes { $count } points.
    }
game-gaps-misfit = Il a des cases vides, et ses pions ne respectent pas la ligne { $row }.
game-puzzle-solved = Résolu : { $code } est le seul code qui respecte toutes les lignes.

advice-one-left = Il ne reste qu’un code : { $guess }.
advice-left = Il reste { $count } codes.
advice-try =
    { $could_win ->
        [yes] Essaie { $guess }, qui peut gagner.
       *[no] Essaie { $guess }, un coup de sonde : il ne peut pas gagner, mais il élimine des codes.
    }
advice-aim =
    { $strategy ->
       *[knuth] Il est choisi pour laisser le moins de codes dans le pire des cas.
        [most-parts] Il est choisi pour avoir le plus de réponses différentes.
        [entropy] Il est choisi pour donner le plus d’information.
        [expected-size] Il est choisi pour laisser le moins de codes en moyenne.
        [simple] C’est le premier code qui convient.
        [optimal] Il est choisi pour demander le moins d’essais en moyenne.
    }
advice-costs-score = Un indice retire { $cost } au score, mais ne coûte pas de tour.
advice-costs-penalty = Un indice ajoute { $cost } à la pénalité.
advice-conflict =
    { COUNT($rows) ->
        [1] Aucun code ne convient : la ligne { $rows } ne peut pas être vraie.
        [2] Aucun code ne convient : les lignes { $rows } ne peuvent pas être vraies toutes les deux.
       *[other] Aucun code ne convient : les lignes { $rows } ne peuvent pas être toutes vraies.
    }
advice-perhaps = La ligne { $row } a peut-être obtenu { $earned }.

hint-no-rows = Il n’y a pas encore de ligne, donc rien à déduire.
hint-all-shown = Les lignes précédentes révèlent déjà tout le code.
hint-none-found = Aucune déduction courte n’a été trouvée dans ces lignes.
hint-nothing-new =
    { $noun ->
       *[colour] La ligne { $row } n’établit rien de nouveau sur une case ou une couleur en particulier.
        [digit] La ligne { $row } n’établit rien de nouveau sur une case ou un chiffre en particulier.
        [symbol] La ligne { $row } n’établit rien de nouveau sur une case ou un symbole en particulier.
    }
