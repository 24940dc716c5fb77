color =
    { $color ->
       *[red] rojo
        [orange] naranja
        [yellow] amarillo
        [green] verde
        [blue] azul
        [purple] morado
        [white] blanco
        [black] negro
        [cyan] cian
        [pink] rosa
        [brown] marrón
        [grey] gris
    }
color-empty = vacío

earned-blacks =
    { $style ->
       *[pegs]
            { $count ->
                [one] { $count } negra
               *[other] { $count } negras
            }
        [bulls]
            { $count ->
                [one] { $count } fija
               *[other] { $count } fijas
            }
        [marks]
            { $form ->
                [label]
                    { $count ->
                        [one] { $count } verde
                       *[other] { $count } verdes
                    }
               *[other]
                    { $count ->
                        [one] { $count } marca verde
                       *[other] { $count } marcas verdes
                    }
            }
    }
earned-whites =
    { $style ->
       *[pegs]
            { $count ->
                [one] { $count } blanca
               *[other] { $count } blancas
            }
        [bulls]
            { $count ->
                [one] { $count } pica
               *[other] { $count } picas
            }
        [marks]
            { $form ->
                [label]
                    { $count ->
                        [one] { $count } amarilla
                       *[other] { $count } amarillas
                    }
               *[other]
                    { $count ->
                        [one] { $count } marca amarilla
                       *[other] { $count } marcas amarillas
                    }
            }
    }
# The form "none" follows a negated verb, which a sentence chooses by .amount.
earned-nothing =
    { $form ->
        [none]
            { $style ->
               *[pegs] ninguna clavija
                [bulls] picas ni fijas
                [marks] marcas verdes ni amarillas
            }
       *[other]
            { $style ->
               *[pegs] 0 clavijas
                [bulls] 0 fijas y 0 picas
                [marks] 0 marcas verdes y 0 marcas amarillas
            }
    }
    .amount = none
