device-offer = Spiele auf dem Server warten auf ihn. Rätsel gehen weiter, und auch ein eigenes Spiel auf diesem Gerät ist möglich.
device-play = Auf diesem Gerät spielen
device-beside = Du spielst auf diesem Gerät. Diese Spiele bleiben hier, getrennt von denen des Servers, und werden nicht gewertet.
device-back = Zurück zum Server
device-unsaved = Der Speicher dieses Browsers ist voll oder gesperrt. Du kannst weiterspielen, aber dein Fortschritt bleibt nur, bis dieser Tab schließt.
device-trouble =
    { $trouble ->
       *[full] Der Speicher dieses Geräts ist voll. Du kannst weiterspielen, aber neue Züge bleiben nur, bis dieser Tab schließt.
        [blocked] Dieser Browser lässt keine Spiele speichern. Du kannst weiterspielen, aber sie bleiben nur, bis dieser Tab schließt.
    }
update-ready = Eine neue Version ist bereit. Deine Spiele bleiben, wie sie sind.
update-accept = Aktualisieren
update-other-tabs = Schließe die anderen Tabs und Fenster des Spiels und aktualisiere dann.
update-gone = Dies ist eine gespeicherte Kopie, und unter ihrer Adresse steht jetzt etwas anderes.
update-reload = Neu laden
file-title = Auf diesem Gerät
file-lasting = Deine Spiele liegen nur in diesem Browser. Eine Datei bringt sie samt Fortschritt in einen anderen.
file-fleeting = Deine Spiele liegen nur in diesem Browser, der sie löschen kann, um Platz zu schaffen. Eine Datei sichert sie samt Fortschritt.
file-save = In Datei speichern
file-load = Datei laden
file-servers-games = Die Spiele des Servers
file-loaded = Die Datei ist geladen. Neue Spiele: { $added }. Schon vorhanden: { $known }.
file-no-stars = Ihre Sterne ließen sich nicht lesen.
file-refused = Nichts wurde geändert: { $reason }.
file-too-large = Nichts wurde geändert: Eine Datei darf höchstens { $most } MB haben.
file-unreadable = Nichts wurde geändert: Die Datei ließ sich nicht lesen.
