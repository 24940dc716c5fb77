### Choosing a board, which is a game's settings. A blank is an empty hole that is part of the code.

boards-title = Boards
boards-lead = From a quick puzzle to a long evening. Each win offers the next level.
boards-level = Level { $number }
boards-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }

boards-own = A board of your own
boards-pegs = Pegs
boards-colors = Colours
boards-guesses = Guesses
# As many guesses as one likes.
boards-unlimited = Unlimited
boards-penalty-limit = Penalty limit
# No penalty limit.
boards-no-limit = None
boards-which-colors = Which colours
boards-symbols = Symbols
boards-symbols-help = Optional. Characters to play with in place of colours, such as 0123456789.
boards-repeats = Repeats
boards-repeats-help = A colour may appear more than once.
boards-blanks = Blanks
boards-blanks-help = The blank is one more symbol, in the secret too.
boards-gaps = Empty holes
boards-gaps-help = A guess may leave holes empty.
boards-hard = Hard mode
boards-hard-help = Each guess must fit all earlier key pegs.

boards-possible =
    { $count ->
        [one] { $count } possible code
       *[other] { $count } possible codes
    }
# Points on this board are multiplied by $factor.
boards-factor = scores × { $factor }
# These two name the switch boards-gaps.
boards-no-gaps-hard = Empty holes is off on this board: in hard mode every guess must be a possible code.
boards-no-gaps-blanks = Empty holes is off on this board: with blanks, an empty hole is a symbol.
boards-bad-limit = The penalty limit must be a whole number from { $least } to { $most }.
boards-bad-colors = Choose from { $least } to { $most } colours.

## Buttons. "It" is the board.

boards-play = Play this board
boards-make = Make a code on it
boards-race = Race on it
boards-match = Take turns on it
boards-assistant = Open in the assistant
