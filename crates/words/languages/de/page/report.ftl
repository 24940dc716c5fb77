report-hosts-only = Der Bericht ist für die Spielleitung. Öffne zuerst den Leitungslink.
report-lead = { $terms }. { $facts }
report-title = Bericht zu Raum { $code }
report-print = Drucken
report-download = CSV herunterladen
report-unaided = allein gelöst
report-retried = nach zwei oder mehr falschen Antworten gelöst
report-helped = mit Hilfe gelöst
report-trying = versucht
report-skipped = übersprungen
report-untouched = nicht versucht
report-helped-sign = H
report-on-track = Sicher
report-mixed = Gemischt
report-needs-practice = Braucht Übung
report-unclear = Unklar
report-too-few = Zu wenige
report-not-tried = Nicht versucht
report-next = Was als Nächstes dran ist
report-pupils = Die Klasse
report-table = Die Klasse nach Techniken
report-pupil = Name
report-each = Jedes Rätsel
report-nobody = Noch ist niemand beigetreten.
report-lesson-note = Ein paar Rätsel können nur andeuten, was jemand versteht; frag also nach, bevor du urteilst. „Sicher“ heißt: mindestens zwei von drei allein gelöst, eine falsche Antwort ist erlaubt. „Braucht Übung“ heißt: Probleme bei mehr als der Hälfte. Für beides braucht es zwei Rätsel. Probleme sind „unklar“, wenn eine frühere Technik ihre Ursache sein kann.
report-puzzle = Rätsel
report-shown = { $number }, der Klasse gezeigt
report-technique = Technik
report-unaided-column = Allein gelöst
report-trouble = Mit Problemen
report-projector = Am Beamer
report-this = Dieses
report-like = Ein ähnliches
report-mark = Rätsel { $number }: { $meaning }
report-share = { $unaided } von { $count } allein
report-group = { $technique }: { $names }
report-practice = Wem mehr Übung guttäte
report-no-topic = Die bisherigen Antworten weisen auf kein Thema für die ganze Klasse hin.
report-again = Wiederholen: { $title }
report-move-on = Weiter mit: { $title }
report-whole-games = Weiter mit ganzen Spielen
report-again-why =
    { $some ->
        [one] { $some } von { $count } hatte bei den meisten dieser Rätsel Probleme.
       *[other] { $some } von { $count } hatten bei den meisten dieser Rätsel Probleme.
    }
report-move-on-why =
    { $some ->
        [one] { $some } von { $count } hat die meisten Rätsel zu „{ $last }“ allein gelöst.
       *[other] { $some } von { $count } haben die meisten Rätsel zu „{ $last }“ allein gelöst.
    }
report-stuck-on = Rätsel { $number }
report-stuck = Hängt gerade fest
report-nobody-stuck = Niemand scheint festzuhängen.
report-stuck-note = Das heißt: zwei falsche Antworten bei einem Rätsel oder drei Minuten ohne Antwort.
report-too-soon = Der Bericht beginnt, wenn die erste Runde vorbei ist.
report-where = Runde { $round }, Reihe { $row }
report-match =
    { $count ->
        [one] Partie { $match }, nach { $count } Runde
       *[other] Partie { $match }, nach { $count } Runden
    }
report-cracked = Geknackt
report-wins = { $wins } von { $games }
scores-points = Punkte
scores-guesses = Versuche
report-lapses = Patzer
report-empty = In diesem Raum ist niemand mehr.
report-race-note = Punkte hängen stark vom Glück ab. Können, von 0 bis 100, sagt, wie gut die Versuche den Code eingegrenzt haben, egal, was dabei herauskam. Ein Patzer ist ein Versuch, der etwas übersah, das die früheren Reihen gezeigt hatten. Ein paar Spiele können nur andeuten, was jemand versteht.
report-no-lapses = Kein Versuch übersah, was die früheren Reihen gezeigt hatten.
