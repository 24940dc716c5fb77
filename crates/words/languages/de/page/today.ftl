today-title = Heute
today-back = Zurück zu heute
today-streak =
    { $count ->
        [one] Tag in Folge
       *[other] Tage in Folge
    }
today-continue = Weiterspielen
today-continue-at = { $board }, Versuch { $number }
today-code = Tagescode { $number }
today-code-note = Ein Code, für alle derselbe.
today-guesses =
    { $count ->
        [one] Du hast { $count } Versuch gemacht.
       *[other] Du hast { $count } Versuche gemacht.
    }
today-play = Spielen
today-copy = Ergebnis kopieren
today-puzzle = Tagesrätsel
today-puzzle-note = Ein paar Reihen, eine Lösung.
today-path = Als Nächstes auf dem Pfad
today-earlier = Voriger Monat
today-later = Nächster Monat
today-cracked = Code geknackt
today-solved = Rätsel gelöst
today-day-cracked = Code geknackt
today-day-not-cracked = Code nicht geknackt
today-day-solved = Rätsel gelöst
today-side = Ein Code pro Tag, für alle
today-side-streak =
    { $count ->
        [one] Serie: { $count } Tag
       *[other] Serie: { $count } Tage
    }
today-countdown = Der nächste kommt bei dir um Mitternacht, in { $hours } Std. { $minutes } Min.
today-play-todays = Heutigen Code spielen
