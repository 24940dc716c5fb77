### Peg: ficha. Key peg: clavija. Bull: fija. Cow: pica. Code Breaker's marks: marca verde, amarilla.
### Hole: casilla. Blank: hueco. Digit: cifra. Row: fila. Guess: intento. Probe: sondeo. Board: tablero.
### Hint: pista. Coach: entrenador. Review: análisis. Skill: habilidad. Solver: la máquina.
### Puzzle: acertijo. Path: camino. Stage: etapa. Run: serie. Streak: racha. Challenge: reto.
### Game: partida. Match: duelo, or in a room torneo. Host: anfitrión. Scoreboard: marcador.
### Ranked: clasificatoria. The player is "tú" and several are "ustedes", in words known on both shores.

language-name = Español
language-direction = ltr
language-locale = es

number-decimal = ,
number-thousands = .
number-grouped = 5

list-and =
    { $place ->
        [earlier] {", "}
       *[last]
            { $nested ->
                [yes] {", y "}
               *[other] {" y "}
            }
    }
# "ni" after a negation, and "u" before the sound o. A hole's number repeats its article.
list-or =
    { $place ->
        [earlier]
            { $form ->
                [hole] {", la "}
                [no-hole] {", la "}
               *[other] {", "}
            }
       *[last]
            { $form ->
                [none] {" ni "}
                [nor] {" ni "}
                [hole] {" o la "}
                [no-hole] {" ni la "}
                [further] {" u "}
               *[other]
                    { TRAIT($next, "sound") ->
                        [o] {" u "}
                       *[other] {" o "}
                    }
            }
    }
list-commas = {", "}
list-sentences = {" "}
