### Peg: pion. Key peg: fiche. Bull: taureau. Cow: vache. Marks: coche, triangle, carré, croix.
### Hole: case. Blank: vide. Row: ligne. Guess: essai. Probe: coup de sonde. Board: plateau.
### Hint: indice. Review: analyse. Skill: maîtrise. Solver: l’ordinateur. Puzzle: énigme. Seed: graine.
### Path: parcours. Stage: étape. Run: marathon. Streak: série. Challenge: défi. Game: partie.
### Room: salle. Host: hôte. Round: manche. Ranked: classée. The player is "tu".
### There is a no-break space before : and a narrow one before ; ? ! and inside « ».

language-name = Français
language-direction = ltr
language-locale = fr

number-decimal = ,
number-thousands = {"\u202F"}
number-grouped = 4

list-and =
    { $place ->
        [earlier] {", "}
       *[last]
            { $nested ->
                [yes] {", et "}
               *[other] {" et "}
            }
    }
# "ni" follows a negation. The form "hole" goes on from "dans la case".
list-or =
    { $place ->
        [earlier]
            { $form ->
                [hole] {", dans la case "}
               *[other] {", "}
            }
       *[last]
            { $form ->
                [none] {" ni "}
                [hole] {" ni dans la case "}
               *[other]
                    { $nested ->
                        [yes] {", ou "}
                       *[other] {" ou "}
                    }
            }
    }
list-commas = {", "}
list-sentences = {" "}
