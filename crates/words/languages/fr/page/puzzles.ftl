puzzles-title = Énigmes
puzzles-lead = Quelques lignes, et un seul code qui les respecte toutes. Le hasard n’y est pour rien.
puzzles-new = Une nouvelle énigme
puzzles-daily = Énigme du jour n° { $number }
puzzles-daily-note = La même pour tout le monde, jusqu’à minuit chez toi.
puzzles-kind-name =
    { $kind ->
       *[colors] Couleurs
        [lock] Cadenas
        [digits] Chiffres
        [five] Cinq pions
    }
puzzles-level-name =
    { $level ->
       *[easy] Facile
        [medium] Moyen
        [hard] Difficile
    }
puzzles-level-of-kind = { puzzles-level-name } : { puzzles-kind-name }
puzzles-level-solved = { puzzles-level-name } ✓ résolu
puzzles-level-needs =
    { $level ->
       *[easy] Une ligne à la fois suffit.
        [medium] Il faudra lire deux lignes ensemble.
        [hard] Il faudra faire une hypothèse.
    }
puzzles-level-row = { $name }. { puzzles-level-needs }
puzzles-next-level =
    { $level ->
       *[easy] Ton prochain niveau : facile
        [medium] Ton prochain niveau : moyen
        [hard] Ton prochain niveau : difficile
    }
puzzles-level = Niveau
puzzles-solved = Résolues
puzzles-unaided = Sans aide
puzzles-learn = Apprendre avec le parcours
puzzles-print = Sur papier
puzzles-print-note = De nouvelles énigmes à chaque fois, avec les solutions et leur raisonnement sur une page à part. Le noir et blanc suffit.
puzzles-kind = Type
puzzles-open-sheet = Ouvrir une feuille
puzzle-title = Énigme
puzzle-title-daily = Énigme n° { $number }
puzzle-numbered = Énigme { $number }
puzzle-facts = { $facts }. { puzzles-level-needs }
puzzle-tool-new = Nouvelle
puzzle-tool-print = Imprimer
puzzle-tool-help = Aide
puzzle-link = Le lien mène tes amis à cette même énigme.
puzzle-task = Un seul code respecte toutes les lignes. Place-le dans la dernière.
puzzle-answer = Ta réponse
puzzle-check = Vérifier
puzzle-enter-answer = Saisir la réponse
puzzle-notes-title = Tes notes
puzzle-notes = Notes
puzzle-notes-help = Barre ce que chaque case ne peut pas contenir.
puzzle-cross-out = Barrer { $peg } dans la case { $hole }
puzzle-clear-notes = Effacer les notes
puzzle-solved = Résolu !
puzzle-solved-helped = Résolu, avec de l’aide.
puzzle-tally =
    { $count ->
        [one]
            { $level ->
               *[easy] Tu as résolu { $count } énigme facile.
                [medium] Tu as résolu { $count } énigme moyenne.
                [hard] Tu as résolu { $count } énigme difficile.
            }
       *[other]
            { $level ->
               *[easy] Tu as résolu { $count } énigmes faciles.
                [medium] Tu as résolu { $count } énigmes moyennes.
                [hard] Tu as résolu { $count } énigmes difficiles.
            }
    }
puzzle-ready =
    { $level ->
       *[medium] Tu peux passer au niveau moyen.
        [hard] Tu peux passer au niveau difficile.
    }
puzzle-try =
    { $level ->
       *[medium] Niveau moyen
        [hard] Niveau difficile
    }
puzzle-next = Énigme suivante
puzzle-another = Une autre
puzzle-reasoning = Explication
