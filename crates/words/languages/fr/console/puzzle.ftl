sitting-title-level =
    { $level ->
       *[easy] énigme facile
        [medium] énigme moyenne
        [hard] énigme difficile
    }
sitting-title-seed = graine { $seed }
sitting-title-stage = étape { $stage } sur { $stages }
sitting-title-puzzle = énigme { $number } sur { $count }
sitting-title-run =
    { $left ->
        [one] marathon · énigme { $number } · encore { $left } vie
       *[other] marathon · énigme { $number } · encore { $left } vies
    }
sitting-one-fits = Un seul code respecte ces lignes.
sitting-type = Tape le code.
sitting-type-or-why = Tape le code, ou { $why } pour la déduction suivante.
sitting-type-or-skip = Tape le code, { $why } pour la déduction suivante, ou { $skip } pour passer le test qui permet de sauter cette étape.
sitting-type-or-help = Tape le code, ou { $help } pour l’aide.
sitting-prompt = Le code :
sitting-no-help = Il n’y a pas d’aide dans un marathon.
sitting-ask-another = Une autre énigme ?
sitting-does-why = montrer la déduction suivante, avec la grille de ce qu’on sait
sitting-does-skip = tenter la dernière énigme de l’étape : trois étoiles la valident
sitting-does-answer = abandonner et voir la fin du raisonnement
walk-idea = { $title }.
walk-stars =
    { $stars ->
        [one] Tu as { $stars } étoile sur { $most }.
       *[other] Tu as { $stars } étoiles sur { $most }.
    }
walk-stage-done = L’étape { $stage } est terminée.
walk-ask-go-on = Continuer ?
walk-to-go-on = Pour continuer :
walk-game = Une vraie partie termine ce chapitre du parcours. Pour continuer sans la jouer, tape { $resign }.
walk-ends = Le parcours s’arrête ici. Dans un marathon, les énigmes sont de plus en plus dures, jusqu’à trois erreurs.
walk-run-over =
    { $solved ->
        [one] Le marathon s’arrête après { $solved } énigme. Ton record est de { $best }.
       *[other] Le marathon s’arrête après { $solved } énigmes. Ton record est de { $best }.
    }
walk-own-boards = le parcours a ses propres plateaux ; ne donne aucune option de plateau avec --path
printing-not-pdf = une feuille est en HTML ; nomme-la en .html, et imprime-la depuis un navigateur
printing-cannot-write = impossible d’écrire { $file } : { $reason }
printing-wrote =
    { $count ->
        [one] { $count } énigme écrite. Ouvre le fichier dans un navigateur pour l’imprimer.
       *[other] { $count } énigmes écrites. Ouvre le fichier dans un navigateur pour l’imprimer.
    }
