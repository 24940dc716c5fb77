### Peg: Stecker. Key peg: Stift. Hole: Loch. Row: Reihe. Guess: Versuch. Probe: Testzug. Board: Brett.
### Code Breaker's marks: Haken, Dreieck, Quadrat, Kreuz. Hint: Tipp. Review: Analyse. Skill: Können.
### Solver: Computer. Penalty: Strafpunkte. Path: Pfad. Stage: Etappe. Level: Stufe. Streak: Serie.
### Host: Spielleitung. Match: Partie. Seed: Startwert. Ranked: gewertet. The player is "du".

language-name = Deutsch
language-direction = ltr
language-locale = de

number-decimal = ,
number-thousands = .
number-grouped = 4

list-and =
    { $place ->
        [earlier] {", "}
       *[last] {" und "}
    }
# "kein Rot und kein Blau", for "no red or blue".
list-or =
    { $place ->
        [earlier] {", "}
       *[last]
            { $form ->
                [none] {" und "}
               *[other] {" oder "}
            }
    }
list-commas = {", "}
list-sentences = {" "}
