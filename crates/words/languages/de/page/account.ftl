login-members = Dieser Server ist nur für seine Mitglieder.
login-purpose = Mit einem Konto hast du deine Spiele auf jedem Gerät und kommst in die Rangliste. Es braucht keine E-Mail, und zum Spielen brauchst du kein Konto.
login-continue = Melde dich an, um weiterzumachen
login-lapsed = Deine Anmeldung als { $name } ist abgelaufen. Melde dich wieder an, um weiterzuspielen.
login-unseen-game = Als Gast hast du dieses Spiel nicht. Gehört es zu deinem Konto, melde dich an.
login-back = Zurück zum Brett
login-new-here = Neu hier? { $link }
login-have-account = Schon ein Konto? { $link }
login = Anmelden
sign-up = Registrieren
login-name = Name
login-password = Passwort
login-no-signup = Dieser Server nimmt keine neuen Konten an.
login-forgotten = Passwort vergessen? Wer diesen Server betreibt, kann es zurücksetzen.
login-as-guest = Als Gast spielen
login-no-cookie = Dieser Browser hat die Anmeldung nicht behalten. Bitte erlaube das Cookie dieser Seite.
password-help = Mindestens { $count } Zeichen. Merk es dir gut: Es gibt keine E-Mail, daher kann es nur zurücksetzen, wer diesen Server betreibt.
password-show = Passwort zeigen
password-hide = Passwort verbergen
bring-question = Die Spiele des Gasts mitnehmen?
bring-yes = Mitnehmen
bring-no = Dalassen
bring-things =
    { $kind ->
        [daily]
            { $count ->
                [one] { $count } Tagesspiel
               *[other] { $count } Tagesspiele
            }
        [finished]
            { $count ->
                [one] { $count } beendetes Spiel
               *[other] { $count } beendete Spiele
            }
        [unfinished]
            { $count ->
                [one] { $count } offenes Spiel
               *[other] { $count } offene Spiele
            }
        [challenge]
            { $count ->
                [one] { $count } Challenge
               *[other] { $count } Challenges
            }
        [puzzle]
            { $count ->
                [one] { $count } gelöstes Rätsel
               *[other] { $count } gelöste Rätsel
            }
        [earned]
            { $count ->
                [one] { $count } Erfolg
               *[other] { $count } Erfolge
            }
        [room]
            { $count ->
                [one] { $count } Raumspiel
               *[other] { $count } Raumspiele
            }
       *[friend]
            { $count ->
                [one] { $count } Spiel von anderen
               *[other] { $count } Spiele von anderen
            }
    }
bring-coming = Der Gast „{ $name }“ hat in diesem Browser { $things }. Nimm das nur mit, wenn du dieser Gast bist.
bring-owner = Alles gehört dann „{ $name }“, auch eine Tagesserie, und zählt weder für die Bestenliste noch für die Rangliste.
bring-staying = Das bleibt beim Gast: { $things }.
bring-unproven = Das bleibt, weil dieser Browser nicht belegen kann, dass er es begonnen hat: { $things }.
bring-all = Kein Spiel bleibt zurück.
bring-left =
    { $count ->
        [one] { $count } Spiel ist zurückgeblieben
       *[other] { $count } Spiele sind zurückgeblieben
    }
bring-already-played = Dein Konto hat zu diesem Tagescode oder dieser Challenge ein eigenes Spiel.
bring-public = Der Server kann nicht erkennen, dass dieser Browser es begonnen hat.
bring-not-found = Es ist nicht mehr auf dem Server.
profile-since = Dabei seit { $day }.
profile-continue = Weiterspielen
profile-play = Spielen
profile-games = Alle Spiele
profile-log-out = Abmelden
profile-played = Gespielte Spiele
profile-won = { $count } gewonnen, alle Spielarten
profile-rate = Gewertete Siegquote
profile-percent = { $rate } %
profile-ranked =
    { $count ->
        [one] { $wins } von { $count } gewertetem Spiel
       *[other] { $wins } von { $count } gewerteten Spielen
    }
profile-streak = Siegesserie
profile-streak-note = gewertete Siege in Folge
profile-daily = Tagesserie
profile-daily-note = Tage in Folge gewonnen
profile-made = Gesetzte Codes
profile-made-note = für den Computer zum Knacken
profile-reward-points =
    { $count ->
        [one] { $count } Medaillenpunkt
       *[other] { $count } Medaillenpunkte
    }
profile-medals-help = Gewinne { $board } mit wenigen Strafpunkten, um Medaillen und Punkte zu sammeln.
skill-title = Können im Verlauf
skill-loading = Deine Spiele werden durchgesehen …
skill-too-few = Beende zwei Spiele, dann erscheint hier dein Können.
skill-chart = Können in deinen letzten { $count } Spielen, das älteste zuerst: { $skills }
skill-caption = Deine letzten { $count } Spiele liegen im Schnitt bei { $average }. Jeder Punkt ist das Können in einem Spiel laut seiner Analyse; die Linie ist der gleitende Schnitt.
tokens-title = Tokens für Programme
tokens-show = Tokens zeigen
tokens-help = Ein Programm, das eines als { $header } sendet, spielt als du, über HTTP oder MCP.
tokens-token = Token
tokens-made = Erstellt
tokens-access = Zugriff
tokens-revoke = Widerrufen
tokens-none = Du hast keine Tokens.
tokens-revoke-question = Dieses Token widerrufen?
tokens-revoke-text = Programme, die „{ $name }“ nutzen, werden ab jetzt abgewiesen.
tokens-revoked = Token widerrufen.
tokens-fresh = Dein neues Token
tokens-fresh-help = Kopiere es jetzt: Es wird nur einmal gezeigt.
tokens-copy = Token kopieren
tokens-name = Name des Tokens
tokens-make = Token erstellen
tokens-new = Neues Token
account-title = Konto
password-current = Aktuelles Passwort
password-new = Neues Passwort
password-change = Passwort ändern
password-changed = Dein Passwort ist geändert, und deine anderen Anmeldungen sind beendet.
account-delete-title = Konto löschen
account-delete = Mein Konto löschen
account-delete-text = Das entfernt deinen Namen, deine Tokens und deine offenen Spiele für immer.
