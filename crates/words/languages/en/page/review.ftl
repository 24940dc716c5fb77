### The review of a finished game, guess by guess.

review-title = Review
review-unfinished = A game has no review until it is finished, and in a room its round too.
# $board is a board's name, such as "Classic".
review-outcome =
    { $status ->
       *[won]
            { $count ->
                [one] { $board }: won in { $count } guess
               *[other] { $board }: won in { $count } guesses
            }
        [lost]
            { $count ->
                [one] { $board }: lost after { $count } guess
               *[other] { $board }: lost after { $count } guesses
            }
        [resigned]
            { $count ->
                [one] { $board }: resigned after { $count } guess
               *[other] { $board }: resigned after { $count } guesses
            }
        [solved]
            { $count ->
                [one] { $board }: the solver needed { $count } guess
               *[other] { $board }: the solver needed { $count } guesses
            }
        [unsolved]
            { $count ->
                [one] { $board }: code held for { $count } guess
               *[other] { $board }: code held for { $count } guesses
            }
    }
# The names of figures, and of the secret code.
review-skill = Skill
review-luck = Luck
review-lost = Guesses lost
review-secret = Secret
review-figures = Skill, from 0 to 100, sets each guess beside the one that a hint would have suggested. Luck says how kind the answers were, and 50 is ordinary.
review-figures-lost = Guesses lost says how many more a choice needs than perfect play, on average.
review-to-room = Back to the room
review-again = Play again
review-see-board = See the board
# The guesses that the solver would have played.
review-solver = The solver’s line
review-solver-note = How it plays against the same secret.

review-chart = Codes still possible
# On the axis, before guess 1. About 6 letters.
review-chart-start = Start
review-chart-caption = After each guess, on a scale of powers of ten
review-chart-heard = Codes still possible at the start and after each guess: { $figures }

review-turns = Guess by guess
review-guess = Guess { $number }
review-decisive = From here the secret could be known
review-details = Details
review-details-heard = Details of guess { $number }
# How many codes fitted before a guess, and after it. The arrow points the way of reading.
review-shrink =
    { $count ->
        [one] { $before } → { $count } code
       *[other] { $before } → { $count } codes
    }
review-shrink-won =
    { $count ->
        [one] { $count } code → cracked
       *[other] { $count } codes → cracked
    }
# Each stands beside a guess.
review-yours = Yours
review-best = Best
review-better = Better
# A table's columns: a guess, and how many codes it leaves on average and at worst.
review-left-by = Codes left by
review-average = Average
review-worst = Worst

# A whole sentence follows it.
review-could-know = You could have known:
review-why = Show why
review-why-heard = { review-why }, before guess { $number }
review-grid = Show the grid
review-grid-heard = { review-grid }, before guess { $number }
