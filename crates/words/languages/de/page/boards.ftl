boards-title = Bretter
boards-lead = Vom schnellen Rätsel bis zum langen Abend. Nach jedem Sieg wartet die nächste Stufe.
boards-level = Stufe { $number }
boards-codes =
    { $count ->
        [one] { $count } Code
       *[other] { $count } Codes
    }
boards-own = Dein eigenes Brett
boards-pegs = Stecker
boards-colors = Farben
boards-guesses = Versuche
boards-unlimited = Unbegrenzt
boards-penalty-limit = Strafpunktgrenze
boards-no-limit = Keine
boards-which-colors = Welche Farben
boards-symbols = Symbole
boards-symbols-help = Optional. Zeichen, mit denen du statt mit Farben spielst, etwa 0123456789.
boards-repeats = Wiederholungen
boards-repeats-help = Eine Farbe darf mehrmals vorkommen.
boards-blanks = Lücken
boards-blanks-help = Die Lücke ist ein weiteres Symbol, auch im Geheimcode.
boards-gaps = Leere Löcher
boards-gaps-help = Ein Versuch darf Löcher leer lassen.
boards-hard = Schwerer Modus
boards-hard-help = Jeder Versuch muss zu allen früheren Stiften passen.
boards-possible =
    { $count ->
        [one] { $count } möglicher Code
       *[other] { $count } mögliche Codes
    }
boards-factor = Punkte × { $factor }
boards-no-gaps-hard = „Leere Löcher“ ist hier aus: Im schweren Modus muss jeder Versuch ein möglicher Code sein.
boards-no-gaps-blanks = „Leere Löcher“ ist hier aus: Mit Lücken ist ein leeres Loch ein Symbol.
boards-bad-limit = Die Strafpunktgrenze muss eine ganze Zahl von { $least } bis { $most } sein.
boards-bad-colors = Wähle { $least } bis { $most } Farben.
boards-play = Dieses Brett spielen
boards-make = Code darauf setzen
boards-race = Um die Wette raten
boards-match = Abwechselnd spielen
boards-assistant = Im Assistenten öffnen
