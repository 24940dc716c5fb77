outcome =
    { $status ->
       *[playing]
            { $count ->
                [0] Nicht begonnen
                [one] Läuft, { $count } Versuch
               *[other] Läuft, { $count } Versuche
            }
        [won]
            { $count ->
                [one] In { $count } Versuch gewonnen
               *[other] In { $count } Versuchen gewonnen
            }
        [lost]
            { $count ->
                [one] Nach { $count } Versuch verloren
               *[other] Nach { $count } Versuchen verloren
            }
        [resigned]
            { $count ->
                [one] Nach { $count } Versuch aufgegeben
               *[other] Nach { $count } Versuchen aufgegeben
            }
        [solved]
            { $count ->
                [one] Der Computer brauchte { $count } Versuch
               *[other] Der Computer brauchte { $count } Versuche
            }
        [unsolved]
            { $count ->
                [one] Der Code überstand { $count } Versuch
               *[other] Der Code überstand { $count } Versuche
            }
    }
dialog-close = Schließen
rules-dialog-text = Die Regeln
picker-board = Brett
picker-other = Andere Einstellungen
tabs-label = Bereiche
seal-label = Konto
seal-title = Konto
link-copy = Link kopieren
link-unreachable = Andere Geräte erreichen diesen Rechner noch nicht.
link-unreachable-help = Verbinde ihn mit ihrem Netz, beende den Server und starte ihn mit diesem Befehl. Nichts geht verloren.
language-not-loaded = Diese Sprache ist nicht auf dem Gerät gespeichert und ließ sich nicht laden. Nichts hat sich geändert.
language-loses = Dieser Browser speichert deine Spiele nicht. Beim Wechsel der Sprache können sie verloren gehen.
pairing-row = Reihe { $row }
pairing-code = Der Code
pairing-guess = Der Versuch
pairing-keys = Stifte
pairing-code-is = Der Code: { $code }.
pairing-black = Loch { $hole }, { $name }: am richtigen Platz.
pairing-white = Loch { $hole }, { $name }: gehört in Loch { $other }.
pairing-none = Loch { $hole }, { $name }: kein Treffer.
replay-title = Der Computer ist dran
replay-blind = Der Computer sieht nur die Stifte, nie deinen Code.
replay-answers = Die Antworten
replay-skip = Zum Ende springen
replay-solved =
    { $count ->
        [one] Gelöst in { $count } Versuch.
       *[other] Gelöst in { $count } Versuchen.
    }
replay-held = Dein Code hat gehalten!
replay-points =
    { $count ->
        [one] Der Code bringt { $count } Punkt.
       *[other] Der Code bringt { $count } Punkte.
    }
replay-another = Neuer Code
replay-again = Noch mal ansehen
walk-label = Lösungsweg
walk-back = Zurück
walk-next = Weiter
walk-from-start = Von vorn
walk-step =
    { $kind ->
       *[grid] Schritt { $step } von { $total } · Aus der Tabelle
        [one-row] Schritt { $step } von { $total } · Eine Reihe
        [two-rows] Schritt { $step } von { $total } · Zwei Reihen
        [assume] Schritt { $step } von { $total } · Annahme
        [suppose] Schritt { $step } von { $total } · Was das zeigt
        [impossible] Schritt { $step } von { $total } · Unmöglich
    }
grid-times = mal
grid-label =
    { $supposing ->
        [yes] Wenn das stimmt.
       *[other] Was bekannt ist.
    }
grid-hole =
    { $count ->
        [0] Loch { $hole }: nichts.
       *[other] Loch { $hole }: { $names }.
    }
grid-hole-anything = Loch { $hole }: alles möglich.
grid-peg-times = { $name }, Anzahl: { $amounts }.
