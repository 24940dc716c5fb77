topic-easy = Leichte Rätsel
topic-medium = Mittlere Rätsel
topic-hard = Schwere Rätsel
room-rank = { $rank }.
room-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }
room-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
room-round-of = Runde { $round } von { $rounds }
room-race = Das Wettraten
room-round-over =
    { $rounds ->
        [1] Das Wettraten ist vorbei
       *[other] Runde { $round } von { $rounds } ist vorbei
    }
room-clock = { $time } Zeit
room-puzzles = { $count } Rätsel
room-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
room-own-pace = im eigenen Tempo
room-no-clock = ohne Zeitlimit
room-hints-allowed = Tipps erlaubt
room-own-codes = Codes der Spielleitung
room-players =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
room-with-hints =
    { $count ->
        [one] { $guesses }, { $count } Tipp
       *[other] { $guesses }, { $count } Tipps
    }
room-progress =
    { $status ->
        [waiting] Nicht mitgespielt
        [thinking] Denkt nach
        [playing] { $used }
        [won] Geknackt: { $used }
        [lost] Nicht geknackt: { $used }
       *[resigned] Aufgegeben
    }
room-winners =
    { $count ->
        [0] Niemand hat ihn geknackt
        [one] { $names } gewinnt
       *[other] { $names } gewinnen
    }
news-joined =
    { $count ->
        [one] { $names } ist beigetreten.
       *[other] { $names } sind beigetreten.
    }
news-cracked =
    { $count ->
        [one] { $names } hat ihn geknackt.
       *[other] { $names } haben ihn geknackt.
    }
news-here =
    { $count ->
        [one] { $count } Person ist hier.
       *[other] { $count } Personen sind hier.
    }
news-row = { $name }, Reihe { $row }: { $keys }.
news-playing =
    { $count ->
        [one] { $count } spielt noch.
       *[other] { $count } spielen noch.
    }
news-clock = Restzeit
news-time-left = Noch { $time }.
room-code-spelled = Raumcode: { $code }
room-qr = QR-Code mit dem Link zu diesem Raum
room-closed = Dieser Raum wurde geschlossen.
room-unknown = Es gibt keinen Raum mit dem Raumcode { $code }.
name-numbered = Person { $number }
room-play-alone = Allein spielen
rooms-title = Zusammen spielen
rooms-lead = Rate mit anderen um die Wette denselben Code oder gib einer Klasse Rätsel auf. Niemand braucht ein Konto.
rooms-join = Einem Raum beitreten
rooms-yours = Deine Räume
rooms-open = Einen Raum öffnen
rooms-one-device = Ihr habt nur ein Gerät? { $link }.
rooms-take-turns = Spielt abwechselnd
rooms-bad-code = Ein Raumcode hat sechs Buchstaben und Ziffern.
rooms-find = Raum suchen
rooms-code = Raumcode
rooms-hosting = Du leitest das Spiel
rooms-seated = Du hast einen Platz
rooms-return = Wieder hinein
room-your-name = Dein Name
door-name-help = Die anderen sehen ihn.
door-return = Zurück auf deinen Platz
door-join = Beitreten
door-nickname = Du bekommst einen Spitznamen.
room-title = Raum { $code }
door-title = Nimm Platz
door-removed = Du hast in diesem Raum keinen Platz mehr.
room-projector = Beamer-Ansicht
door-seated = Du hast hier einen Platz, als { $name }.
door-locked = Die Spielleitung hat diesen Raum gesperrt.
door-lesson-over = Diese Lektion ist vorbei. Du kannst beitreten, wenn die Spielleitung sie wieder öffnet.
door-match-over = Diese Partie ist vorbei. Du kannst beitreten, wenn die Spielleitung eine Revanche startet.
door-here =
    { $count ->
        [0] Noch ist niemand hier.
        [one] { $count } Person ist hier.
       *[other] { $count } Personen sind hier.
    }
door-begun = Eine Runde hat begonnen, und du kannst noch mitspielen.
lobby-invite = Lade die anderen ein
lobby-link = Link zu diesem Raum
lobby-board = Das Brett: { $facts }. Wer weniger Versuche braucht, liegt vorn; bei Gleichstand zählt die Zeit.
lobby-wait-lesson = Die Spielleitung startet die Lektion.
lobby-wait-round = Die Spielleitung startet die Runde.
lobby-leave = Verlassen
lobby-leave-or-rename = Verlassen oder Namen ändern
room-host = Spielleitung
lobby-you = Du bist { $name }.
room-locked = { $people }, gesperrt
lobby-more = und { $count } mehr
open-no-clock = Keines
open-usual = Die übliche Zahl
open-letters = Schreib sie mit { $letters }.
open-letter = { $letter } für { $color }
open-topic = Thema
open-topic-help = Eine Stufe geht ihre Techniken der Reihe nach durch und zeigt so, wem welche fehlt.
room-puzzles-title = Rätsel
open-nicknames = Allen einen Spitznamen geben
open-nicknames-help = Niemand gibt einen Namen ein.
open-rounds = Runden
open-clock = Zeitlimit pro Runde
open-more = Tipps, Coach und eigene Codes
open-hints = Tipps erlauben
open-hints-help = Jeder zählt als Versuch.
open-coach = Coach erlauben
open-coach-help = Er sagt kostenlos, was ein Versuch übersehen hat.
open-codes = Deine eigenen Codes
open-codes-help = Einer pro Runde, mit Kommas dazwischen. Du schaust dann zu und spielst nicht mit.
open-submit = Raum öffnen
open-purpose = Wofür
open-friends = Freunde
open-friends-help = Ein Wettraten, bei dem du mitspielst.
open-class = Eine Klasse
open-class-help = Ein Wettraten, mit diesem Bildschirm auf dem Beamer.
open-lesson = Eine Lektion
open-lesson-help = Rätsel im eigenen Tempo und ein Bericht.
open-level = Eine Stufe
open-technique = Eine Technik
open-stage = Eine Etappe des Pfads
host-unlock = Raum entsperren
host-lock = Raum sperren
host-end-lesson = Lektion beenden
host-reopen = Wieder öffnen
host-end-round = Runde beenden
host-rematch = Revanche
host-start-round = Runde { $round } starten
host-start = Start
host-end-lesson-question = Die Lektion beenden?
host-end-lesson-text = Danach kann niemand mehr antworten, außer du öffnest sie wieder. Der Bericht bleibt.
host-end-yes = Beenden
host-end-round-question = Die Runde beenden?
host-end-round-text =
    { $count ->
        [one] { $count } Person rät noch und bekommt dafür keine Punkte.
       *[other] { $count } Personen raten noch und bekommen dafür keine Punkte.
    }
host-last-results = Ergebnisse der letzten Partie
host-results = Ergebnisse herunterladen
host-report = Bericht
host-play = Mitspielen
room-player = Name
host-rename = Umbenennen
host-remove = Entfernen
host-report-warning-link = Der Bericht nennt alle beim Namen und gehört nicht auf den Beamer. Der Leitungslink macht auch ein anderes Gerät zur Spielleitung; zeig ihn den Mitspielenden nicht.
host-report-warning = Der Bericht nennt alle beim Namen und gehört nicht auf den Beamer.
host-copy-link = Leitungslink kopieren
host-all-rooms = Alle deine Räume
host-delete = Raum löschen
host-rematch-help = Einer pro Runde, mit Kommas dazwischen. Bleibt das Feld leer, werden sie ausgelost.
host-rematch-codes = Codes für die Revanche
host-rematch-call = Revanche starten
host-rename-title = { $name } umbenennen
host-new-name = Neuer Name
host-locked = Niemand kann mehr beitreten.
host-unlocked = Alle können beitreten.
host-remove-question = { $name } entfernen?
host-remove-pupil = Die Antworten werden mit gelöscht. Solange der Raum nicht gesperrt ist, kann die Person wieder beitreten.
host-remove-player = Die Spiele und Punkte dieser Partie werden mit gelöscht. Solange der Raum nicht gesperrt ist, kann die Person wieder beitreten.
host-delete-question = Den Raum löschen?
host-delete-text = Seine Spiele und Ergebnisse sind dann für immer weg, und alle müssen ihn verlassen.
host-delete-yes = Löschen
race-round = Runde { $round }
race-end = Beenden
race-resigning = Du bekommst für diese Runde keine Punkte. Der Code wird gezeigt, wenn sie vorbei ist.
race-others = Die anderen
race-begun =
    { $rounds ->
        [1]
            { $timed ->
                [yes] Das Wettraten hat begonnen, mit { $time } Zeit.
               *[no] Das Wettraten hat begonnen.
            }
       *[other]
            { $timed ->
                [yes] Runde { $round } von { $rounds } hat begonnen, mit { $time } Zeit.
               *[no] Runde { $round } von { $rounds } hat begonnen.
            }
    }
race-more = Und { $count } mehr.
race-alone = Sonst ist niemand beigetreten.
race-waiting =
    { $count ->
        [one] Wir warten auf { $count } Person.
       *[other] Wir warten auf { $count } Personen.
    }
race-code = Der Code
race-stay = Bleib hier, falls die Spielleitung eine Revanche startet.
race-next = Die Spielleitung startet die nächste Runde.
race-final = Endstand
race-standings = Stand
race-class-points =
    { $count ->
        [one] Die Klasse hat zusammen { $count } Punkt.
       *[other] Die Klasse hat zusammen { $count } Punkte.
    }
race-show-all = Alle { $count } zeigen
race-no-points = Diesmal hast du keine Punkte.
race-no-points-yet = Du hast noch keine Punkte.
race-own-points =
    { $count ->
        [one] Du hast { $count } Punkt.
       *[other] Du hast { $count } Punkte.
    }
race-own-rank =
    { $count ->
        [one] Du bist auf dem { $place } Platz von { $seats }, mit { $count } Punkt.
       *[other] Du bist auf dem { $place } Platz von { $seats }, mit { $count } Punkten.
    }
race-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
race-duration = { $seconds } s
race-reviewing = Analyse läuft …
race-no-guess = Du hast keinen Versuch gemacht.
room-skill = Können
race-luck = Glück
race-review = Ganze Analyse
race-own-game = Dein Spiel: { $headline }
class-puzzle = Rätsel { $number }
class-puzzle-solved = Rätsel { $number }, gelöst
class-own-link = Dein eigener Link bringt deinen Platz auf ein anderes Gerät. Behalte ihn für dich.
class-copy-link = Meinen Link kopieren
class-yours = Deine Rätsel
class-all-solved = Alle gelöst!
class-over = Die Lektion ist vorbei
class-you-solved =
    { $count ->
        [one] Du hast { $solved } von { $count } Rätsel gelöst.
       *[other] Du hast { $solved } von { $count } Rätseln gelöst.
    }
class-try-left = Ein offenes versuchen
class-together = Die Klasse hat zusammen { $count } Rätsel gelöst.
class-skip = Später
class-puzzle-of = Rätsel { $number } von { $count }
class-next = Nächstes Rätsel
class-finish = Fertig
class-solved = Gelöst!
screen-hosts-only = Diese Ansicht ist für die Spielleitung. Öffne sie mit dem Leitungslink.
screen-example = Beispiel durchgehen
screen-hardest = Das schwerste durchgehen
room-pupils =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
screen-cracked =
    { $count ->
        [one] { $count } von { $seats } hat ihn geknackt
       *[other] { $count } von { $seats } haben ihn geknackt
    }
screen-full = Vollbild
screen-tools = Spielleitung
screen-way-in = Scanne oder öffne { $address }
screen-join-lesson = Mach bei der Lektion mit
screen-join-race = Rate mit
screen-level = Und { $count } mehr mit ebenso vielen
screen-best = Die besten fünf von { $count }
screen-together = von euch allen zusammen
screen-hard = Der war schwer!
screen-hard-text = Dein eigener Bildschirm zeigt, was die Reihen dir verraten hätten.
screen-solved = { $count } gelöst
screen-puzzles-solved = { $count } Rätsel gelöst
screen-of-all = von euch allen zusammen; möglich sind { $count }
screen-progress = Gelöste Rätsel
screen-no-hurry = Lasst euch Zeit.
screen-none-solved = Kein Rätsel wurde gelöst.
screen-back = Zurück zur Klasse
screen-begin = Ein Code passt zu jeder Reihe. Wo würdet ihr anfangen?
screen-first-step = Ersten Schritt zeigen
screen-example-title = Ein Beispiel
screen-counts-helped = Sobald du einen Schritt zeigst, gilt dieses Rätsel bei allen, die es später lösen, als mit Hilfe gelöst.
screen-another = Noch ein Beispiel
