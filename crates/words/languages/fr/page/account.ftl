login-members = Ce serveur est réservé à ses membres.
login-purpose = Avec un compte, tu retrouves tes parties sur tout appareil et tu entres au classement. Pas besoin d’e-mail, et on peut jouer sans compte.
login-continue = Connecte-toi pour continuer
login-lapsed = Ta session sous le nom { $name } a pris fin. Reconnecte-toi pour continuer tes parties.
login-unseen-game = Cette partie n’existe pas en mode invité. Si elle appartient à ton compte, connecte-toi pour la voir.
login-back = Retour au plateau
login-new-here = Première visite ? { $link }
login-have-account = Tu as un compte ? { $link }
login = Se connecter
sign-up = S’inscrire
login-name = Nom
login-password = Mot de passe
login-no-signup = Ce serveur n’accepte pas de nouveaux comptes.
login-forgotten = Mot de passe oublié ? La personne qui gère ce serveur peut le réinitialiser.
login-as-guest = Jouer en mode invité
login-no-cookie = Ce navigateur n’a pas gardé la session. Autorise le cookie de ce site.
password-help = Au moins { $count } caractères. Garde-le bien : sans e-mail, seule la personne qui gère ce serveur peut le réinitialiser.
password-show = Afficher le mot de passe
password-hide = Masquer le mot de passe
bring-question = Récupérer les parties du mode invité ?
bring-yes = Les récupérer
bring-no = Les laisser
bring-things =
    { $kind ->
        [daily]
            { $count ->
                [one] { $count } partie du jour
               *[other] { $count } parties du jour
            }
        [finished]
            { $count ->
                [one] { $count } partie terminée
               *[other] { $count } parties terminées
            }
        [unfinished]
            { $count ->
                [one] { $count } partie en cours
               *[other] { $count } parties en cours
            }
        [challenge]
            { $count ->
                [one] { $count } défi
               *[other] { $count } défis
            }
        [puzzle]
            { $count ->
                [one] { $count } énigme résolue
               *[other] { $count } énigmes résolues
            }
        [earned]
            { $count ->
                [one] { $count } réussite
               *[other] { $count } réussites
            }
        [room]
            { $count ->
                [one] { $count } partie en salle
               *[other] { $count } parties en salle
            }
       *[friend]
            { $count ->
                [one] { $count } partie d’ami
               *[other] { $count } parties d’amis
            }
    }
bring-coming = L’invité « { $name } » a { $things } dans ce navigateur. Ne récupère tout cela que si c’est bien toi.
bring-owner = Tout appartiendra à « { $name } », y compris l’éventuelle série quotidienne, et restera hors du tableau des scores et du classement.
bring-staying = Ce qui reste en mode invité : { $things }.
bring-unproven = Ce qui reste, faute de preuve que ce navigateur l’a commencé : { $things }.
bring-all = Toutes les parties suivent.
bring-left =
    { $count ->
        [one] { $count } partie n’a pas suivi
       *[other] { $count } parties n’ont pas suivi
    }
bring-already-played = Ton compte a déjà sa propre partie pour ce code du jour ou ce défi.
bring-public = Le serveur ne peut pas vérifier que ce navigateur l’a commencée.
bring-not-found = Elle n’est plus sur le serveur.
profile-since = Joue depuis le { $day }.
profile-continue = Continuer ta partie
profile-play = Jouer
profile-games = Toutes les parties
profile-log-out = Se déconnecter
profile-played = Parties jouées
profile-won =
    { $count ->
        [one] { $count } gagnée, tous types confondus
       *[other] { $count } gagnées, tous types confondus
    }
profile-rate = Victoires en parties classées
profile-percent = { $rate } %
profile-ranked =
    { $count ->
        [one] { $wins } sur { $count } partie classée
       *[other] { $wins } sur { $count } parties classées
    }
profile-streak = Série de victoires
profile-streak-note = victoires classées d’affilée
profile-daily = Série quotidienne
profile-daily-note = jours gagnés d’affilée
profile-made = Codes créés
profile-made-note = pour défier l’ordinateur
profile-reward-points =
    { $count ->
        [one] { $count } point de récompense
       *[other] { $count } points de récompense
    }
profile-medals-help = Gagne à { $board } avec une faible pénalité pour obtenir des médailles et des points.
skill-title = Évolution de la maîtrise
skill-loading = Lecture de tes parties…
skill-too-few = Termine deux parties, et la courbe de ta maîtrise apparaîtra ici.
skill-chart = Maîtrise dans tes { $count } dernières parties, de la plus ancienne à la plus récente : { $skills }
skill-caption = La moyenne de tes { $count } dernières parties est de { $average }. Chaque point est la maîtrise d’une partie, selon son analyse ; la courbe est la moyenne mobile.
tokens-title = Jetons pour programmes
tokens-show = Afficher les jetons
tokens-help = Un programme qui en envoie un sous la forme { $header } joue en ton nom, par HTTP ou MCP.
tokens-token = Jeton
tokens-made = Créé le
tokens-access = Accès
tokens-revoke = Révoquer
tokens-none = Tu n’as aucun jeton.
tokens-revoke-question = Révoquer ce jeton ?
tokens-revoke-text = Les programmes qui utilisent « { $name } » seront désormais refusés.
tokens-revoked = Jeton révoqué.
tokens-fresh = Ton nouveau jeton
tokens-fresh-help = Copie-le maintenant : il ne s’affiche qu’une fois.
tokens-copy = Copier le jeton
tokens-name = Nom du jeton
tokens-make = Créer le jeton
tokens-new = Nouveau jeton
account-title = Compte
password-current = Mot de passe actuel
password-new = Nouveau mot de passe
password-change = Changer le mot de passe
password-changed = Ton mot de passe est changé, et tes autres sessions sont fermées.
account-delete-title = Supprimer le compte
account-delete = Supprimer mon compte
account-delete-text = Cela supprime pour de bon ton nom, tes jetons et tes parties en cours.
