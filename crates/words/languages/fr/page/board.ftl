outcome =
    { $status ->
       *[playing]
            { $count ->
                [0] Pas commencée
                [one] En cours, { $count } essai
               *[other] En cours, { $count } essais
            }
        [won]
            { $count ->
                [one] Gagnée en { $count } essai
               *[other] Gagnée en { $count } essais
            }
        [lost]
            { $count ->
                [one] Perdue après { $count } essai
               *[other] Perdue après { $count } essais
            }
        [resigned]
            { $count ->
                [one] Abandon après { $count } essai
               *[other] Abandon après { $count } essais
            }
        [solved]
            { $count ->
                [one] L’ordinateur a trouvé en { $count } essai
               *[other] L’ordinateur a trouvé en { $count } essais
            }
        [unsolved]
            { $count ->
                [one] Le code a résisté à { $count } essai
               *[other] Le code a résisté à { $count } essais
            }
    }
dialog-close = Fermer
rules-dialog-text = Les règles
picker-board = Plateau
picker-other = Autres réglages
tabs-label = Sections
seal-label = compte
seal-title = Compte
link-copy = Copier le lien
link-unreachable = Les autres appareils ne peuvent pas encore joindre cet ordinateur.
link-unreachable-help = Connecte-le à leur réseau, arrête le serveur et relance-le avec cette commande. Rien ne sera perdu.
language-not-loaded = Cette langue n’est pas enregistrée sur cet appareil et n’a pas pu être téléchargée. Rien n’a changé.
language-loses = Ce navigateur n’enregistre pas tes parties : changer de langue risque de les effacer.
pairing-row = Ligne { $row }
pairing-code = Le code
pairing-guess = L’essai
pairing-keys = Fiches
pairing-code-is = Le code : { $code }.
pairing-black = Case { $hole }, { $name } : à la bonne place.
pairing-white = Case { $hole }, { $name } : va dans la case { $other }.
pairing-none = Case { $hole }, { $name } : sans correspondance.
replay-title = Au tour de l’ordinateur
replay-blind = L’ordinateur ne voit que les fiches, jamais ton code.
replay-answers = Les réponses
replay-skip = Aller à la fin
replay-solved =
    { $count ->
        [one] Trouvé en { $count } essai.
       *[other] Trouvé en { $count } essais.
    }
replay-held = Ton code a résisté !
replay-points =
    { $count ->
        [one] Le codeur gagne { $count } point.
       *[other] Le codeur gagne { $count } points.
    }
replay-another = Un autre code
replay-again = Revoir
walk-label = Raisonnement
walk-back = Retour
walk-next = Suivant
walk-from-start = Depuis le début
walk-step =
    { $kind ->
       *[grid] Étape { $step } sur { $total } · D’après la grille
        [one-row] Étape { $step } sur { $total } · Une ligne
        [two-rows] Étape { $step } sur { $total } · Deux lignes
        [assume] Étape { $step } sur { $total } · Hypothèse
        [suppose] Étape { $step } sur { $total } · Conclusion
        [impossible] Étape { $step } sur { $total } · Impossible
    }
grid-times = fois
grid-label =
    { $supposing ->
        [yes] Dans ce cas.
       *[other] Ce qu’on sait.
    }
grid-hole =
    { $count ->
        [0] Case { $hole } : rien.
       *[other] Case { $hole } : { $names }.
    }
grid-hole-anything = Case { $hole } : tout est possible.
grid-peg-times = { $name } : { $amounts } fois.
