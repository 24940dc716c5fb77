server-busy =
    { $part ->
       *[solver] l’ordinateur est occupé ; réessaie dans un instant
        [hasher] la vérification des mots de passe est occupée ; réessaie dans un instant
        [database] la base de données est occupée ; réessaie dans un instant
    }
server-no-database = la base de données est indisponible ; réessaie dans un instant
server-damaged = les données enregistrées sont endommagées
server-too-many-connections = le serveur a trop de connexions
server-too-many-requests = trop de requêtes ; la limite est de { $rate } par seconde
server-body-too-large = l’envoi dépasse 64 Kio
server-body-too-slow = l’envoi a mis plus de 10 secondes à arriver

account-name-taken = ce nom est déjà pris
account-no-signup = ce serveur n’accepte pas de nouveaux comptes
account-members-only = ce serveur est réservé à ses membres ; connecte-toi d’abord
account-log-in = connecte-toi d’abord, ou envoie un jeton avec Authorization: Bearer
account-wrong-login = le nom ou le mot de passe est incorrect
account-wrong-password = le mot de passe actuel est incorrect
account-password-length = le mot de passe doit compter de { $min } à { $max } caractères
account-too-many-attempts =
    { $minutes ->
        [one] trop de tentatives de mot de passe ; réessaie dans { $minutes } minute
       *[other] trop de tentatives de mot de passe ; réessaie dans { $minutes } minutes
    }
account-check-late = le mot de passe n’a pas pu être vérifié à temps ; réessaie dans un instant
account-changed = la session a changé, donc rien n’a été fait
account-wrong-token = le jeton est incorrect ou a été révoqué
account-no-token = tu n’as aucun jeton avec cet identifiant
account-too-many-tokens = un compte peut avoir { $most } jetons ; révoques-en un d’abord

room-unknown = aucune salle n’a ce code
room-too-many-codes = trop de mauvais codes de salle ont été essayés ; réessaie dans une minute
room-wrong-key = cette clé n’est pas de cette salle ; sa place a peut-être été retirée
room-not-the-host = cette action est réservée à l’hôte ; donne la host_key
room-not-shared = aucun autre appareil ne peut joindre ce serveur ; lance-le avec --share
room-gone = la salle de cette partie n’existe plus
room-locked = l’hôte a verrouillé cette salle
room-full = cette salle est pleine : elle compte { $most } joueurs
room-name-taken = quelqu’un porte déjà ce nom dans cette salle
room-nobody-named = personne ici ne porte ce nom
room-join-lesson-over = cette leçon est terminée ; tu pourras entrer si l’hôte la rouvre
room-join-match-over = ce match est terminé ; tu pourras entrer si l’hôte lance une revanche
room-play-begun = le jeu a commencé, donc cette action est réservée à l’hôte
room-no-hints = dans cette salle, on joue sans indices
room-no-coach = dans cette salle, on joue sans le coach
room-time-up = la partie est terminée : le temps de la manche est écoulé
room-too-many-rooms = cette adresse a ouvert { $most } salles en un jour ; supprimes-en une, ou attends
room-too-many-rounds = cette adresse a lancé trop de manches ; réessaie dans quelques minutes
room-empty = personne n’est encore là
room-no-round = aucune manche n’est en cours
room-other-round = la manche { $meant } n’est pas la suivante : la salle en est à la manche { $round }
room-round-under-way = la manche { $round } est encore en cours
room-match-over = le match est terminé ; lance une revanche
room-match-not-over = ce match n’est pas encore terminé
room-secrets-count = il faut un code par manche, soit { $rounds } et non { $given }
room-too-many-secrets = il faut de 1 à { $most } codes secrets
room-secret-refused = manche { $round } : { $cause }
room-not-a-lesson = cette salle est une course, et n’a pas d’énigmes
room-lesson-not-started = l’hôte n’a pas encore lancé la leçon
room-lesson-over = la leçon est terminée
room-no-puzzle =
    { $count ->
        [one] cette salle a seulement { $count } énigme
       *[other] cette salle a seulement { $count } énigmes
    }
room-stage-too-short = cette étape permet au plus { $most } énigmes
room-too-few-puzzles = ce plateau n’a pas autant d’énigmes de ce type
