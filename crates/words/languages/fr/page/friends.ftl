friends-title = Amis
friends-lead = Lancez-vous des défis, ou faites la course sur le même code.
friends-lead-device = Faites-vous deviner des codes.
friends-rooms = Jouer ensemble
friends-rooms-door = Une course sur le même code, à deux ou avec toute une classe.
friends-match-door = L’un cache un code, l’autre le trouve. Puis on échange.
friends-make-door = Envoie-le à quelqu’un, ou regarde l’ordinateur le trouver.
friends-scores = Tableau des scores
friends-scores-door = Les meilleures parties et le classement.
friends-assistant-door = De l’aide pour une partie sur un vrai plateau.
make-title = Créer un code
make-lead = Change de rôle : tu caches le code, et quelqu’un d’autre doit le trouver.
make-match = Le match
make-who = Qui le cherche
make-solver = L’ordinateur
make-solver-note = Tu gagnes un point pour chacun de ses essais.
make-friend = Un ami ou une amie
make-friend-note = Envoie un lien. Il ne contient pas le code.
make-friend-note-device = Envoie un lien. Le code y est brouillé.
make-strategy = Stratégie de l’ordinateur
make-strategy-note = Seule celle de Knuth compte au tableau des scores.
make-name = Ton nom
make-task = Choisis ton code secret
make-secret = Ton code secret
make-link = Créer le lien
make-solve = Cherche !
challenge-title = Un défi
challenge-title-own = Ton défi
challenge-lead = { $name } a caché un code : { $facts }. Créé le { $time }.
challenge-lead-own = Tu as caché un code : { $facts }. Créé le { $time }.
challenge-missing = Ce défi n’existe pas ici. Vérifie que le lien est complet.
challenge-send = Envoie le lien
challenge-link = Lien vers ce défi
challenge-link-note = Il ne contient pas le code. Tu retrouveras ce lien dans « Mes parties ».
challenge-link-note-device = Le code y est brouillé. Tu retrouveras ce lien dans « Mes parties », mais tu ne verras que les tentatives faites sur cet appareil.
challenge-show-code = Voir mon code
challenge-no-code = Ce navigateur n’a pas gardé le code.
challenge-game = Ta partie
challenge-friends-game = La partie de ton adversaire
challenge-outcome = { $outcome }.
challenge-invite = Sauras-tu le trouver ?
challenge-play-here = Ou jouer sur cet appareil
challenge-accept = Relever le défi
challenge-friends-name = Nom de ton adversaire
challenge-name-note = Affiché parmi les tentatives.
challenge-attempts = Tentatives
challenge-player = Joueur
challenge-result = Résultat
challenge-hints = Indices
challenge-no-attempts = Personne n’a encore essayé.
match-lead = L’un cache un code, l’autre le cherche, puis vous échangez. Le codeur gagne un point par essai, et un de plus si le code résiste.
match-first = Cache un code en premier
match-second = Cherche en premier
match-same-names = Donne des noms différents aux deux joueurs.
match-length = Codes à créer par personne
match-begin = Commencer
match-sets = { $name } choisit un code
match-look-away = { $name }, ne regarde pas.
match-masked = Chaque pion est masqué dès que tu le places
match-hide = Le cacher
match-hand-over = Passe la main à { $name }
match-hidden = { $name } a caché un code.
match-ready = On y va ?
match-break = Chercher le code
match-resigning = { $name } gagne autant de points que si le code avait résisté jusqu’au bout.
match-earns =
    { $count ->
        [one] { $name } gagne { $count } point.
       *[other] { $name } gagne { $count } points.
    }
match-swap = Changer de rôle
match-see-winner = Voir qui a gagné
match-score = Le score
match-code = C’est le code { $number } sur { $total }.
match-maker = Codeur
match-each = Par code
match-points = Points
match-end = Arrêter
match-end-question = Arrêter ce match ?
match-end-text = Son score sera oublié.
match-end-yes = Arrêter
match-winner = { $name } gagne
match-margin =
    { $count ->
        [one] Par { $count } point à { $least }.
       *[other] Par { $count } points à { $least }.
    }
match-draw = Égalité
match-draw-points =
    { $count ->
        [one] { $count } point partout.
       *[other] { $count } points partout.
    }
match-rematch = Revanche
match-new = Nouveau match
