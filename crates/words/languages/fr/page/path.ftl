path-title = Le parcours
path-lead = De deux pions aux longues preuves.
path-lead-finished = Tu as fait tout le chemin.
path-most-stars =
    { $count ->
        [one] sur { $count } étoile
       *[other] sur { $count } étoiles
    }
path-stars =
    { $count ->
        [one] { $count } étoile sur { $most }
       *[other] { $count } étoiles sur { $most }
    }
path-start-here = Commence ici
path-go-on = Continuer
path-puzzles-door = Tous types et tous niveaux, aussi sur papier.
path-next-game = Une vraie partie termine ce chapitre.
path-next-stage = Étape { $number } : { $title }
path-part = Chapitre { $number }
path-game = Une vraie partie
path-won = Gagné
path-state =
    { $state ->
        [done] terminée
       *[open] ouverte
        [shut] pas encore atteinte
    }
path-no-lesson = Cette leçon n’existe pas.
path-no-stage = Cette étape n’existe pas dans le parcours.
path-no-puzzle = Cette énigme n’existe pas dans cette étape.
path-back = Retour à la carte
path-stage-number = Étape { $number } sur { $total }
path-colors = Les couleurs
path-start = Commencer
path-test-out = Passer le test
path-how-to-test-out = Pour sauter l’étape, résous la dernière énigme du premier coup et sans aide.
path-tested-out = Tu as réussi le test de cette étape.
path-closing = Une vraie partie termine ce chapitre
path-closing-won = Tu as gagné la partie de ce chapitre
path-play = Jouer la partie
path-play-again = La rejouer
path-puzzle-number = Énigme { $number } sur { $total }
path-tool-idea = Idée
path-tool-stage = Étape
path-tool-map = Carte
path-idea = L’idée
path-test-failed = Il faut trois étoiles pour réussir le test.
path-solved =
    { $count ->
        [one] Tu as résolu { $count } énigme sur { $total } dans cette étape.
       *[other] Tu as résolu { $count } énigmes sur { $total } dans cette étape.
    }
path-stage-finished = Cette étape est terminée.
path-again = Refaire
path-to-map = La carte
path-to-game = La partie
path-to-next-stage = Étape suivante
run-title = Marathon
run-lead = Des énigmes de plus en plus dures, jusqu’à trois erreurs.
run-door = De plus en plus dur, jusqu’à trois erreurs.
run-door-best =
    { $count ->
        [one] Ton record est de { $count } énigme.
       *[other] Ton record est de { $count } énigmes.
    }
run-puzzle = Marathon : énigme { $number }
run-lives =
    { $count ->
        [one] Encore { $count } vie
       *[other] Encore { $count } vies
    }
run-so-far = { $count } pour l’instant. Ton record est de { $best }.
run-so-far-best = { $count } pour l’instant, c’est ton record !
run-was-best = Ton dernier marathon est ton meilleur !
run-ended = Trois erreurs ont mis fin à ton dernier marathon.
run-begins = Il commence par les plus petits plateaux, et il n’y a pas d’aide.
run-again = Recommencer
run-last = Dernier marathon
run-best = Ton record
lesson-title =
    { $lesson ->
       *[blacks] Les fiches noires
        [counting] Compter les fiches
        [whites] Les fiches blanches
        [missing] Ce qui manque à une ligne
        [compare-holes] Comparer les cases
        [compare-colors] Comparer les couleurs
        [add-rows] Additionner les lignes
        [suppose] Faire une hypothèse
    }
