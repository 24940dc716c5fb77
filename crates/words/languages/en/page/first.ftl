### The page's first board. Every visitor waits for this file, so all else belongs in the others.

### $noun is what a board's pegs are: colour, digit or symbol.

# Between the items of a list with no "and", such as a code's colours.
comma = {", "}
# Between two whole sentences.
sentence-gap = {" "}

## A board's name, and the short facts that are listed under it.

board-name =
    { $preset ->
        [classic] Classic
        [mini] Mini
        [unique] Unique
        [blanks] Blanks
        [super] Super
        [grand] Grand
        [codebreaker] Code Breaker
        [deluxe] Deluxe
        [bulls] Bulls and Cows
       *[custom] Custom
    }
count-pegs =
    { $count ->
        [one] { $count } peg
       *[other] { $count } pegs
    }
count-colors =
    { $noun ->
       *[colour]
            { $count ->
                [one] { $count } colour
               *[other] { $count } colours
            }
        [digit]
            { $count ->
                [one] { $count } digit
               *[other] { $count } digits
            }
        [symbol]
            { $count ->
                [one] { $count } symbol
               *[other] { $count } symbols
            }
    }
count-guesses =
    { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
board-unlimited = unlimited guesses
board-penalty-limit = penalty limit { $limit }
board-no-repeats = no repeats
# The code may have empty holes.
board-blanks = blanks
board-hard = hard mode

## Pegs, and what a row earned.

# A peg's name standing alone. $label is such as "red".
peg-name = { CAPITAL($label) }
keys-pegs = { $black } black, { $white } white
keys-none = no key pegs
keys-bulls =
    { $black ->
        [one] { $black } bull
       *[other] { $black } bulls
    }, { $white ->
        [one] { $white } cow
       *[other] { $white } cows
    }
# One kind of Code Breaker's marks: a tick, a "give way" road sign, a cross or a square.
keys-marks =
    { $mark ->
       *[black]
            { $count ->
                [one] { $count } green check
               *[other] { $count } green checks
            }
        [white]
            { $count ->
                [one] { $count } yellow yield
               *[other] { $count } yellow yields
            }
        [wrong] { $count } red X
        [empty]
            { $count ->
                [one] { $count } empty square
               *[other] { $count } empty squares
            }
    }
