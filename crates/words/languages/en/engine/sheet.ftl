### Puzzles to print, in black and white. Pegs are shown by their letters.

sheet-title = Mastermind puzzles
sheet-task = Exactly one code fits all the rows of each puzzle. Find it.
# "It" is the code.
sheet-repeats =
    { $noun ->
       *[colour] It may repeat a colour.
        [digit] It may repeat a digit.
        [symbol] It may repeat a symbol.
    }
sheet-no-repeats =
    { $noun ->
       *[colour] It repeats no colour.
        [digit] It repeats no digit.
        [symbol] It repeats no symbol.
    }
sheet-use-grid = Use the grid to cross out what a hole cannot be.
# $key is the name of a key peg, and $meaning is sheet-in-place or sheet-out-of-place.
sheet-key = { $key }: { $meaning }.
sheet-black =
    { $style ->
       *[pegs] black
        [bulls] bull
        [marks] check
    }
sheet-white =
    { $style ->
       *[pegs] white
        [bulls] cow
        [marks] yield
    }
sheet-in-place =
    { $noun ->
       *[colour] a right colour in the right hole
        [digit] a right digit in the right hole
        [symbol] a right symbol in the right hole
    }
sheet-out-of-place =
    { $noun ->
       *[colour] a right colour in a wrong hole
        [digit] a right digit in a wrong hole
        [symbol] a right symbol in a wrong hole
    }
# "They" are the key pegs.
sheet-never-which = They never say which hole.
# The key to the letters. $pegs is a list of sheet-peg, or of bare digits or symbols.
sheet-pegs =
    { $noun ->
       *[colour] The colours: { $pegs }.
        [digit] The digits: { $pegs }.
        [symbol] The symbols: { $pegs }.
    }
# Such as "R red". The letter is the same in every language.
sheet-peg = { $letter }{"\u00A0"}{ $peg }
sheet-puzzle = Puzzle { $number }
# $kind is its level or lesson. The seed is the text from which the same puzzle can be made again.
sheet-source = { $kind } · seed { $seed }

## Narrow headings in a puzzle's tables.

# Before the numbers of the holes.
sheet-holes = Hole
sheet-hole = Hole { $hole }
sheet-row = Row { $row }
sheet-code = Code
# In place of a row's key pegs.
sheet-no-keys = none

## The last pages.

sheet-answers = Answers
sheet-answer = Puzzle { $number }: { $code }
