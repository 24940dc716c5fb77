### The board, beyond what shows before the first guess.

# A game in a list, or a heading. In a solved or unsolved game the player made the code.
outcome =
    { $status ->
       *[playing]
            { $count ->
                [0] Not started
                [one] In progress, { $count } guess
               *[other] In progress, { $count } guesses
            }
        [won]
            { $count ->
                [one] Won in { $count } guess
               *[other] Won in { $count } guesses
            }
        [lost]
            { $count ->
                [one] Lost after { $count } guess
               *[other] Lost after { $count } guesses
            }
        [resigned]
            { $count ->
                [one] Resigned after { $count } guess
               *[other] Resigned after { $count } guesses
            }
        [solved]
            { $count ->
                [one] The solver needed { $count } guess
               *[other] The solver needed { $count } guesses
            }
        [unsolved]
            { $count ->
                [one] Code held for { $count } guess
               *[other] Code held for { $count } guesses
            }
    }
