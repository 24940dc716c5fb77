today-title = Aujourd’hui
today-back = Retour à aujourd’hui
today-streak =
    { $count ->
        [one] jour d’affilée
       *[other] jours d’affilée
    }
today-continue = Continuer ta partie
today-continue-at = { $board }, essai { $number }
today-code = Code du jour n° { $number }
today-code-note = Un code, le même pour tout le monde.
today-guesses =
    { $count ->
        [one] Tu as fait { $count } essai.
       *[other] Tu as fait { $count } essais.
    }
today-play = Jouer
today-copy = Copier le résultat
today-puzzle = Énigme du jour
today-puzzle-note = Quelques lignes, et une seule solution.
today-path = La suite du parcours
today-earlier = Mois précédent
today-later = Mois suivant
today-cracked = Code trouvé
today-solved = Énigme résolue
today-day-cracked = code trouvé
today-day-not-cracked = code non trouvé
today-day-solved = énigme résolue
today-side = Un code par jour, pour tout le monde
today-side-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
today-countdown = Le prochain arrive à minuit chez toi, dans { $hours } h { $minutes } min.
today-play-todays = Jouer le code du jour
