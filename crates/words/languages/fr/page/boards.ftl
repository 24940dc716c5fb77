boards-title = Plateaux
boards-lead = D’une partie éclair à une longue soirée. Chaque victoire propose le niveau suivant.
boards-level = Niveau { $number }
boards-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
boards-own = Ton propre plateau
boards-pegs = Pions
boards-colors = Couleurs
boards-guesses = Essais
boards-unlimited = Illimités
boards-penalty-limit = Limite de pénalité
boards-no-limit = Aucune
boards-which-colors = Choix des couleurs
boards-symbols = Symboles
boards-symbols-help = Facultatif. Des caractères à la place des couleurs, comme 0123456789.
boards-repeats = Répétitions
boards-repeats-help = Une couleur peut apparaître plusieurs fois.
boards-blanks = Vides
boards-blanks-help = Le vide est un symbole de plus, même dans le code secret.
boards-gaps = Essais incomplets
boards-gaps-help = Un essai peut laisser des cases vides.
boards-hard = Mode difficile
boards-hard-help = Chaque essai doit respecter toutes les fiches précédentes.
boards-possible =
    { $count ->
        [one] { $count } code possible
       *[other] { $count } codes possibles
    }
boards-factor = scores × { $factor }
boards-no-gaps-hard = L’option « Essais incomplets » est désactivée sur ce plateau : en mode difficile, chaque essai doit être un code possible.
boards-no-gaps-blanks = L’option « Essais incomplets » est désactivée sur ce plateau : avec les vides, une case vide est un symbole.
boards-bad-limit = La limite de pénalité doit être un nombre entier de { $least } à { $most }.
boards-bad-colors = Choisis de { $least } à { $most } couleurs.
boards-play = Jouer sur ce plateau
boards-make = Y créer un code
boards-race = Y faire la course
boards-match = Y jouer à tour de rôle
boards-assistant = Ouvrir dans l’assistant
