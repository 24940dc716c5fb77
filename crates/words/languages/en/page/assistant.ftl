### The assistant, which helps with a game played elsewhere. $style is what the board answers with:
### black and white key pegs, bulls and cows, or Code Breaker's marks. A probe is a guess that cannot win.

assistant-title = Assistant
assistant-lead = Playing on a real board, or keeping a code in your head? Enter each guess with its answer.
assistant-off = The assistant is turned off on this server.

## Entering rows.

assistant-add = Add row
assistant-save = Save row
assistant-remove = Remove row
assistant-undo = Undo
assistant-restart = Start over
assistant-explain = Explain
assistant-edit-row = Edit row { $row }
assistant-editing = Editing row { $row }.
assistant-choose-keys =
    { $style ->
       *[pegs] Choose the key pegs that this guess earned, even if 0.
        [bulls] Choose the bulls and cows that this guess earned, even if 0.
        [marks] Choose the marks that this guess earned, even if 0.
    }
# Only heard: a row of numbers to choose from, and one of those numbers.
assistant-amounts =
    { $key ->
       *[black] Number of black key pegs
        [white] Number of white key pegs
        [bull] Number of bulls
        [cow] Number of cows
        [check] Number of green checks
        [yield] Number of yellow yields
    }
assistant-amount =
    { $key ->
       *[black] { $count } black
        [white] { $count } white
        [bull]
            { $count ->
                [one] { $count } bull
               *[other] { $count } bulls
            }
        [cow]
            { $count ->
                [one] { $count } cow
               *[other] { $count } cows
            }
        [check]
            { $count ->
                [one] { $count } green check
               *[other] { $count } green checks
            }
        [yield]
            { $count ->
                [one] { $count } yellow yield
               *[other] { $count } yellow yields
            }
    }

## The advice.

# This and one of the next two make a remark. $count is at least 2.
assistant-fitting = { $count } codes fit.
assistant-play-win =
    { $style ->
       *[pegs] Play this possible win or your own guess, then enter its key pegs.
        [bulls] Play this possible win or your own guess, then enter its bulls and cows.
        [marks] Play this possible win or your own guess, then enter its marks.
    }
assistant-play-probe =
    { $style ->
       *[pegs] Play this probe or your own guess, then enter its key pegs.
        [bulls] Play this probe or your own guess, then enter its bulls and cows.
        [marks] Play this probe or your own guess, then enter its marks.
    }
assistant-only-one = Only one code fits: this is the secret.
assistant-left =
    { $count ->
        [one] { $count } code left
       *[other] { $count } codes left
    }
assistant-secret = The secret
assistant-next = Next guess
# Badges beside the suggested guess.
assistant-win = Possible win
assistant-probe = Probe
assistant-probe-note = It cannot be the secret, but it narrows the codes down.
# Above a list of codes.
assistant-some = Some that fit
assistant-all = All that fit
assistant-solved = Solved
assistant-broken =
    { $count ->
        [one] The code is broken, in { $count } guess.
       *[other] The code is broken, in { $count } guesses.
    }
assistant-solved-note = Start over for the next game, or tap a row to correct it.

## Rows that contradict each other.

assistant-none = No code fits
# $rows is such as "1, 2 and 4", and $count how many they are.
assistant-conflict =
    { $count ->
        [1] Row { $rows } cannot be true.
        [2] Rows { $rows } cannot both be true.
       *[other] Rows { $rows } cannot all be true.
    }
assistant-fixes = Likely corrections
# $keys is such as "1 black, 2 white".
assistant-fix = Row { $row } earned { $keys }
# Beside a correction.
assistant-fix-leaves =
    { $count ->
        [one] leaves { $count } code
       *[other] leaves { $count } codes
    }
# The correction exchanges the numbers of blacks and whites.
assistant-fix-swapped = the two swapped; { assistant-fix-leaves }
assistant-no-fix =
    { $style ->
       *[pegs] No change to a single row’s key pegs mends it.
        [bulls] No change to a single row’s bulls and cows mends it.
        [marks] No change to a single row’s marks mends it.
    }

## Pasting.

assistant-paste = Paste your rows
assistant-paste-rows = Rows, one a line
# The four arguments are ways to write an answer, such as 1,2 and 1A2B.
assistant-paste-help = Each is a guess, then { $numbers } or { $letters }, { $signs }, { $dots } or words. They replace the rows on the board.
assistant-paste-read = Read rows
assistant-paste-other-board = These rows are from another board.
assistant-paste-empty = There are no rows in this text.
assistant-pasted =
    { $count ->
        [one] The board shows { $count } row as read.
       *[other] The board shows { $count } rows as read.
    }
# $lines is such as "1 and 4", and $count how many they are.
assistant-passed-over =
    { $count ->
        [1] Line { $lines } was passed over.
       *[other] Lines { $lines } were passed over.
    }
