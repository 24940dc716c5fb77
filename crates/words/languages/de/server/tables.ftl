csv-column =
    { $column ->
       *[player] Name
        [round] Runde
        [status] Ausgang
        [guesses] Versuche
        [hints] Tipps
        [seconds] Sekunden
        [skill] Können
        [points] Punkte
        [total_points] Gesamtpunkte
        [rank] Platz
        [secret] Code
        [rows] Reihen
        [games] Spiele
        [wins] Siege
        [lapses] Patzer
        [in_words] In Worten
        [needs] Zu üben
        [stuck_on] Hängt bei
        [unaided] Allein gelöst
        [helped] Mit Hilfe
        [retried] Nach Fehlern
        [unsolved] Ungelöst
    }
csv-puzzle = Rätsel { $number }
csv-value =
    { $value ->
       *[absent] nicht dabei
        [playing] läuft
        [won] gewonnen
        [lost] verloren
        [resigned] aufgegeben
        [untouched] nicht versucht
        [trying] versucht
        [skipped] übersprungen
        [helped] mit Hilfe
        [retried] nach Fehlern
        [unaided] allein gelöst
        [too_few] zu wenige
        [on_track] sicher
        [mixed] gemischt
        [needs_practice] braucht Übung
        [unclear] unklar
    }
csv-lapse = Runde { $round }, Reihe { $turn }, { $letters }: { $message }
