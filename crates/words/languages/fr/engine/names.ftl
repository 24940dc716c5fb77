color =
    { $color ->
       *[red] rouge
        [orange] orange
        [yellow] jaune
        [green] vert
        [blue] bleu
        [purple] violet
        [white] blanc
        [black] noir
        [cyan] cyan
        [pink] rose
        [brown] marron
        [grey] gris
    }
color-empty = vide

earned-blacks =
    { $style ->
       *[pegs]
            { $form ->
                [label]
                    { $count ->
                        [one] { $count } noire
                       *[other] { $count } noires
                    }
               *[other]
                    { $count ->
                        [one] { $count } fiche noire
                       *[other] { $count } fiches noires
                    }
            }
        [bulls]
            { $count ->
                [one] { $count } taureau
               *[other] { $count } taureaux
            }
        [marks]
            { $count ->
                [one] { $count } coche
               *[other] { $count } coches
            }
    }
earned-whites =
    { $style ->
       *[pegs]
            { $form ->
                [label]
                    { $count ->
                        [one] { $count } blanche
                       *[other] { $count } blanches
                    }
               *[other]
                    { $count ->
                        [one] { $count } fiche blanche
                       *[other] { $count } fiches blanches
                    }
            }
        [bulls]
            { $count ->
                [one] { $count } vache
               *[other] { $count } vaches
            }
        [marks]
            { $count ->
                [one] { $count } triangle
               *[other] { $count } triangles
            }
    }
# The form "none" follows a negated verb, which a sentence chooses by .amount.
earned-nothing =
    { $form ->
        [none]
            { $style ->
               *[pegs] aucune fiche
                [bulls] ni taureau ni vache
                [marks] ni coche ni triangle
            }
       *[other]
            { $style ->
               *[pegs] 0 fiche
                [bulls] 0 taureau et 0 vache
                [marks] 0 coche et 0 triangle
            }
    }
    .amount = none
