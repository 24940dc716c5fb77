### "How to play": pictures with one caption each, which a child of seven must understand. Keep every
### caption as short as the English, two lines on a phone. Key pegs are the small black and white pegs.

how-title = How to play
how-skip = Skip
# To the picture before, and to the one after.
how-back = Back
how-next = Next

how-guess = A guess at the code earns little key pegs.
# Beside a black key peg.
how-black = Right colour, right place.
# Beside a white key peg.
how-white = Right colour, wrong place.
how-nothing = Green is not in the code, so it earns nothing.
# The guess is three yellow pegs.
how-repeated = The code has one yellow, so only one counts.
how-shut = A game shows the key pegs, but not which peg earned each.

how-your-turn = Now find this code!
how-submit = Submit
how-wrong = Not that one. Both colours in row 1 are right. Swap them!
how-found = That was the code!
how-won = You cracked it!
# Two buttons: what to play next.
how-puzzles = Easy puzzles
how-game = A whole game
