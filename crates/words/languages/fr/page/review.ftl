review-title = Analyse
review-unfinished = Une partie ne s’analyse qu’une fois terminée et, dans une salle, une fois sa manche finie.
review-outcome =
    { $status ->
       *[won]
            { $count ->
                [one] { $board } : victoire en { $count } essai
               *[other] { $board } : victoire en { $count } essais
            }
        [lost]
            { $count ->
                [one] { $board } : défaite après { $count } essai
               *[other] { $board } : défaite après { $count } essais
            }
        [resigned]
            { $count ->
                [one] { $board } : abandon après { $count } essai
               *[other] { $board } : abandon après { $count } essais
            }
        [solved]
            { $count ->
                [one] { $board } : l’ordinateur a trouvé en { $count } essai
               *[other] { $board } : l’ordinateur a trouvé en { $count } essais
            }
        [unsolved]
            { $count ->
                [one] { $board } : le code a résisté à { $count } essai
               *[other] { $board } : le code a résisté à { $count } essais
            }
    }
review-skill = Maîtrise
review-luck = Chance
review-lost = Essais perdus
review-secret = Code secret
review-figures = La maîtrise, de 0 à 100, compare chaque essai à celui qu’un indice aurait proposé. La chance dit si les réponses ont été favorables ; 50 est la normale.
review-figures-lost = Les essais perdus indiquent combien d’essais un choix demande de plus que le jeu parfait, en moyenne.
review-to-room = Retour à la salle
review-again = Rejouer
review-see-board = Voir le plateau
review-solver = Les essais de l’ordinateur
review-solver-note = Comment il joue face au même code.
review-chart = Codes encore possibles
review-chart-start = Début
review-chart-caption = Après chaque essai, sur une échelle en puissances de dix
review-chart-heard = Codes encore possibles au début et après chaque essai : { $figures }
review-turns = Essai par essai
review-guess = Essai { $number }
review-decisive = À partir d’ici, on pouvait connaître le code
review-details = Détails
review-details-heard = Détails de l’essai { $number }
review-shrink =
    { $count ->
        [one] { $before } → { $count } code
       *[other] { $before } → { $count } codes
    }
review-shrink-won =
    { $count ->
        [one] { $count } code → trouvé
       *[other] { $count } codes → trouvé
    }
review-yours = Le tien
review-best = Le meilleur
review-better = Mieux
review-left-by = Codes laissés par
review-average = Moyenne
review-worst = Au pire
review-could-know = Tu pouvais le savoir :
review-why = Voir pourquoi
review-why-heard = { review-why }, avant l’essai { $number }
review-grid = Voir la grille
review-grid-heard = { review-grid }, avant l’essai { $number }
