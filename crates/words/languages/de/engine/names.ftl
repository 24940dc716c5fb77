color =
    { $color ->
       *[red] Rot
        [orange] Orange
        [yellow] Gelb
        [green] Grün
        [blue] Blau
        [purple] Lila
        [white] Weiß
        [black] Schwarz
        [cyan] Türkis
        [pink] Rosa
        [brown] Braun
        [grey] Grau
    }
color-empty = Lücke

## In the accusative, after "bekam".

earned-blacks =
    { $style ->
       *[pegs]
            { $form ->
                [label] { $count } schwarz
               *[other]
                    { $count ->
                        [one] { $count } schwarzen Stift
                       *[other] { $count } schwarze Stifte
                    }
            }
        [bulls]
            { $count ->
                [one]
                    { $form ->
                        [label] { $count } Bulle
                       *[other] { $count } Bullen
                    }
               *[other] { $count } Bullen
            }
        [marks] { $count } Haken
    }
earned-whites =
    { $style ->
       *[pegs]
            { $form ->
                [label] { $count } weiß
               *[other]
                    { $count ->
                        [one] { $count } weißen Stift
                       *[other] { $count } weiße Stifte
                    }
            }
        [bulls]
            { $count ->
                [one] { $count } Kuh
               *[other] { $count } Kühe
            }
        [marks]
            { $count ->
                [one] { $count } Dreieck
               *[other] { $count } Dreiecke
            }
    }
earned-nothing =
    { $style ->
       *[pegs] keine Stifte
        [bulls] keine Bullen oder Kühe
        [marks] keine Haken oder Dreiecke
    }
