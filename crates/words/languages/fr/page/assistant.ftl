assistant-title = Assistant
assistant-lead = Tu joues sur un vrai plateau, ou tu as un code en tête ? Saisis chaque essai avec sa réponse.
assistant-off = L’assistant est désactivé sur ce serveur.
assistant-add = Ajouter
assistant-save = Enregistrer
assistant-remove = Retirer la ligne
assistant-undo = Défaire
assistant-restart = Effacer
assistant-explain = Expliquer
assistant-edit-row = Modifier la ligne { $row }
assistant-editing = Modification de la ligne { $row }.
assistant-choose-keys =
    { $style ->
       *[pegs] Choisis le nombre de fiches de cet essai, même si c’est 0.
        [bulls] Choisis le nombre de taureaux et vaches de cet essai, même si c’est 0.
        [marks] Choisis le nombre de marques de cet essai, même si c’est 0.
    }
assistant-amounts =
    { $key ->
       *[black] Nombre de fiches noires
        [white] Nombre de fiches blanches
        [bull] Nombre de taureaux
        [cow] Nombre de vaches
        [check] Nombre de coches vertes
        [yield] Nombre de triangles jaunes
    }
assistant-amount =
    { $key ->
       *[black]
            { $count ->
                [one] { $count } noire
               *[other] { $count } noires
            }
        [white]
            { $count ->
                [one] { $count } blanche
               *[other] { $count } blanches
            }
        [bull]
            { $count ->
                [one] { $count } taureau
               *[other] { $count } taureaux
            }
        [cow]
            { $count ->
                [one] { $count } vache
               *[other] { $count } vaches
            }
        [check]
            { $count ->
                [one] { $count } coche verte
               *[other] { $count } coches vertes
            }
        [yield]
            { $count ->
                [one] { $count } triangle jaune
               *[other] { $count } triangles jaunes
            }
    }
assistant-fitting = { $count } codes conviennent.
assistant-play-win =
    { $style ->
       *[pegs] Joue cet essai, qui peut gagner, ou le tien, puis saisis ses fiches.
        [bulls] Joue cet essai, qui peut gagner, ou le tien, puis saisis ses taureaux et vaches.
        [marks] Joue cet essai, qui peut gagner, ou le tien, puis saisis ses marques.
    }
assistant-play-probe =
    { $style ->
       *[pegs] Joue ce coup de sonde ou ton propre essai, puis saisis ses fiches.
        [bulls] Joue ce coup de sonde ou ton propre essai, puis saisis ses taureaux et vaches.
        [marks] Joue ce coup de sonde ou ton propre essai, puis saisis ses marques.
    }
assistant-only-one = Un seul code convient : c’est le code secret.
assistant-left =
    { $count ->
        [one] { $count } code restant
       *[other] { $count } codes restants
    }
assistant-secret = Le code secret
assistant-next = Prochain essai
assistant-win = Peut gagner
assistant-probe = Coup de sonde
assistant-probe-note = Il ne peut pas être le code secret, mais il élimine des codes.
assistant-some = Quelques codes possibles
assistant-all = Tous les codes possibles
assistant-solved = Trouvé
assistant-broken =
    { $count ->
        [one] Le code est trouvé, en { $count } essai.
       *[other] Le code est trouvé, en { $count } essais.
    }
assistant-solved-note = Efface tout pour la partie suivante, ou touche une ligne pour la corriger.
assistant-none = Aucun code ne convient
assistant-conflict =
    { $count ->
        [1] La ligne { $rows } ne peut pas être vraie.
        [2] Les lignes { $rows } ne peuvent pas être vraies toutes les deux.
       *[other] Les lignes { $rows } ne peuvent pas être toutes vraies.
    }
assistant-fixes = Corrections probables
assistant-fix = Ligne { $row } : { $keys }
assistant-fix-leaves =
    { $count ->
        [one] laisse { $count } code
       *[other] laisse { $count } codes
    }
assistant-fix-swapped = les deux inversés ; { assistant-fix-leaves }
assistant-no-fix =
    { $style ->
       *[pegs] Changer les fiches d’une seule ligne ne suffit pas.
        [bulls] Changer les taureaux et vaches d’une seule ligne ne suffit pas.
        [marks] Changer les marques d’une seule ligne ne suffit pas.
    }
assistant-paste = Coller tes lignes
assistant-paste-rows = Un essai par ligne
assistant-paste-help = Chaque ligne : un essai, puis { $numbers } ou { $letters }, { $signs }, { $dots } ou des mots. Elles remplacent les lignes du plateau.
assistant-paste-read = Lire les lignes
assistant-paste-other-board = Ces lignes viennent d’un autre plateau.
assistant-paste-empty = Il n’y a aucun essai dans ce texte.
assistant-pasted =
    { $count ->
        [one] Le plateau montre { $count } ligne lue.
       *[other] Le plateau montre { $count } lignes lues.
    }
assistant-passed-over =
    { $count ->
        [1] La ligne { $lines } du texte a été ignorée.
       *[other] Les lignes { $lines } du texte ont été ignorées.
    }
