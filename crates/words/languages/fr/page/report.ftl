report-hosts-only = Le bilan est réservé à l’hôte de la salle. Ouvre d’abord le lien de l’hôte.
report-lead = { $terms }. { $facts }
report-title = Bilan de la salle { $code }
report-print = Imprimer
report-download = Télécharger en CSV
report-unaided = résolue sans aide
report-retried = résolue après deux mauvaises réponses ou plus
report-helped = résolue avec de l’aide
report-trying = tentée
report-skipped = passée
report-untouched = non tentée
report-helped-sign = A
report-on-track = En bonne voie
report-mixed = Inégal
report-needs-practice = À travailler
report-unclear = Incertain
report-too-few = Trop peu pour juger
report-not-tried = Non abordé
report-next = Quoi enseigner ensuite
report-pupils = Élèves
report-table = Élèves par technique
report-pupil = Élève
report-each = Chaque énigme
report-nobody = Personne n’est encore là.
report-lesson-note = Quelques énigmes ne donnent qu’un aperçu de ce qu’un élève comprend : interroge-le avant de juger. « En bonne voie » signifie au moins deux sur trois sans aide, une mauvaise réponse étant permise. « À travailler » signifie des difficultés sur plus de la moitié. Il faut deux énigmes dans les deux cas. Le résultat est « Incertain » quand les difficultés peuvent venir d’une technique antérieure.
report-puzzle = Énigme
report-shown = { $number }, montrée à la classe
report-technique = Technique
report-unaided-column = Résolue sans aide
report-trouble = En difficulté
report-projector = Au projecteur
report-this = Celle-ci
report-like = Une semblable
report-mark = Énigme { $number } : { $meaning }
report-share = { $unaided } sur { $count } sans aide
report-group = { $technique } : { $names }
report-practice = Qui a besoin de s’entraîner
report-no-topic = Pour l’instant, les réponses ne désignent pas un même thème pour toute la classe.
report-again = À revoir : { $title }
report-move-on = Passer à la suite : { $title }
report-whole-games = Passer aux vraies parties
report-again-why =
    { $some ->
        [one] { $some } élève sur { $count } a eu des difficultés avec la plupart de ces énigmes.
       *[other] { $some } élèves sur { $count } ont eu des difficultés avec la plupart de ces énigmes.
    }
report-move-on-why =
    { $some ->
        [one] { $some } élève sur { $count } a résolu sans aide la plupart des énigmes du thème « { $last } ».
       *[other] { $some } élèves sur { $count } ont résolu sans aide la plupart des énigmes du thème « { $last } ».
    }
report-stuck-on = énigme { $number }
report-stuck = Qui bloque en ce moment
report-nobody-stuck = Personne ne semble bloquer.
report-stuck-note = C’est-à-dire deux mauvaises réponses à une énigme, ou trois minutes sans réponse.
report-too-soon = Le bilan commence à la fin de la première manche.
report-where = Manche { $round }, ligne { $row }
report-match =
    { $count ->
        [one] Match { $match }, après { $count } manche
       *[other] Match { $match }, après { $count } manches
    }
report-cracked = Trouvés
report-wins = { $wins } sur { $games }
scores-points = Points
scores-guesses = Essais
report-lapses = Oublis
report-empty = Il n’y a plus personne dans cette salle.
report-race-note = Les points doivent beaucoup à la chance. La maîtrise, de 0 à 100, mesure à quel point les essais cernaient le code, quel qu’en soit le résultat. Un oubli est un essai qui néglige ce que les lignes précédentes avaient montré. Quelques parties ne donnent qu’un aperçu de ce qu’un élève comprend.
report-no-lapses = Aucun essai n’a négligé ce que les lignes précédentes avaient montré.
