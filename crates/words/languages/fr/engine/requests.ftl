request-not-both = donne { $one } ou { $other }, pas les deux
request-not-combined =
    { $other ->
        [maker] { $one } ne peut pas se combiner avec le mode où tu crées le code
       *[other] { $one } ne peut pas se combiner avec { $other }
    }
request-needs-server = il faut un serveur pour cela, et ici le jeu n’en a pas

request-no-secret = donne le code secret à trouver : un code de { $pegs } pions
request-challenge-board = un défi a son propre plateau ; ne donne aucun réglage
request-daily-board = parmi les réglages, la partie du jour n’accepte que preset, palette, symbols et hard
request-date = le champ { argument } doit être une date du { $first } au { $last }, sous la forme AAAA-MM-JJ
request-play-day = Jouer le code du { $date }
request-stale-turn =
    { $count ->
        [one] ce n’est pas le tour { $turn } : la partie compte { $count } essai ; recharge-la
       *[other] ce n’est pas le tour { $turn } : la partie compte { $count } essais ; recharge-la
    }
request-unplayed =
    { $count ->
        [one] { argument } { $turn } n’a pas été joué : la partie compte { $count } essai
       *[other] { argument } { $turn } n’a pas été joué : la partie compte { $count } essais
    }
request-review-later = une partie s’analyse une fois terminée
request-review-after-round = la partie d’une salle s’analyse une fois sa manche terminée
request-out-of-reach = { argument } { $strategy } est hors de portée sur ce plateau : cette stratégie convient aux petits, comme mini, unique et classic. Toutes les autres conviennent à tous les plateaux

request-too-many-rows = le champ { argument } doit avoir au plus { $most } lignes
request-lost-zero = { $cause } ; un tableur a peut-être supprimé un 0 au début
request-other-board = { $cause }. Le texte peut se lire avec { $ways }

request-no-seed = donne la graine de l’énigme, ou daily
request-seed = le champ { argument } doit tenir sur une ligne de { $most } caractères au plus
request-puzzles-slow = la valeur de { argument } est trop élevée : les énigmes de type { $kind } sont rares sur ce plateau, et le calcul autorisé n’en a trouvé que { $count }
request-puzzles-few =
    { $count ->
        [one] la valeur de { argument } est trop élevée : ce plateau donne seulement { $count } énigme de type { $kind }
       *[other] la valeur de { argument } est trop élevée : ce plateau ne donne que { $count } énigmes différentes de type { $kind }
    }

file-unloadable = impossible de charger ce fichier : { $cause }
file-foreign = ce fichier n’est pas une sauvegarde des parties d’un appareil
file-stored = impossible de lire les données enregistrées : { $cause }
file-not-json = ce n’est pas un objet JSON complet, comme doit l’être chaque ligne (voir la colonne { $column })
file-no-format = il n’y a pas de numéro de format, donc cela ne vient pas de mastermind export
file-newer = le format { $format } demande une version plus récente de mastermind
file-damaged = les données sont endommagées ({ $detail })
