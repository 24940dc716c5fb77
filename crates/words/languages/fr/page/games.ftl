you-title = Toi
you-account = Tu joues sous le nom { $name }.
you-guest = Tu joues en mode invité.
you-device = Tes parties restent sur cet appareil.
you-played = Parties
you-won =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
you-win-rate = Victoires
you-win-rate-note = des parties terminées
you-wins-in-a-row = Victoires d’affilée
you-days-in-a-row = Jours d’affilée
you-best = Record : { $count }
you-chart = Essais par victoire
you-bar =
    { $more ->
        [yes]
            { $wins ->
                [one] { $guesses } essais ou plus : { $wins } victoire
               *[other] { $guesses } essais ou plus : { $wins } victoires
            }
       *[no]
            { $guesses ->
                [one]
                    { $wins ->
                        [one] { $guesses } essai : { $wins } victoire
                       *[other] { $guesses } essai : { $wins } victoires
                    }
               *[other]
                    { $wins ->
                        [one] { $guesses } essais : { $wins } victoire
                       *[other] { $guesses } essais : { $wins } victoires
                    }
            }
    }
you-games-door = Continues-en une, ou analyse-la.
you-account-title = Compte
you-account-door = Ta maîtrise, tes médailles et ton mot de passe.
you-log-in = Se connecter
you-log-in-door = Retrouve tes parties et tes étoiles sur tout appareil.
you-rules-door = Les fiches, les scores et le clavier.
you-switches = Réglages
games-title = Mes parties
games-lead-account = Les parties de ton compte te suivent sur tout appareil.
games-lead-guest = Ce navigateur se souvient de tes parties. { $link } permet de les retrouver sur d’autres appareils.
games-playing = En cours
games-none-playing = Aucune partie ne t’attend.
games-challenges = Tes défis
games-finished = Terminées
games-none-finished = Les parties terminées s’afficheront ici, chacune avec son analyse.
games-friends = Jouées par des amis sur cet appareil
games-device = Sur cet appareil
games-device-note = Les parties de cet appareil se jouent sans connexion. Elles restent séparées de celles du serveur, et ne sont pas classées.
games-to-device = Les parties de cet appareil
games-more = Voir plus
games-challenge = Défi
games-challenge-by = Défi, joué par { $name }
games-own-code = Ton code
games-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
games-match-code = code { $number } sur { $total }
games-challenge-set = { $board }, créé le { $time }
games-link-ending = lien finissant par { $ending }
games-continue = Continuer
games-board = Plateau
games-attempts = Lien et tentatives
games-guest = Jouées en mode invité dans ce navigateur
games-guest-note = Elles n’appartiennent pas à ton compte, et ne te suivent pas sur d’autres appareils.
games-guest-puzzles =
    { $count ->
        [one] { $count } énigme résolue.
       *[other] { $count } énigmes résolues.
    }
games-guest-achievements =
    { $count ->
        [one] { $count } réussite dans le parcours et les énigmes.
       *[other] { $count } réussites dans le parcours et les énigmes.
    }
games-bring = Les récupérer
games-clear = Les effacer
games-clear-question = Effacer les parties du mode invité ?
games-clear-text = Ce navigateur les oublie, ainsi que le nom et la série quotidienne de l’invité. Le tableau des scores ne change pas.
games-clear-yes = Effacer
