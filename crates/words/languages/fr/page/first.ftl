comma = {", "}
sentence-gap = {" "}
board-name =
    { $preset ->
        [classic] Classique
        [mini] Mini
        [unique] Unique
        [blanks] Vides
        [super] Super
        [grand] Grand
        [codebreaker] Code Breaker
        [deluxe] Deluxe
        [bulls] Taureaux et vaches
       *[custom] Personnalisé
    }
count-pegs =
    { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
count-colors =
    { $noun ->
       *[colour]
            { $count ->
                [one] { $count } couleur
               *[other] { $count } couleurs
            }
        [digit]
            { $count ->
                [one] { $count } chiffre
               *[other] { $count } chiffres
            }
        [symbol]
            { $count ->
                [one] { $count } symbole
               *[other] { $count } symboles
            }
    }
count-guesses =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
board-unlimited = essais illimités
board-penalty-limit = pénalité limitée à { $limit }
board-no-repeats = sans répétition
board-blanks = avec vides
board-hard = mode difficile
peg-name = { CAPITAL($label) }
keys-pegs =
    { $black ->
        [one]
            { $white ->
                [one] { $black } noire, { $white } blanche
               *[other] { $black } noire, { $white } blanches
            }
       *[other]
            { $white ->
                [one] { $black } noires, { $white } blanche
               *[other] { $black } noires, { $white } blanches
            }
    }
keys-none = aucune fiche
keys-bulls =
    { $black ->
        [one]
            { $white ->
                [one] { $black } taureau, { $white } vache
               *[other] { $black } taureau, { $white } vaches
            }
       *[other]
            { $white ->
                [one] { $black } taureaux, { $white } vache
               *[other] { $black } taureaux, { $white } vaches
            }
    }
keys-marks =
    { $mark ->
       *[black]
            { $count ->
                [one] { $count } coche verte
               *[other] { $count } coches vertes
            }
        [white]
            { $count ->
                [one] { $count } triangle jaune
               *[other] { $count } triangles jaunes
            }
        [wrong]
            { $count ->
                [one] { $count } croix rouge
               *[other] { $count } croix rouges
            }
        [empty]
            { $count ->
                [one] { $count } carré vide
               *[other] { $count } carrés vides
            }
    }
peg-gap = case vide
menu-label = Pages
menu-play = Jouer
menu-today = Du jour
menu-path = Parcours
menu-friends = Amis
menu-you = Toi
switch-language = Langue
switch-sound = Son et vibration
switch-dark = Thème sombre
window-title = { $heading } · Mastermind
sheet-title = Énigmes Mastermind
sheet-waiting = Création des énigmes…
refusal = { CAPITAL($reason) }.
away-server = Le serveur n’a pas répondu. Réessaie.
away-loading = Le jeu n’a pas fini de se charger. Réessaie.
connection-away = Le serveur est injoignable. Nouvelle tentative…
connection-loading = Le jeu se charge encore…
failure-title = Rien à afficher
failure-back = Retour au plateau
failure-again = Réessayer
no-such-page = Il n’y a pas de page à cette adresse.
no-such-game-here = Cette partie n’existe pas sur cet appareil.
daily-no-such-day = Il n’y a pas de code pour ce jour-là.
page-needs-server = Cette page demande un serveur, et ce site n’en a pas.
page-needs-login = Ce serveur n’accepte pas d’invités : on ne peut pas y jouer d’ici.
page-not-loaded = Le serveur est injoignable ou a été mis à jour : cette page n’a pas pu se charger. Rien n’est perdu.
site-account-deleted = Le compte « { $name } » a été supprimé, et ce navigateur l’a oublié.
site-logged-out-here = Ta session est fermée sur cet appareil. Le serveur n’a pas encore pu être prévenu ; il le sera dès que possible.
guess-unsent = Ton dernier essai n’a pas pu être envoyé. Il attend dans sa ligne.
guess-after-round = La manche s’est terminée avant l’arrivée de ton dernier essai : il n’a pas été joué.
guess-after-game = La partie s’est terminée avant l’arrivée de ton dernier essai : il n’a pas été joué.
game-moved-on = Cette partie a continué dans une autre fenêtre. Le plateau est maintenant à jour.
dialog-ok = OK
dialog-cancel = Annuler
dialog-dismiss = Fermer
name-anonymous = Anonyme
copy-share = Partager
copy-text = Texte à copier
copy-done = Copié
copy-done-aloud = Copié.
copy-blocked = La copie est bloquée ici. Le texte est sélectionné pour que tu le copies.
title-daily = Jour n° { $number }
title-match = À deux sur un appareil
title-room = Salle { $code }, manche { $round }
title-challenge = Défi
title-choose = Choisir un autre plateau
table-new-game = Nouvelle
table-hint = Indice
table-resign = Abandon
table-rules = Règles
standing-guess = Essai { $guess } sur { $total }
standing-over =
    { $status ->
       *[won] Gagné
        [lost] Perdu
        [resigned] Abandon
    }
standing-penalty = Pénalité { $penalty }
standing-penalty-of = Pénalité { $penalty } sur { $limit }
standing-hints =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
standing-debug = débogage
standing-device = sur cet appareil
standing-guest = en mode invité
rewards = Récompenses selon la pénalité
reward-name =
    { $reward ->
       *[gold] Or
        [silver] Argent
        [bronze] Bronze
        [finisher] Mention
    }
reward-up-to = jusqu’à { $limit }
reward-beyond = au-delà
reward-in-reach = { reward-name } jusqu’à { $limit }
rows = Lignes
row-active = Ligne { $row }, ton essai
row-played =
    { $verb ->
       *[see] Essai de la ligne { $row } : { $code }
        [copy] Copier la ligne { $row } : { $code }
        [explain] Expliquer la ligne { $row } : { $code }
        [edit] Modifier la ligne { $row } : { $code }
    }
row-earned = Ligne { $row } : { $keys }.
secret-shown = Code secret : { $code }
secret-hidden = Code secret : caché
table-submit = Valider
editor-notes = Notes
editor-show-code = Voir code
editor-clear-hole = Vider case
editor-clear-all = Tout vider
editor-palette =
    { $noun ->
       *[colour] Couleurs
        [digit] Chiffres
        [symbol] Symboles
    }
editor-hole =
    { $locked ->
        [yes] Case { $hole }, verrouillée : { $holds }
       *[other] Case { $hole } : { $holds }
    }
editor-no-peg = aucun pion
editor-hidden = un pion caché
editor-crossed = { $name }, barré
editor-crossing =
    { $crossed ->
        [yes] { $name } barré.
       *[other] { $name } rétabli.
    }
editor-locks =
    { $count ->
        [0] Cases verrouillées : aucune.
       *[other] Cases verrouillées : { $holes }.
    }
editor-row = { $code }.
editor-placed =
    { $count ->
        [one] { $count } placé sur { $total }.
       *[other] { $count } placés sur { $total }.
    }
editor-empty = La ligne est vide.
editor-needs-a-peg = Place d’abord au moins un pion.
editor-needs-all = Remplis d’abord toutes les cases.
editor-only-locked = Cette ligne n’a que tes pions verrouillés. Complète-la d’abord.
editor-notes-on =
    { $noun ->
       *[colour] Notes : touche un pion de ta ligne pour le verrouiller, ou une couleur pour la barrer.
        [digit] Notes : touche un pion de ta ligne pour le verrouiller, ou un chiffre pour le barrer.
        [symbol] Notes : touche un pion de ta ligne pour le verrouiller, ou un symbole pour le barrer.
    }
editor-notes-off = Notes désactivées. Tes verrous et tes croix restent.
opening-goal = Trouve le code secret.
opening-how = Touche ou glisse des pions dans la ligne.
opening-how-gaps = Touche ou glisse des pions. Cases vides permises.
opening-show-me = Montre-moi
meaning-black =
    { $count ->
        [one] { $count } bien placé
       *[other] { $count } bien placés
    }
meaning-white =
    { $count ->
        [one] { $count } mal placé
       *[other] { $count } mal placés
    }
meaning-none = Aucun de ces pions n’est dans le code.
coach-says = Coach :
table-hard-refuses = Le mode difficile refuse cet essai.
hint-question = Prendre un indice ?
hint-price =
    { $price ->
        [guess] Un indice compte comme un essai.
        [penalty] Un indice ajoute { $count } à ta pénalité.
       *[points]
            { $count ->
                [one] Un indice retire { $count } point à ton score.
               *[other] Un indice retire { $count } points à ton score.
            }
    }
hint-promise = Il te dit où regarder, puis ce qu’on en déduit, puis te propose un essai : tu t’arrêtes quand tu veux.
hint-promise-first = Il n’y a pas encore de ligne pour raisonner : il te donne donc un premier essai.
hint-reaches-limit = Cela fait { $penalty }, et la limite est de { $limit } : ton prochain essai doit être le bon, sinon la partie est perdue.
hint-yes = Voir l’indice
hint-show-step = Voir la déduction
hint-show-guess = Voir un essai
what-is-known = Ce qu’on sait
hint-only-code = Il ne reste qu’un code. Le voici :
hint-could-win = Il reste { $count } codes. Celui-ci peut gagner :
hint-probe = Il reste { $count } codes. Ce coup de sonde ne peut pas gagner, mais il en élimine :
hint-use = L’utiliser
resign-question = Abandonner cette partie ?
resign-cost = Le code secret est dévoilé et la partie ne rapporte rien.
result-won =
    { $count ->
        [one] Trouvé en { $count } essai !
       *[other] Trouvé en { $count } essais !
    }
result-lost = Tu n’as plus d’essais.
result-resigned = Partie abandonnée.
result-limit = Limite de pénalité atteinte.
result-round-ended = La manche s’est terminée avant.
result-code-was = Le code était { $code }.
result-code-later = Le code sera dévoilé à la fin de la manche.
result-points =
    { $count ->
        [one] { $count } point.
       *[other] { $count } points.
    }
result-unranked =
    { $count ->
        [one] { $count } point, hors classement.
       *[other] { $count } points, hors classement.
    }
result-medal =
    { $reward ->
       *[gold] Médaille d’or pour une pénalité de { $penalty }.
        [silver] Médaille d’argent pour une pénalité de { $penalty }.
        [bronze] Médaille de bronze pour une pénalité de { $penalty }.
        [finisher] Mention pour une pénalité de { $penalty }.
    }
result-streak =
    { $count ->
        [one] Série : { $count } jour.
       *[other] Série : { $count } jours.
    }
result-tap-row = Touche une ligne pour voir d’où viennent ses fiches.
result-again = Rejouer
result-review = Analyse
result-next-level = Niveau suivant
result-copy = Copier le résultat
result-attempts = Tentatives
result-room = La salle
result-path = Retour au parcours
daily-shared =
    { $hints ->
        [0] Mastermind du jour n° { $number } { $tally }
        [one] Mastermind du jour n° { $number } { $tally }, { $hints } indice
       *[other] Mastermind du jour n° { $number } { $tally }, { $hints } indices
    }
side-keys = Les fiches
side-marks = Les marques
side-how-many = Elles disent combien de pions, jamais lesquels.
legend-black = Noire
legend-bull = Taureau
legend-black-means =
    { $noun ->
       *[colour] Bonne couleur à la bonne place.
        [digit] Bon chiffre à la bonne place.
        [symbol] Bon symbole à la bonne place.
    }
legend-white = Blanche
legend-cow = Vache
legend-white-means =
    { $noun ->
       *[colour] Bonne couleur à la mauvaise place.
        [digit] Bon chiffre à la mauvaise place.
        [symbol] Bon symbole à la mauvaise place.
    }
legend-none = Pas de fiche
legend-cross = Croix rouge
legend-none-means = Un pion sans correspondance dans le code.
legend-check = Coche verte
legend-check-means =
    { $noun ->
       *[colour] Bonne couleur, bonne place, comme une fiche noire.
        [digit] Bon chiffre, bonne place, comme une fiche noire.
        [symbol] Bon symbole, bonne place, comme une fiche noire.
    }
legend-yield = Triangle jaune
legend-yield-means =
    { $noun ->
       *[colour] Bonne couleur, mauvaise place, comme une fiche blanche.
        [digit] Bon chiffre, mauvaise place, comme une fiche blanche.
        [symbol] Bon symbole, mauvaise place, comme une fiche blanche.
    }
legend-square = Carré vide
legend-square-means = Une case que tu as laissée vide.
side-options = Options
side-coach = Coach
side-coach-help = Intervient quand un essai néglige ce que tu pouvais savoir.
side-name = Nom pour le tableau des scores
side-name-help = Facultatif. Une partie le retient à son premier essai.
side-played-as = Cette partie est jouée sous le nom { $name }.
side-typing = Au clavier : les lettres ou les chiffres placent les pions, { $backspace } en retire un, { $enter } valide.
key-backspace = Retour arrière
key-enter = Entrée
