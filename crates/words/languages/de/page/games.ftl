you-title = Du
you-account = Du spielst als { $name }.
you-guest = Du spielst als Gast.
you-device = Deine Spiele bleiben auf diesem Gerät.
you-played = Gespielt
you-won = { $count } gewonnen
you-win-rate = Siegquote
you-win-rate-note = der beendeten Spiele
you-wins-in-a-row = Siege in Folge
you-days-in-a-row = Tage in Folge
you-best = Rekord: { $count }
you-chart = Versuche pro Sieg
you-bar =
    { $more ->
        [yes]
            { $wins ->
                [one] { $guesses } Versuche oder mehr: { $wins } Sieg
               *[other] { $guesses } Versuche oder mehr: { $wins } Siege
            }
       *[no]
            { $guesses ->
                [one]
                    { $wins ->
                        [one] { $guesses } Versuch: { $wins } Sieg
                       *[other] { $guesses } Versuch: { $wins } Siege
                    }
               *[other]
                    { $wins ->
                        [one] { $guesses } Versuche: { $wins } Sieg
                       *[other] { $guesses } Versuche: { $wins } Siege
                    }
            }
    }
you-games-door = Weiterspielen oder analysieren.
you-account-title = Konto
you-account-door = Dein Können, Medaillen und Passwort.
you-log-in = Anmelden
you-log-in-door = Nimm Spiele und Sterne auf jedes Gerät mit.
you-rules-door = Stifte, Punkte und die Tastatur.
you-switches = Einstellungen
games-title = Meine Spiele
games-lead-account = Die Spiele deines Kontos folgen dir auf jedes Gerät.
games-lead-guest = Dieser Browser merkt sich deine Spiele. { $link }, um sie auf andere Geräte mitzunehmen.
games-playing = Offen
games-none-playing = Nichts wartet auf dich.
games-challenges = Deine Challenges
games-finished = Beendet
games-none-finished = Hier erscheinen beendete Spiele, jedes mit seiner Analyse.
games-friends = Von anderen auf diesem Gerät gespielt
games-device = Auf diesem Gerät
games-device-note = Spiele auf diesem Gerät brauchen keine Verbindung. Sie bleiben getrennt von denen des Servers und werden nicht gewertet.
games-to-device = Spiele dieses Geräts
games-more = Mehr zeigen
games-challenge = Challenge
games-challenge-by = Challenge, gespielt von { $name }
games-own-code = Dein Code
games-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
games-match-code = Code { $number } von { $total }
games-challenge-set = { $board }, gesetzt am { $time }
games-link-ending = Link endet auf { $ending }
games-continue = Weiter
games-board = Brett
games-attempts = Link und Ergebnisse
games-guest = Als Gast in diesem Browser gespielt
games-guest-note = Diese gehören nicht zu deinem Konto und folgen dir nicht auf andere Geräte.
games-guest-puzzles =
    { $count ->
        [one] { $count } gelöstes Rätsel.
       *[other] { $count } gelöste Rätsel.
    }
games-guest-achievements =
    { $count ->
        [one] { $count } Erfolg auf dem Pfad und bei Rätseln.
       *[other] { $count } Erfolge auf dem Pfad und bei Rätseln.
    }
games-bring = Mitnehmen
games-clear = Löschen
games-clear-question = Die Spiele des Gasts löschen?
games-clear-text = Dieser Browser vergisst sie, auch den Namen und die Tagesserie des Gasts. Die Bestenliste bleibt, wie sie ist.
games-clear-yes = Löschen
