scores-title = Tableau des scores
rankings-title = Classement
scores-rank = N°
scores-board = Plateau
scores-score = Score
scores-no-best = Aucun code n’a encore été trouvé. À toi d’ouvrir le bal !
scores-played = Jouées
scores-won = Gagnées
scores-best = Record
scores-total = Total
scores-no-players = Personne n’a encore terminé de partie.
scores-no-makers = Personne n’a encore proposé de code à l’ordinateur.
scores-result = Résultat
scores-no-latest = Les parties terminées s’afficheront ici.
scores-lead = Ouvert à tout le monde, avec ou sans compte.
scores-ranked = Parties classées
scores-broken = Codes trouvés
scores-players = Joueurs
scores-best-games = Meilleures parties
scores-makers = Codeurs
scores-latest = Récentes
scores-note = Un badge signale un compte. Seules les parties classées comptent ici ; le résultat d’une partie indique si elle est hors classement.
rankings-games = Parties
rankings-wins = Victoires
rankings-guesses = Essais par victoire
rankings-average = Moyenne
rankings-boards = Plateaux
rankings-note = Dès le premier essai ou indice, une partie compte comme perdue tant qu’elle n’est pas terminée : la quitter ne sert donc à rien.
rankings-none =
    { $count ->
        [one] Aucun compte n’a encore joué { $count } partie sur ce plateau.
       *[other] Aucun compte n’a encore joué { $count } parties sur ce plateau.
    }
rankings-lead =
    { $count ->
        [one] Comptes uniquement, selon le score moyen sur au moins { $count } partie.
       *[other] Comptes uniquement, selon le score moyen sur au moins { $count } parties.
    }
rankings-short =
    { $count ->
        [one] Il faut { $count } partie pour entrer au classement, et tu en as { $games }.
       *[other] Il faut { $count } parties pour entrer au classement, et tu en as { $games }.
    }
