play-title-custom = Personnalisé
play-title-hard = difficile
play-title-unranked = non classée
play-title-maker = tu crées le code
play-code-has = Le code a { $pegs } pions, et { $repeats }.
play-goal-guesses =
    { $count ->
        [one] Tu as { $count } essai.
       *[other] Tu as { $count } essais.
    }
play-goal-penalty = Trouve-le avant que ta pénalité n’atteigne { $limit }.
play-goal-free = Fais autant d’essais que tu veux, mais garde une pénalité basse.
play-goal-blanks = Un point laisse une case vide.
play-goal-hard = Chaque essai doit respecter toutes les fiches précédentes.
play-type = Tape un essai, comme { $example }, ou { $why } (pourquoi), { $hint } (indice), { $resign } (abandonner), { $help } (aide) ou { $quit } (quitter).
play-debug = DÉBOGAGE : { $secret }
play-penalty = pénalité { $penalty }
play-prompt = Essai { $turn } sur { $limit } :
play-prompt-last = Essai { $turn } sur { $limit }, le dernier :
play-prompt-penalty = Essai { $turn }, pénalité { $penalty } :
play-prompt-penalty-limit = Essai { $turn }, pénalité { $penalty } sur { $limit } :
play-prompt-secret = Ton code secret :
play-hint = Indice :
play-coach = Coach :
play-hint-cost =
    { $unlimited ->
        [yes] Un indice ajoute { $cost } à la pénalité.
       *[no] Un indice retire { $cost } au score.
    }
play-why-for-steps = Retape { $why } pour voir ce que montrent les lignes, sans rien payer de plus.
play-why-for-guess = Retape { $why } pour avoir un essai, sans rien payer de plus.
play-too-much-work = Trouver ce que montrent ces lignes demande trop de calculs.
play-coach-is =
    { $on ->
        [yes] Le coach est activé.
       *[no] Le coach est désactivé.
    }
play-coach-failed = Le coach ne peut pas répondre : { $reason }.
play-help-type = Tape un essai, comme { $example }.
play-help-numbers = Les numéros marchent aussi.
play-help-keys = ↑ rappelle une ligne, et # commence un commentaire.
play-help-answer = La réponse ne dit jamais quelle case a rapporté quoi, et aucun pion ne compte deux fois.
play-help-rewards = Chaque marque sauf ✓ augmente la pénalité. Récompenses d’une victoire : { $rewards }.
play-help-reward = { $reward } jusqu’à { $penalty }
play-does-hint =
    { $unlimited ->
        [yes] compter les codes restants et proposer un essai ; ajoute { $cost } à la pénalité
       *[no] compter les codes restants et proposer un essai ; retire { $cost } au score
    }
play-does-why = le même indice par étapes : où regarder, la déduction suivante, l’essai
play-does-grid = le même indice, en grille de ce que chaque case peut encore contenir
play-does-coach = activer ou couper la remarque sur un essai qui néglige ce que tu savais
play-does-resign = abandonner et voir le code
play-does-quit = laisser la partie pour plus tard, comme Ctrl-C et Ctrl-D
play-no-command = « { $line } » n’est ni un essai ni une commande ; { $help } donne la liste des commandes.
play-other-board = Une partie lancée avec { $flags } l’accepte.
play-try-again = Réessaie ; cela n’a rien coûté.
play-gone-on = La partie a continué ailleurs, donc cet essai n’a pas été joué.
play-streak =
    { $days ->
        [one] Série quotidienne : { $days } jour.
       *[other] Série quotidienne : { $days } jours.
    }
play-best-streak =
    { $days ->
        [one] Ton record est de { $days } jour.
       *[other] Ton record est de { $days } jours.
    }
play-share =
    { $hints ->
        [0] Mastermind du jour n° { $number } { $result }
        [one] Mastermind du jour n° { $number } { $result }, { $hints } indice
       *[other] Mastermind du jour n° { $number } { $result }, { $hints } indices
    }
play-ask-review = Analyser tes essais ?
play-ask-another = Une autre partie ?
play-to-resume =
    { $named ->
        [yes] Partie enregistrée. Pour continuer, avec la même base de données :
       *[no] Partie enregistrée. Pour continuer :
    }
play-to-review =
    { $named ->
        [yes] Pour voir si tu as bien joué, avec la même base de données :
       *[no] Pour voir si tu as bien joué :
    }
play-was-not-saved = Cette partie n’a pas été enregistrée.
play-is-not-saved = Cette partie n’est pas enregistrée : { $reason }.
play-still-open = Ta dernière partie est encore en cours : --resume { $id }
play-keeps-board = une partie enregistrée garde son plateau ; ne donne aucune option de plateau avec --resume
play-is-over = cette partie est terminée ; mastermind games --status playing affiche celles qui sont en cours
play-maker-has = Ton code a { $pegs } pions, et { $repeats }. Tu gagnes un point par essai de l’ordinateur.
play-maker-code = ton code
match-player = Joueur { $number }
match-title = { $first } contre { $second }
match-sets = { $maker } choisit un code. { $breaker }, ne regarde pas.
match-unseen = Rien ne s’affiche quand tu tapes.
match-no-code = Ce n’est pas un code de ce plateau.
match-hand-over = Le code est caché. Passe la main à { $breaker }.
match-left = Cela reprend ce code seulement : le score du match n’est pas conservé.
match-earns =
    { $points ->
        [one] { $maker } gagne { $points } point.
       *[other] { $maker } gagne { $points } points.
    }
match-score = Score : { $first } { $first_points }, { $second } { $second_points }.
match-draw =
    { $points ->
        [one] Égalité, { $points } point partout.
       *[other] Égalité, { $points } points partout.
    }
match-wins =
    { $most ->
        [one] { $winner } gagne par { $most } point à { $least }.
       *[other] { $winner } gagne par { $most } points à { $least }.
    }
match-same-names = donne des noms différents aux deux joueurs
