csv-column =
    { $column ->
       *[player] joueur
        [round] manche
        [status] résultat
        [guesses] essais
        [hints] indices
        [seconds] secondes
        [skill] maîtrise
        [points] points
        [total_points] total des points
        [rank] rang
        [secret] code secret
        [rows] lignes
        [games] parties
        [wins] victoires
        [lapses] oublis
        [in_words] détail des oublis
        [needs] à travailler
        [stuck_on] bloque sur
        [unaided] sans aide
        [helped] avec aide
        [retried] après erreurs
        [unsolved] non résolues
    }
csv-puzzle = énigme { $number }
csv-value =
    { $value ->
       *[absent] pas jouée
        [playing] en cours
        [won] gagnée
        [lost] perdue
        [resigned] abandonnée
        [untouched] non tentée
        [trying] tentée
        [skipped] passée
        [helped] avec aide
        [retried] après erreurs
        [unaided] sans aide
        [too_few] trop peu pour juger
        [on_track] en bonne voie
        [mixed] inégal
        [needs_practice] à travailler
        [unclear] incertain
    }
csv-lapse = Manche { $round }, ligne { $turn }, { $letters } : { $message }
