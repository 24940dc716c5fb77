### What players type in guesses and rows. Each message lists phrases between commas, or is {""}.
### Do not translate these: list what your language's players write, in every form, and all that
### its catalogue prints for a row. Every language's lists are read at once, whoever is playing,
### so leave out English words. A phrase with two meanings is refused.

# A letter, and what may be typed for it: é e, ß ss. One that stands alone may be left out.
pasted-letters = {""}

## Counts

pasted-0 = zero, no, none, nothing
pasted-1 = one, another, other
pasted-2 = two
pasted-3 = three
pasted-4 = four
pasted-5 = five
pasted-6 = six
pasted-7 = seven
pasted-8 = eight
pasted-all = all

## Key pegs. Red stands for black in some editions. two- is for a dual, which has its count in it.
## a and b are those of 1A2B, and stay English.

pasted-black = black, blacks, bull, bulls, check, checks, green check, green checks, exact
pasted-white = w, c, white, whites, cow, cows, yield, yields, yellow yield, yellow yields, partial
pasted-two-black = {""}
pasted-two-white = {""}
# Code Breaker's marks for a wrong peg and an empty hole.
pasted-cross = red x
pasted-hole = empty square, empty squares
pasted-two-cross = {""}
pasted-two-hole = {""}
pasted-red = r, red, reds
pasted-a = a
pasted-b = b

## Phrases. "right place" and "place" alone are black; "wrong place" and "not right place" are
## white. well-placed and misplaced are for whole phrases with their words in another order.

pasted-right = right, correct, correctly, rightly
pasted-wrong = wrong, incorrect, wrongly, incorrectly, badly
pasted-place = place, places, placed, position, positions, positioned, spot, spots
pasted-not = not, out
pasted-well-placed = {""}
pasted-misplaced = misplaced
pasted-and = and
pasted-or = or
# Passed over wherever they stand, as are the nouns for what a code or an answer is made of.
pasted-filler = is, are, in, in a, at, of, the, its, their, my, your, but, both, only, exactly, well
pasted-noun =
    key, peg, pegs, pin, pins, sign, signs, hole, slot, pos, number, numbers, digit, digits, colour,
    colours, color, colors

## Labels: before a guess, a row's number, key pegs and a title's number; and in play-penalty.

pasted-guess = guess, guesses, code, combination, password
pasted-turn = turn, row, try, attempt, round, move, nr
pasted-answer =
    hint, clue, feedback, result, response, answer, score, earned, scored, got, gets, gave, gives,
    has
pasted-title = game, puzzle, day, level
pasted-penalty = penalty

## Colours in a guess.

pasted-color-red = red
pasted-color-orange = orange
pasted-color-yellow = yellow
pasted-color-green = green
pasted-color-blue = blue
pasted-color-purple = purple
pasted-color-white = white
pasted-color-black = black
pasted-color-cyan = cyan
pasted-color-pink = pink
pasted-color-brown = brown
pasted-color-grey = grey
pasted-color-empty = empty
