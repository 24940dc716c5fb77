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

dialog-close = Close
# For screen readers: the text in the dialog of rules.
rules-dialog-text = The rules
picker-board = Board
picker-other = Other settings
# For screen readers: a row of tabs.
tabs-label = Sections
# The tick after a name that belongs to an account: for screen readers, and its tooltip.
seal-label = account
seal-title = Account
link-copy = Copy link
link-unreachable = Other devices cannot reach this computer yet.
link-unreachable-help = Connect it to their network, stop the server, and start it with this command. Nothing is lost.

## The choice of language.

language-not-loaded = That language is not stored on this device, and could not be fetched. Nothing has changed.
language-loses = This browser is not storing your games, so a change of language may lose them.

## The picture of which peg earned which key peg. $name is a peg's, such as "Red".

pairing-row = Row { $row }
pairing-code = The code
pairing-guess = The guess
pairing-keys = Key pegs
pairing-code-is = The code: { $code }.
pairing-black = Hole { $hole }, { $name }: in the right place.
pairing-white = Hole { $hole }, { $name }: belongs in hole { $other }.
pairing-none = Hole { $hole }, { $name }: no match.

## The solver breaks the player's code.

replay-title = The solver’s turn
replay-blind = The solver sees only the key pegs, never your code.
# Above the meanings of the key pegs.
replay-answers = The answers
replay-skip = Skip to the end
replay-solved =
    { $count ->
        [one] Solved in { $count } guess.
       *[other] Solved in { $count } guesses.
    }
replay-held = Your code held!
replay-points =
    { $count ->
        [one] The code maker earns { $count } point.
       *[other] The code maker earns { $count } points.
    }
replay-another = Make another
replay-again = Watch again

## Stepping through a proof.

walk-label = Reasoning
walk-back = Back
walk-next = Next
walk-from-start = From the start
# After the dot is how the step reasons. "What that shows" ends a supposition.
walk-step =
    Step { $step } of { $total } · { $kind ->
       *[grid] From the grid
        [one-row] One row
        [two-rows] Two rows
        [assume] Suppose
        [suppose] What that shows
        [impossible] Impossible
    }
# Over a narrow column of how often each colour is in the code. At most 6 letters.
grid-times = times
# The grid for screen readers: this sentence, and then the next three for each hole and peg.
grid-label =
    { $supposing ->
        [yes] If so.
       *[other] What is known.
    }
# $names is such as "Red, Blue or Green".
grid-hole =
    { $count ->
        [0] Hole { $hole }: nothing.
       *[other] Hole { $hole }: { $names }.
    }
grid-hole-anything = Hole { $hole }: anything.
# How often a peg is in the code. $amounts is such as "0, 1 or 2".
grid-peg-times = { $name }, times: { $amounts }.
