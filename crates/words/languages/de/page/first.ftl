comma = {", "}
sentence-gap = {" "}
board-name =
    { $preset ->
        [classic] Klassisch
        [mini] Mini
        [unique] Einmalig
        [blanks] Lücken
        [super] Super
        [grand] Groß
        [codebreaker] Code Breaker
        [deluxe] Deluxe
        [bulls] Bullen und Kühe
       *[custom] Eigenes
    }
count-pegs = { $count } Stecker
count-colors =
    { $noun ->
       *[colour]
            { $count ->
                [one] { $count } Farbe
               *[other] { $count } Farben
            }
        [digit]
            { $count ->
                [one] { $count } Ziffer
               *[other] { $count } Ziffern
            }
        [symbol]
            { $count ->
                [one] { $count } Symbol
               *[other] { $count } Symbole
            }
    }
count-guesses =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
board-unlimited = Versuche unbegrenzt
board-penalty-limit = Strafpunktgrenze { $limit }
board-no-repeats = keine Wiederholung
board-blanks = Lücken
board-hard = schwerer Modus
peg-name = { $label }
keys-pegs = { $black } schwarz, { $white } weiß
keys-none = keine Stifte
keys-bulls =
    { $black ->
        [one]
            { $white ->
                [one] { $black } Bulle, { $white } Kuh
               *[other] { $black } Bulle, { $white } Kühe
            }
       *[other]
            { $white ->
                [one] { $black } Bullen, { $white } Kuh
               *[other] { $black } Bullen, { $white } Kühe
            }
    }
keys-marks =
    { $mark ->
       *[black]
            { $count ->
                [one] { $count } grüner Haken
               *[other] { $count } grüne Haken
            }
        [white]
            { $count ->
                [one] { $count } gelbes Dreieck
               *[other] { $count } gelbe Dreiecke
            }
        [wrong]
            { $count ->
                [one] { $count } rotes Kreuz
               *[other] { $count } rote Kreuze
            }
        [empty]
            { $count ->
                [one] { $count } leeres Quadrat
               *[other] { $count } leere Quadrate
            }
    }
peg-gap = leer gelassen
menu-label = Seiten
menu-play = Spielen
menu-today = Heute
menu-path = Pfad
menu-friends = Freunde
menu-you = Du
switch-language = Sprache
switch-sound = Ton und Vibration
switch-dark = Dunkles Design
window-title = { $heading } · Mastermind
sheet-title = Mastermind-Rätsel
sheet-waiting = Die Rätsel werden erstellt …
refusal = { CAPITAL($reason) }.
away-server = Der Server hat nicht geantwortet. Bitte versuch es noch einmal.
away-loading = Das Spiel ist noch nicht fertig geladen. Bitte versuch es noch einmal.
connection-away = Der Server ist nicht erreichbar. Neuer Versuch …
connection-loading = Das Spiel lädt noch …
failure-title = Nichts zu zeigen
failure-back = Zurück zum Brett
failure-again = Erneut versuchen
no-such-page = Unter dieser Adresse gibt es keine Seite.
no-such-game-here = Dieses Spiel gibt es auf diesem Gerät nicht.
daily-no-such-day = Dieser Tag hat keinen Tagescode.
page-needs-server = Diese Seite braucht einen Server, und hier gibt es keinen.
page-needs-login = Dieser Server hat keine Gäste, daher kann man von hier aus nicht spielen.
page-not-loaded = Der Server ist nicht erreichbar oder wurde aktualisiert, daher ließ sich diese Seite nicht laden. Nichts ist verloren.
site-account-deleted = Das Konto „{ $name }“ wurde gelöscht, und dieser Browser hat es vergessen.
site-logged-out-here = Du bist auf diesem Gerät abgemeldet. Der Server erfährt es, sobald er erreichbar ist.
guess-unsent = Dein letzter Versuch ließ sich nicht senden. Er wartet in seiner Reihe.
guess-after-round = Die Runde endete, bevor dein letzter Versuch ankam. Er wurde nicht gespielt.
guess-after-game = Das Spiel endete, bevor dein letzter Versuch ankam. Er wurde nicht gespielt.
game-moved-on = Dieses Spiel ging in einem anderen Fenster weiter. Das Brett ist jetzt aktuell.
dialog-ok = OK
dialog-cancel = Abbrechen
dialog-dismiss = Schließen
name-anonymous = Anonym
copy-share = Teilen
copy-text = Text zum Kopieren
copy-done = Kopiert
copy-done-aloud = Kopiert.
copy-blocked = Kopieren ist hier gesperrt. Der Text ist markiert, damit du ihn selbst kopieren kannst.
title-daily = Tagescode { $number }
title-match = Zu zweit an einem Gerät
title-room = Raum { $code }, Runde { $round }
title-challenge = Challenge
title-choose = Anderes Brett wählen
table-new-game = Neu
table-hint = Tipp
table-resign = Aufgeben
table-rules = Regeln
standing-guess = Versuch { $guess } von { $total }
standing-over =
    { $status ->
       *[won] Gewonnen
        [lost] Verloren
        [resigned] Aufgegeben
    }
standing-penalty = Strafe { $penalty }
standing-penalty-of = Strafe { $penalty }/{ $limit }
standing-hints =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
standing-debug = Debug
standing-device = auf diesem Gerät
standing-guest = als Gast
rewards = Medaillen nach Strafpunkten
reward-name =
    { $reward ->
       *[gold] Gold
        [silver] Silber
        [bronze] Bronze
        [finisher] Geschafft
    }
reward-up-to = bis { $limit }
reward-beyond = darüber
reward-in-reach = { reward-name } bis { $limit }
rows = Reihen
row-active = Reihe { $row }, dein Versuch
row-played =
    { $verb ->
       *[see] Versuch in Reihe { $row }: { $code }
        [copy] Reihe { $row } kopieren: { $code }
        [explain] Reihe { $row } erklären: { $code }
        [edit] Reihe { $row } ändern: { $code }
    }
row-earned = Reihe { $row }: { $keys }.
secret-shown = Geheimcode: { $code }
secret-hidden = Geheimcode: verdeckt
table-submit = Prüfen
editor-notes = Notizen
editor-show-code = Code zeigen
editor-clear-hole = Loch leeren
editor-clear-all = Alle leeren
editor-palette =
    { $noun ->
       *[colour] Farben
        [digit] Ziffern
        [symbol] Symbole
    }
editor-hole =
    { $locked ->
        [yes] Loch { $hole }: { $holds }, fixiert
       *[other] Loch { $hole }: { $holds }
    }
editor-no-peg = kein Stecker
editor-hidden = ein verdeckter Stecker
editor-crossed = { $name }, gestrichen
editor-crossing =
    { $crossed ->
        [yes] { $name } gestrichen.
       *[other] { $name } nicht mehr gestrichen.
    }
editor-locks =
    { $count ->
        [0] Fixierte Löcher: keine.
       *[other] Fixierte Löcher: { $holes }.
    }
editor-row = { $code }.
editor-placed = { $count } von { $total } gesetzt.
editor-empty = Die Reihe ist leer.
editor-needs-a-peg = Setz zuerst mindestens einen Stecker.
editor-needs-all = Füll zuerst jedes Loch.
editor-only-locked = Diese Reihe hat nur deine fixierten Stecker. Ergänze sie zuerst.
editor-notes-on =
    { $noun ->
       *[colour] Notizen: Antippen fixiert einen Stecker deiner Reihe oder streicht eine Farbe.
        [digit] Notizen: Antippen fixiert einen Stecker deiner Reihe oder streicht eine Ziffer.
        [symbol] Notizen: Antippen fixiert einen Stecker deiner Reihe oder streicht ein Symbol.
    }
editor-notes-off = Notizen sind aus. Fixiertes und Gestrichenes bleibt.
opening-goal = Finde den geheimen Code.
opening-how = Tippe Stecker an oder zieh sie in die Reihe.
opening-how-gaps = Stecker antippen oder ziehen. Löcher dürfen leer bleiben.
opening-show-me = Zeig mir, wie
meaning-black = { $count } am richtigen Platz
meaning-white = { $count } am falschen Platz
meaning-none = Keiner dieser Stecker ist im Code.
coach-says = Coach:
table-hard-refuses = Der schwere Modus lehnt diesen Versuch ab.
hint-question = Einen Tipp nehmen?
hint-price =
    { $price ->
        [guess] Ein Tipp zählt als Versuch.
        [penalty] Ein Tipp bringt { $count } Strafpunkte.
       *[points]
            { $count ->
                [one] Ein Tipp kostet dich { $count } Punkt.
               *[other] Ein Tipp kostet dich { $count } Punkte.
            }
    }
hint-promise = Er sagt dir, wohin du schauen sollst, dann, was daraus folgt, dann einen Versuch – so weit du fragst.
hint-promise-first = Es gibt noch keine Reihen zum Nachdenken, daher nennt er einen ersten Versuch.
hint-reaches-limit = Das macht { $penalty }, und die Grenze ist { $limit }: Dein nächster Versuch muss stimmen, sonst ist das Spiel verloren.
hint-yes = Tipp zeigen
hint-show-step = Schritt zeigen
hint-show-guess = Versuch zeigen
what-is-known = Was bekannt ist
hint-only-code = Nur ein Code ist übrig, nämlich dieser:
hint-could-win = Noch { $count } Codes. Dieser könnte gewinnen:
hint-probe = Noch { $count } Codes. Dieser Testzug kann nicht gewinnen, grenzt aber ein:
hint-use = Nehmen
resign-question = Dieses Spiel aufgeben?
resign-cost = Der Code wird aufgedeckt, und das Spiel bringt keine Punkte.
result-won =
    { $count ->
        [one] In { $count } Versuch geknackt!
       *[other] In { $count } Versuchen geknackt!
    }
result-lost = Kein Versuch mehr.
result-resigned = Aufgegeben.
result-limit = Strafpunktgrenze erreicht.
result-round-ended = Die Runde war vorher zu Ende.
result-code-was = Der Code war { $code }.
result-code-later = Der Code wird gezeigt, wenn die Runde vorbei ist.
result-points =
    { $count ->
        [one] { $count } Punkt.
       *[other] { $count } Punkte.
    }
result-unranked =
    { $count ->
        [one] { $count } Punkt, nicht gewertet.
       *[other] { $count } Punkte, nicht gewertet.
    }
result-medal =
    { $penalty ->
        [one] Medaille „{ reward-name }“ für { $penalty } Strafpunkt.
       *[other] Medaille „{ reward-name }“ für { $penalty } Strafpunkte.
    }
result-streak =
    { $count ->
        [one] Serie: { $count } Tag.
       *[other] Serie: { $count } Tage.
    }
result-tap-row = Tippe eine Reihe an, um zu sehen, wofür sie ihre Stifte bekam.
result-again = Noch mal
result-review = Analyse
result-next-level = Nächste Stufe
result-copy = Ergebnis kopieren
result-attempts = Ergebnisse
result-room = Zum Raum
result-path = Zurück zum Pfad
daily-shared =
    { $hints ->
        [0] Mastermind Tagescode Nr. { $number } { $tally }
        [one] Mastermind Tagescode Nr. { $number } { $tally }, { $hints } Tipp
       *[other] Mastermind Tagescode Nr. { $number } { $tally }, { $hints } Tipps
    }
side-keys = Die Stifte
side-marks = Die Zeichen
side-how-many = Sie sagen, wie viele, aber nie, welche.
legend-black = Schwarz
legend-bull = Bulle
legend-black-means =
    { $noun ->
       *[colour] Richtige Farbe am richtigen Platz.
        [digit] Richtige Ziffer am richtigen Platz.
        [symbol] Richtiges Symbol am richtigen Platz.
    }
legend-white = Weiß
legend-cow = Kuh
legend-white-means =
    { $noun ->
       *[colour] Richtige Farbe am falschen Platz.
        [digit] Richtige Ziffer am falschen Platz.
        [symbol] Richtiges Symbol am falschen Platz.
    }
legend-none = Kein Stift
legend-cross = Rotes Kreuz
legend-none-means = Ein Stecker ohne Gegenstück im Code.
legend-check = Grüner Haken
legend-check-means =
    { $noun ->
       *[colour] Richtige Farbe, richtiger Platz, wie ein schwarzer Stift.
        [digit] Richtige Ziffer, richtiger Platz, wie ein schwarzer Stift.
        [symbol] Richtiges Symbol, richtiger Platz, wie ein schwarzer Stift.
    }
legend-yield = Gelbes Dreieck
legend-yield-means =
    { $noun ->
       *[colour] Richtige Farbe, falscher Platz, wie ein weißer Stift.
        [digit] Richtige Ziffer, falscher Platz, wie ein weißer Stift.
        [symbol] Richtiges Symbol, falscher Platz, wie ein weißer Stift.
    }
legend-square = Leeres Quadrat
legend-square-means = Ein Loch, das du leer gelassen hast.
side-options = Optionen
side-coach = Coach
side-coach-help = Meldet sich, wenn ein Versuch etwas übersieht, das du wissen konntest.
side-name = Name für die Bestenliste
side-name-help = Optional. Ein Spiel übernimmt ihn beim ersten Versuch.
side-played-as = Dieses Spiel läuft als { $name }.
side-typing = Mit der Tastatur: Buchstaben oder Ziffern setzen Stecker, { $backspace } nimmt einen zurück, { $enter } prüft.
key-backspace = Rücktaste
key-enter = Enter
