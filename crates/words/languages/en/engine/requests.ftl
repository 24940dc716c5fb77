### More refusals, in the manner of refusals.ftl: each is a clause with no capital and no full stop.

# $one and $other are names in the API or flags, which stay as they are.
request-not-both = give { $one } or { $other }, not both
# The same, but $other may be maker, which stands for a game in which the player sets the code.
request-not-combined =
    { $other ->
        [maker] { $one } cannot be combined with maker mode
       *[other] { $one } cannot be combined with { $other }
    }
request-needs-server = this needs a server, and the game here has none

## Games

request-no-secret = give the secret to be broken: a code of { $pegs } pegs
request-challenge-board = a challenge has its own board; give no settings
# The four are names in the API.
request-daily-board = of the settings, a daily game takes only preset, palette, symbols and hard
request-date = { argument } must be a date from { $first } to { $last }, as YYYY-MM-DD
# A button, to play the daily code of a date such as 2026-05-01.
request-play-day = Play { $date }
# The game has moved on, such as in another tab. "It" is the game.
request-stale-turn =
    { $count ->
        [one] this is not turn { $turn }: the game has had { $count } guess; get it again
       *[other] this is not turn { $turn }: the game has had { $count } guesses; get it again
    }
request-unplayed =
    { $count ->
        [one] { argument } { $turn } is unplayed: the game has had { $count } guess
       *[other] { argument } { $turn } is unplayed: the game has had { $count } guesses
    }
request-review-later = a game is reviewed once it is over
request-review-after-round = a room's game is reviewed once its round is over
# $strategy is optimal, its name in the API. mini, unique and classic are boards.
request-out-of-reach = { argument } { $strategy } is out of reach on this board: it suits small ones, such as mini, unique and classic. Any other strategy suits every board

## Rows. $cause is another refusal.

request-too-many-rows = { argument } must have at most { $most } rows
request-lost-zero = { $cause }; a spreadsheet may have dropped a leading 0
# $ways is settings as they are typed, such as pegs=5, or remedy-ways. "It" is the text of the rows.
request-other-board = { $cause }. It can be read with { $ways }

## Puzzles. A seed is the text from which a puzzle is made. $kind is proof-difficulty, such as "hard".

request-no-seed = give the puzzle's seed, or daily
request-seed = { argument } must be one line of at most { $most } characters
# The argument is how many puzzles were asked for.
request-puzzles-slow = { argument } is too high: { $kind } puzzles are hard to find on this board, and the work allowed found only { $count }
request-puzzles-few = { argument } is too high: only { $count } different { $kind } puzzles turn up on this board

## A file of games that was saved from a device, with a game on each line. $cause is one of the last four.

file-unloadable = this file cannot be loaded: { $cause }
file-foreign = this file was not saved from the games on a device
file-stored = what is stored of this cannot be read: { $cause }
# "It" is a line of the file.
file-not-json = it is not one whole JSON object, as each line must be (see column { $column })
# mastermind export is a command.
file-no-format = it has no format number, so mastermind export did not write it
file-newer = format { $format } needs a newer mastermind
# $detail is technical, and in English.
file-damaged = it is damaged ({ $detail })
