topic-easy = Énigmes faciles
topic-medium = Énigmes moyennes
topic-hard = Énigmes difficiles
# Feminine, as it is a "place".
room-rank =
    { $ordinal ->
        [one] { $rank }re
       *[other] { $rank }e
    }
room-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
room-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
room-round-of = Manche { $round } sur { $rounds }
room-race = La course
room-round-over =
    { $rounds ->
        [1] La course est terminée
       *[other] La manche { $round } sur { $rounds } est terminée
    }
room-clock = { $time } au chrono
room-puzzles =
    { $count ->
        [one] { $count } énigme
       *[other] { $count } énigmes
    }
room-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
room-own-pace = à ton rythme
room-no-clock = sans chrono
room-hints-allowed = indices permis
room-own-codes = codes choisis par l’hôte
room-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
room-with-hints =
    { $count ->
        [one] { $guesses }, { $count } indice
       *[other] { $guesses }, { $count } indices
    }
room-progress =
    { $status ->
        [waiting] N’a pas joué
        [thinking] Réfléchit
        [playing] { $used }
        [won] Trouvé en { $used }
        [lost] Pas trouvé en { $used }
       *[resigned] Abandon
    }
room-winners =
    { $count ->
        [0] Personne n’a trouvé
        [one] { $names } gagne
       *[other] { $names } gagnent
    }
news-joined =
    { $count ->
        [one] { $names } a rejoint la salle.
       *[other] { $names } ont rejoint la salle.
    }
news-cracked =
    { $count ->
        [one] { $names } a trouvé.
       *[other] { $names } ont trouvé.
    }
news-here =
    { $count ->
        [one] { $count } joueur ici.
       *[other] { $count } joueurs ici.
    }
news-row = { $name }, ligne { $row } : { $keys }.
news-playing =
    { $count ->
        [one] { $count } joue encore.
       *[other] { $count } jouent encore.
    }
news-clock = Temps restant
news-time-left = Il reste { $time }.
room-code-spelled = Code de la salle : { $code }
room-qr = Code QR du lien vers cette salle
room-closed = Cette salle a été fermée.
room-unknown = Aucune salle n’a le code { $code }.
name-numbered = Joueur { $number }
room-play-alone = Jouer en solo
rooms-title = Jouer ensemble
rooms-lead = Fais la course sur un même code, ou donne des énigmes à une classe. Personne n’a besoin de compte.
rooms-join = Rejoindre une salle
rooms-yours = Tes salles
rooms-open = Ouvrir une salle
rooms-one-device = Vous n’avez qu’un appareil ? { $link }.
rooms-take-turns = Jouez à tour de rôle
rooms-bad-code = Le code d’une salle a six caractères, lettres et chiffres.
rooms-find = Trouver la salle
rooms-code = Code de la salle
rooms-hosting = Tu es l’hôte
rooms-seated = Tu as une place
rooms-return = Y retourner
room-your-name = Ton nom
door-name-help = Les autres le verront.
door-return = Retourner à ta place
door-join = Rejoindre
door-nickname = Tu recevras un surnom.
room-title = Salle { $code }
door-title = Prends place
door-removed = Tu n’as plus de place dans cette salle.
room-projector = Écran de projection
door-seated = Tu as une place ici, sous le nom { $name }.
door-locked = L’hôte a verrouillé cette salle.
door-lesson-over = Cette leçon est terminée. Tu pourras entrer si l’hôte la rouvre.
door-match-over = Ce match est terminé. Tu pourras entrer si l’hôte lance une revanche.
door-here =
    { $count ->
        [0] Personne n’est encore là.
        [one] { $count } joueur est là.
       *[other] { $count } joueurs sont là.
    }
door-begun = Une manche a commencé, et tu peux encore la jouer.
lobby-invite = Invite les autres
lobby-link = Lien vers cette salle
lobby-board = Le plateau : { $facts }. Moins il y a d’essais, meilleur est le rang ; le temps départage les ex æquo.
lobby-wait-lesson = L’hôte va lancer la leçon.
lobby-wait-round = L’hôte va lancer la manche.
lobby-leave = Quitter
lobby-leave-or-rename = Quitter, ou changer de nom
room-host = Hôte
lobby-you = Tu es { $name }.
room-locked = { $people }, salle verrouillée
lobby-more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
open-no-clock = Aucun
open-usual = Le nombre habituel
open-letters = Écris-les avec { $letters }.
open-letter = { $letter } pour { $color }
open-topic = Thème
open-topic-help = Un niveau passe en revue chacune de ses techniques, et montre ainsi laquelle manque à qui.
room-puzzles-title = Énigmes
open-nicknames = Donner un surnom à tout le monde
open-nicknames-help = Aucun élève ne saisit de nom.
open-rounds = Manches
open-clock = Chrono de chaque manche
open-more = Indices, coach et tes propres codes
open-hints = Autoriser les indices
open-hints-help = Chacun compte comme un essai.
open-coach = Autoriser le coach
open-coach-help = Il dit gratuitement ce qu’un essai a négligé.
open-codes = Tes propres codes
open-codes-help = Un par manche, séparés par des virgules. Tu regardes alors sans jouer.
open-submit = Ouvrir la salle
open-purpose = Pour quoi faire
open-friends = Entre amis
open-friends-help = Une course où tu joues aussi.
open-class = Une classe
open-class-help = Une course, avec cet écran au projecteur.
open-lesson = Une leçon
open-lesson-help = Des énigmes au rythme de chaque élève, et un bilan.
open-level = Un niveau
open-technique = Une technique
open-stage = Une étape du parcours
host-unlock = Déverrouiller la salle
host-lock = Verrouiller la salle
host-end-lesson = Terminer la leçon
host-reopen = La rouvrir
host-end-round = Terminer la manche
host-rematch = Revanche
host-start-round = Lancer la manche { $round }
host-start = Lancer
host-end-lesson-question = Terminer la leçon ?
host-end-lesson-text = Plus personne ne pourra répondre, sauf si tu la rouvres. Le bilan est conservé.
host-end-yes = Terminer
host-end-round-question = Terminer la manche ?
host-end-round-text =
    { $count ->
        [one] { $count } joueur cherche encore, et n’aura aucun point pour cette manche.
       *[other] { $count } joueurs cherchent encore, et n’auront aucun point pour cette manche.
    }
host-last-results = Résultats du dernier match
host-results = Télécharger les résultats
host-report = Bilan
host-play = Jouer aussi
room-player = Joueur
host-rename = Renommer
host-remove = Retirer
host-report-warning-link = Le bilan nomme tout le monde : ne le projette pas. Le lien de l’hôte donne aussi ce rôle à un autre appareil : ne le montre pas aux joueurs.
host-report-warning = Le bilan nomme tout le monde : ne le projette pas.
host-copy-link = Copier le lien de l’hôte
host-all-rooms = Toutes tes salles
host-delete = Supprimer la salle
host-rematch-help = Un par manche, séparés par des virgules. Laisse vide pour un tirage au sort.
host-rematch-codes = Codes de la revanche
host-rematch-call = Lancer la revanche
host-rename-title = Renommer { $name }
host-new-name = Nouveau nom
host-locked = Plus personne ne peut entrer.
host-unlocked = Tout le monde peut entrer.
host-remove-question = Retirer { $name } ?
host-remove-pupil = Ses réponses disparaissent aussi. Cette personne peut revenir, sauf si la salle est verrouillée.
host-remove-player = Ses parties et ses points de ce match disparaissent aussi. Cette personne peut revenir, sauf si la salle est verrouillée.
host-delete-question = Supprimer la salle ?
host-delete-text = Ses parties et ses résultats disparaissent pour de bon, et tout le monde doit la quitter.
host-delete-yes = Supprimer
race-round = Manche { $round }
race-end = Terminer
race-resigning = Tu n’auras aucun point pour cette manche. Le code sera dévoilé à la fin.
race-others = Les autres
race-begun =
    { $rounds ->
        [1]
            { $timed ->
                [yes] La course a commencé, avec { $time } au chrono.
               *[no] La course a commencé.
            }
       *[other]
            { $timed ->
                [yes] La manche { $round } sur { $rounds } a commencé, avec { $time } au chrono.
               *[no] La manche { $round } sur { $rounds } a commencé.
            }
    }
race-more =
    { $count ->
        [one] Et { $count } autre.
       *[other] Et { $count } autres.
    }
race-alone = Personne d’autre n’est là.
race-waiting =
    { $count ->
        [one] On attend { $count } joueur.
       *[other] On attend { $count } joueurs.
    }
race-code = Le code
race-stay = Reste ici pour la revanche, si l’hôte en lance une.
race-next = L’hôte va lancer la manche suivante.
race-final = Classement final
race-standings = Classement
race-class-points =
    { $count ->
        [one] La classe a { $count } point en tout.
       *[other] La classe a { $count } points en tout.
    }
race-show-all = Voir les { $count }
race-no-points = Tu n’as pas de points cette fois.
race-no-points-yet = Tu n’as pas encore de points.
race-own-points =
    { $count ->
        [one] Tu as { $count } point.
       *[other] Tu as { $count } points.
    }
race-own-rank =
    { $count ->
        [one] Tu es à la { $place } place sur { $seats }, avec { $count } point.
       *[other] Tu es à la { $place } place sur { $seats }, avec { $count } points.
    }
race-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
race-duration = { $seconds } s
race-reviewing = Analyse en cours…
race-no-guess = Tu n’as fait aucun essai.
room-skill = Maîtrise
race-luck = Chance
race-review = Analyse complète
race-own-game = Ta partie : { $headline }
class-puzzle = Énigme { $number }
class-puzzle-solved = Énigme { $number }, résolue
class-own-link = Ton lien personnel te rend ta place sur un autre appareil. Garde-le pour toi.
class-copy-link = Copier mon lien
class-yours = Tes énigmes
class-all-solved = Tout est résolu !
class-over = La leçon est terminée
class-you-solved =
    { $solved ->
        [one] Tu as résolu { $solved } énigme sur { $count }.
       *[other] Tu as résolu { $solved } énigmes sur { $count }.
    }
class-try-left = Tenter une énigme restante
class-together =
    { $count ->
        [one] La classe a résolu { $count } énigme en tout.
       *[other] La classe a résolu { $count } énigmes en tout.
    }
class-skip = Passer
class-puzzle-of = Énigme { $number } sur { $count }
class-next = Énigme suivante
class-finish = Terminer
class-solved = Résolu !
screen-hosts-only = Cet écran est réservé à l’hôte de la salle. Ouvre-le avec le lien de l’hôte.
screen-example = Expliquer un exemple
screen-hardest = Expliquer la plus dure
room-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
screen-cracked =
    { $count ->
        [one] { $count } sur { $seats } a trouvé
       *[other] { $count } sur { $seats } ont trouvé
    }
screen-full = Plein écran
screen-tools = Outils de l’hôte
screen-way-in = Scanne, ou ouvre { $address }
screen-join-lesson = Rejoins la leçon
screen-join-race = Rejoins la course
screen-level =
    { $count ->
        [one] Et { $count } autre à égalité
       *[other] Et { $count } autres à égalité
    }
screen-best = Les cinq meilleurs sur { $count }
screen-together = à vous tous
screen-hard = Pas facile !
screen-hard-text = Ton écran montre ce que les lignes pouvaient t’apprendre.
screen-solved =
    { $count ->
        [one] { $count } résolue
       *[other] { $count } résolues
    }
screen-puzzles-solved =
    { $count ->
        [one] { $count } énigme résolue
       *[other] { $count } énigmes résolues
    }
screen-of-all = par toute la classe, sur { $count }
screen-progress = Énigmes résolues
screen-no-hurry = Prends ton temps.
screen-none-solved = Aucune énigme n’a été résolue.
screen-back = Retour à la classe
screen-begin = Un seul code respecte toutes les lignes. Par où commencer ?
screen-first-step = Voir la première étape
screen-example-title = Un exemple
screen-counts-helped = Dès que tu montres une étape, cette énigme compte comme résolue avec aide pour ceux qui la résolvent ensuite.
screen-another = Un autre exemple
