recap-title = Analyse
recap-skill = maîtrise { $skill }
recap-skill-inexact = maîtrise { $skill } (face au meilleur essai trouvé)
recap-luck = chance { $luck }
recap-lost = essais perdus : { $guesses }
recap-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
recap-narrowed = { $before } → { $after }
recap-known = Déjà connu :
recap-chart = Codes restants
recap-chart-scale = (échelle logarithmique)
recap-chart-start = début
recap-solver = L’ordinateur, face au même code
recap-unfinished = une partie s’analyse une fois terminée ; continue avec play --resume { $id }
column-player = Joueur
column-board = Plateau
column-status = État
column-guesses = Essais
column-score = Score
column-points = Points
column-id = Id
column-changed = Modifiée
column-finished = Terminée
column-last-played = Dernière
column-games = Parties
column-wins = Vict.
column-guesses-per-win = Essais/vict.
column-best = Record
column-total = Total
column-average = Moyenne
column-as-maker = Codeur
column-code = Code
cell-board = { label-preset }
cell-anonymous = Anonyme
cell-status =
    { $status ->
       *[playing] en cours
        [won] gagnée
        [lost] perdue
        [resigned] abandon
        [solved] trouvé
        [unsolved] non trouvé
    }
records-none = Aucune partie ne correspond.
records-none-started = aucune partie n’a été lancée dans la console
records-more = { $shown } sur { $count }. Pour la suite, ajoute --cursor { $cursor }
records-ranked-after =
    { $count ->
        [one] Un compte est classé après { $count } partie sur un plateau prédéfini.
       *[other] Un compte est classé après { $count } parties sur un plateau prédéfini.
    }
records-totals =
    { $games ->
        [one]
            { $players ->
                [one] { $games } partie classée, { $players } joueur. Gagnées : { $won }, perdues : { $lost }, abandonnées : { $resigned }, comme codeur : { $made }.
               *[other] { $games } partie classée, { $players } joueurs. Gagnées : { $won }, perdues : { $lost }, abandonnées : { $resigned }, comme codeur : { $made }.
            }
       *[other]
            { $players ->
                [one] { $games } parties classées, { $players } joueur. Gagnées : { $won }, perdues : { $lost }, abandonnées : { $resigned }, comme codeur : { $made }.
               *[other] { $games } parties classées, { $players } joueurs. Gagnées : { $won }, perdues : { $lost }, abandonnées : { $resigned }, comme codeur : { $made }.
            }
    }
records-top = Meilleurs scores
records-makers = Codeurs
records-players = Joueurs
records-rankings = Classement : { $board }
records-totals-of = Totaux : { $player }
records-latest-of = Dernières parties : { $player }
