### Why a guess, a setting or a request is refused. Each is a clause with no capital and no full
### stop: the page and the console add those. $item is what was typed, already in quotes.

## Arguments

# What a refusal calls a request's argument. English uses its name in the API. In another language,
# select on $param and give a word for each that a player fills in, with *[other] { $param } for
# the rest and for the console's flags (--pegs): pegs, colors, max_guesses, penalty_limit, symbols,
# palette, guess, secret, seed, count, daily (a date), player and name (both a name), password,
# rounds, seconds, puzzles (how many). Word the messages that use it so that any noun fits.
argument = { $param }
argument-missing = { argument } is missing
argument-cursor = { argument } must be the next of an earlier page
argument-empty = { argument } must not be empty
argument-too-long = { argument } must be at most { $most } characters
argument-whole-number = { argument } must be a whole number from { $min } to { $max }
# $choices are names in the API, which stay as they are.
argument-one-of = { argument } must be one of { $choices }

## Requests

refusal-internal = internal error
refusal-no-game = there is no game with that id
refusal-no-challenge = there is no challenge with that id
# hint is hints, solve is the solver, and debug is games that show their secret.
refusal-turned-off =
    { $feature ->
       *[hint] this server has turned off hint
        [solve] this server has turned off solve
        [debug] this server has turned off debug
    }

## Guesses and secrets. $choices is a list of palette-color, or the board's symbols: 0123456789.

code-empty = the code is empty; give { $pegs } pegs
code-length = a code on this board has { $pegs } pegs, but this one has { $given }
# $peg is a colour (red), a symbol (7) or color-empty.
code-repeated = { $peg } appears twice, and this board allows no repeats
code-unknown-color = { $item } is not a colour on this board; the colours are { $choices }
code-unknown-symbol = { $item } is not one of the symbols { $choices }
code-blank =
    { $has_colors ->
       *[yes] hole { $hole } is empty, which is not allowed here; the colours are { $choices }
        [no] hole { $hole } is empty, which is not allowed here; the symbols are { $choices }
    }

## Moves

# In a maker game the player sets the code, and the solver has solved it or not.
move-game-over =
    { $status ->
        [won] the game is over: its status is won
       *[lost] the game is over: its status is lost
        [resigned] the game is over: its status is resigned
        [solved] the game is over: its status is solved
        [unsolved] the game is over: its status is unsolved
    }
move-wrong-mode = this is a maker game, so the solver makes all the moves
# $most is 1000.
move-too-many-hints = a game allows { $most } hints
# A whole sentence, which the coach says too. $otherwise and $earned are such as "1 black and 2
# white" or "no key pegs". $brief is yes where English need not repeat the noun ("2 black, but it
# earned 1"); another language may ignore it and always use $earned.
move-contradiction =
    { $brief ->
        [yes] If this were the code, row { $turn } would have earned { $otherwise }, but it earned { TRAIT($earned, "brief") }.
       *[other] If this were the code, row { $turn } would have earned { $otherwise }, but it earned { $earned }.
    }

## A board's settings

settings-range = { argument } must be from { $min } to { $max }
settings-palette-length = the board has { $colors } colours, but the palette lists { $palette }
# A symbol here is any kind of peg: a colour, a digit or the empty hole.
settings-too-few-symbols = { $pegs } pegs without repeats need at least { $pegs } symbols, but there are { $symbols }
settings-limited-and-unlimited = a game has a guess limit or is unlimited, not both
settings-penalty-with-limit = only an unlimited game can have a penalty limit
settings-dot-is-blank = a dot stands for an empty hole on this board, so it cannot be a symbol

# A colour and the letter that stands for it in every language: red (R).
palette-color = { $color } ({ $letter })
palette-unknown = { $item } is not a colour; choose from { $choices }
palette-repeated = the palette lists { $color } twice
palette-too-few = a palette needs at least 2 colours
palette-too-many = a palette has at most 10 colours

## The characters that a board has in place of colours. The argument is symbols, or --symbols.

symbols-count = { argument } must be 2 to 10 characters, with nothing between them
symbols-unusable = { argument } cannot include { $symbol }
symbols-joined = { argument } must be single characters, but a flag, a skin tone or a joined emoji is several
symbols-repeated = { argument } must differ, but { $symbol } is there twice
symbols-beside-palette = { argument } replace the colours, so give no palette
symbols-length = { argument } must be one for each of the { $colors } colours, but there are { $count }

## Typed or pasted rows. GUESS, BLACK and WHITE stand for what is typed: translate them, and keep
## the signs = , # and the examples.

keys-missing = the key pegs are missing; write a row as GUESS=BLACK,WHITE, such as 1122=1,0
keys-unknown = { $item } is not a known way to write a key peg; give the key pegs as BLACK,WHITE, such as 1,2
keys-unclear = { $item } does not say how many key pegs are black and how many white; give the key pegs as BLACK,WHITE, such as 1,2
keys-too-many = { $black } black and { $white } white are more key pegs than { $pegs } pegs earn
keys-marks = there are { $marks } marks for { $pegs } pegs

# $cause is any refusal of a guess, of key pegs or of a row. "It" below is that row or line.
rows-at-row = row { $number }: { $cause }
# A line of the pasted text.
rows-at-line = line { $number }: { $cause }
rows-no-guess = it does not start with a guess; keep a clue to one line, and put # before a remark
rows-ambiguous = it is not clear where the guess ends; put = between it and its key pegs
# $item may be a table's header.
rows-columns = { $item } does not say which column is black and which white; name them so, or put # before a title
rows-cells = its cells do not line up with the header
rows-commented = it may be a row in a heading or a comment; remove its # signs, or all but one
# $most is 2000.
rows-too-long = it is longer than { $most } bytes
rows-renumbered = another row already has the number { $turn }; give the rows of one game
# $most is 1000.
rows-too-many = a game has at most { $most } rows

## Other boards, on which refused rows can be read

# A button. A lock's code is digits.
remedy-lock = Use a lock of { $pegs } digits
# A button. $choices are colours (red, blue, green) or symbols.
remedy-pegs = Use { $pegs } pegs of { $choices }
# Two ways, after "It can be read with". Each is settings as they are typed, such as pegs=5.
remedy-ways = { $earlier }, or with { $next }
