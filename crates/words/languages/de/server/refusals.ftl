server-busy =
    { $part ->
       *[solver] der Computer ist ausgelastet; versuch es gleich noch einmal
        [hasher] die Passwortprüfung ist ausgelastet; versuch es gleich noch einmal
        [database] die Datenbank ist ausgelastet; versuch es gleich noch einmal
    }
server-no-database = die Datenbank ist nicht erreichbar; versuch es gleich noch einmal
server-damaged = was davon gespeichert ist, ist beschädigt
server-too-many-connections = der Server hat zu viele Verbindungen
server-too-many-requests = zu viele Anfragen; erlaubt sind { $rate } pro Sekunde
server-body-too-large = die Anfrage ist größer als 64 KiB
server-body-too-slow = die Anfrage war länger als 10 Sekunden unterwegs

account-name-taken = dieser Name ist vergeben
account-no-signup = dieser Server nimmt keine neuen Konten an
account-members-only = dieser Server ist für seine Mitglieder; melde dich zuerst an
account-log-in = melde dich zuerst an oder sende ein Token als Authorization: Bearer
account-wrong-login = der Name oder das Passwort ist falsch
account-wrong-password = das aktuelle Passwort ist falsch
account-password-length = das Passwort muss { $min } bis { $max } Zeichen haben
account-too-many-attempts =
    { $minutes ->
        [one] zu viele Passwortversuche; versuch es in { $minutes } Minute wieder
       *[other] zu viele Passwortversuche; versuch es in { $minutes } Minuten wieder
    }
account-check-late = das Passwort ließ sich nicht rechtzeitig prüfen; versuch es gleich noch einmal
account-changed = die Anmeldung hat sich geändert, daher wurde nichts getan
account-wrong-token = das Token ist falsch oder wurde widerrufen
account-no-token = du hast kein Token mit dieser ID
account-too-many-tokens = ein Konto darf { $most } Tokens haben; widerrufe zuerst eines

room-unknown = es gibt keinen Raum mit diesem Raumcode
room-too-many-codes = es wurden zu viele falsche Raumcodes probiert; versuch es in einer Minute wieder
room-wrong-key = dieser Schlüssel gehört nicht zu diesem Raum; vielleicht wurde sein Platz entfernt
room-not-the-host = das kann nur die Spielleitung; gib den host_key an
room-not-shared = kein anderes Gerät erreicht diesen Server; starte ihn mit --share
room-gone = den Raum dieses Spiels gibt es nicht mehr
room-locked = die Spielleitung hat diesen Raum gesperrt
room-full = dieser Raum ist voll: Er hat { $most } Plätze
room-name-taken = jemand in diesem Raum hat diesen Namen schon
room-nobody-named = niemand hier hat diesen Namen
room-join-lesson-over = diese Lektion ist vorbei; du kannst beitreten, wenn die Spielleitung sie wieder öffnet
room-join-match-over = diese Partie ist vorbei; du kannst beitreten, wenn die Spielleitung eine Revanche startet
room-play-begun = das Spiel hat begonnen, daher kann das nur die Spielleitung
room-no-hints = in diesem Raum wird ohne Tipps gespielt
room-no-coach = in diesem Raum wird ohne Coach gespielt
room-time-up = das Spiel ist vorbei: Die Zeit der Runde ist um

room-too-many-rooms = diese Adresse hat an einem Tag { $most } Räume geöffnet; lösche einen oder warte
room-too-many-rounds = diese Adresse hat zu viele Runden gestartet; versuch es in ein paar Minuten wieder
room-empty = noch ist niemand beigetreten
room-no-round = es läuft keine Runde
room-other-round = Runde { $meant } ist nicht die nächste: Der Raum ist bei Runde { $round }
room-round-under-way = Runde { $round } läuft noch
room-match-over = die Partie ist vorbei; starte eine Revanche
room-match-not-over = diese Partie ist noch nicht vorbei
room-secrets-count = jede Runde braucht einen Code: { $rounds } statt { $given }
room-too-many-secrets = es müssen 1 bis { $most } Codes sein
room-secret-refused = Runde { $round }: { $cause }

room-not-a-lesson = dieser Raum ist ein Wettraten und hat keine Rätsel
room-lesson-not-started = die Spielleitung hat die Lektion noch nicht gestartet
room-lesson-over = die Lektion ist vorbei
room-no-puzzle = dieser Raum hat nur { $count } Rätsel
room-stage-too-short = diese Etappe hat höchstens { $most } Rätsel
room-too-few-puzzles = so viele Rätsel dieser Art hat dieses Brett nicht
