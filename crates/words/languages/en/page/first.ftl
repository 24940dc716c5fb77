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
# In place of a colour, for a hole of a guess that has no peg.
peg-gap = left empty

## The frame of every page. A name in the menu has room for about 9 letters.

menu-label = Pages
menu-play = Play
menu-today = Today
# The course of puzzles that teaches the game.
menu-path = Path
menu-friends = Friends
# The player's statistics and account.
menu-you = You
switch-language = Language
switch-sound = Sound and vibration
switch-dark = Dark theme
window-title = { $heading } · Mastermind
sheet-title = Mastermind puzzles
sheet-waiting = The puzzles are being made…

## When something goes wrong.

# Makes a sentence of the server's reason, which has no capital and no full stop: "the game is over".
refusal = { CAPITAL($reason) }.
away-server = The server did not answer. Please try again.
away-loading = The game has not finished loading. Please try again.
connection-away = The server is away. Trying again…
connection-loading = The game is still loading…
failure-title = Nothing to show
failure-back = Back to the board
failure-again = Try again
no-such-page = There is no page at this address.
no-such-game-here = There is no such game on this device.
daily-no-such-day = That day has no daily code.
page-needs-server = That page needs a server, and this site has none.
page-needs-login = This server has no guests, so it cannot be played from here.
page-not-loaded = The server is away or has been updated, so this page could not be loaded. Nothing is lost.
site-account-deleted = The account “{ $name }” has been deleted, and this browser has forgotten it.
site-logged-out-here = You are logged out on this device. The server could not be told yet, and will be as soon as it can.
guess-unsent = Your last guess could not be sent. It waits in its row.
guess-after-round = The round ended before your last guess arrived, so it was not played.
guess-after-game = The game ended before your last guess arrived, so it was not played.
game-moved-on = This game moved on in another window. The board is up to date now.

## Dialogs and copying.

dialog-ok = OK
dialog-cancel = Cancel
# Closes a notice.
dialog-dismiss = Dismiss
# Stands in an empty field for a name.
name-anonymous = Anonymous
copy-share = Share
copy-text = Text to copy
copy-done = Copied
copy-done-aloud = Copied.
copy-blocked = Copying is blocked here. The text is selected for you to copy.

## Above the board. A tool's name stands under an icon, and has room for about 10 letters.

title-daily = Daily #{ $number }
title-match = Two on one device
title-room = Room { $code }, round { $round }
title-challenge = Challenge
title-choose = Choose another board
table-new-game = New Game
table-hint = Hint
table-resign = Resign
table-rules = Rules
# About 18 letters.
standing-guess = Guess { $guess } of { $total }
# Of the game.
standing-over =
    { $status ->
       *[won] Won
        [lost] Lost
        [resigned] Resigned
    }
standing-penalty = Penalty { $penalty }
standing-penalty-of = Penalty { $penalty } of { $limit }
# This and the next three follow those, after a dot.
standing-hints =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
standing-debug = debug
standing-device = on this device
standing-guest = a guest’s game

## Medals, in a game without a guess limit. The lower the penalty, the better the medal.

rewards = Rewards by penalty
reward-name =
    { $reward ->
       *[gold] Gold
        [silver] Silver
        [bronze] Bronze
        [finisher] Finisher
    }
reward-up-to = up to { $limit }
# For any greater penalty.
reward-beyond = beyond
reward-in-reach = { reward-name } up to { $limit }

## The rows, mostly for screen readers. $code is such as "Red, Blue, Blue, Green".

rows = Rows
row-active = Row { $row }, your guess
# All but the first are buttons.
row-played =
    { $verb ->
       *[see] Guess in row { $row }: { $code }
        [copy] Copy row { $row }: { $code }
        [explain] Explain row { $row }: { $code }
        [edit] Edit row { $row }: { $code }
    }
# $keys is such as "1 black, 2 white" or "no key pegs".
row-earned = Row { $row }: { $keys }.
secret-shown = Secret code: { $code }
secret-hidden = Secret code: hidden

## Building a guess. $name is a peg's, such as "Red". The first five have room for about 10 letters.

table-submit = Submit
editor-notes = Notes
editor-show-code = Show code
editor-clear-hole = Clear hole
editor-clear-all = Clear all
editor-palette =
    { $noun ->
       *[colour] Colours
        [digit] Digits
        [symbol] Symbols
    }
# $holds is a peg's name, or one of the next two.
editor-hole =
    { $locked ->
        [yes] Hole { $hole }: { $holds }, locked
       *[other] Hole { $hole }: { $holds }
    }
editor-no-peg = no peg
editor-hidden = a hidden peg
editor-crossed = { $name }, crossed out
editor-crossing =
    { $crossed ->
        [yes] { $name } crossed out.
       *[other] { $name } restored.
    }
# $holes is such as "1, 3".
editor-locks =
    { $count ->
        [0] Locked holes: none.
       *[other] Locked holes: { $holes }.
    }
editor-row = { $code }.
# Of pegs.
editor-placed = { $count } of { $total } placed.
editor-empty = The row is empty.
editor-needs-a-peg = Place at least one peg first.
editor-needs-all = Fill every hole first.
editor-only-locked = This row has only your locked pegs. Add to it first.
editor-notes-on =
    { $noun ->
       *[colour] Notes: tap a peg in your row to lock it, or a colour to cross it out.
        [digit] Notes: tap a peg in your row to lock it, or a digit to cross it out.
        [symbol] Notes: tap a peg in your row to lock it, or a symbol to cross it out.
    }
editor-notes-off = Notes are off. Your locks and crosses stay.

## What the board says, in two lines of a phone.

opening-goal = Find the hidden code.
opening-how = Tap or drag pegs into the row.
opening-how-gaps = Tap or drag pegs. Holes may stay empty.
opening-show-me = Show me how
# Of pegs. This and the next stand side by side, each after the picture of a key peg.
meaning-black = { $count } in the right place
meaning-white = { $count } in the wrong place
meaning-none = None of these pegs is in the code.
# Before the coach's sentence.
coach-says = Coach:
table-hard-refuses = Hard mode refuses this guess.

## Hints and resigning.

hint-question = Take a hint?
hint-price =
    { $price ->
        [guess] A hint counts as a guess.
        [penalty] A hint adds { $count } to your penalty.
       *[points]
            { $count ->
                [one] A hint costs { $count } point of your score.
               *[other] A hint costs { $count } points of your score.
            }
    }
hint-promise = It tells you where to look, then what follows, and then a guess, for as far as you ask.
hint-promise-first = There are no rows to reason from yet, so it gives you a first guess.
hint-reaches-limit = That makes { $penalty }, and the limit is { $limit }: your next guess must be right, or the game is lost.
hint-yes = Show hint
hint-show-step = Show the step
hint-show-guess = Show a guess
# A button, and a heading.
what-is-known = What is known
# The picture of a guess follows each of these three.
hint-only-code = Only one code is left. This is it:
hint-could-win = { $count } codes left. This one could win:
# A probe is a guess that cannot be the code.
hint-probe = { $count } codes left. This probe cannot win, but it narrows them down:
hint-use = Use it
resign-question = Resign this game?
resign-cost = The secret is revealed and the game scores nothing.

## The end of a game.

result-won =
    { $count ->
        [one] Cracked in { $count } guess!
       *[other] Cracked in { $count } guesses!
    }
result-lost = Out of guesses.
result-resigned = Resigned.
result-limit = Penalty limit reached.
result-round-ended = The round ended first.
result-code-was = The code was { $code }.
result-code-later = The code shows when the round is over.
result-points =
    { $count ->
        [one] { $count } point.
       *[other] { $count } points.
    }
result-unranked =
    { $count ->
        [one] { $count } point, off the scoreboard.
       *[other] { $count } points, off the scoreboard.
    }
result-medal = { reward-name } medal for a penalty of { $penalty }.
result-streak =
    { $count ->
        [one] Streak: { $count } day.
       *[other] Streak: { $count } days.
    }
result-tap-row = Tap a row to see how it earned its key pegs.
# Buttons, three in a line of a phone.
result-again = Play again
result-review = Review
result-next-level = Next level
result-copy = Copy result
# Everybody's tries at a challenge.
result-attempts = Attempts
result-room = The room
result-path = Back to the path
# The first line of a result that is sent to friends. $tally is such as "4/10".
daily-shared =
    { $hints ->
        [0] Mastermind daily #{ $number } { $tally }
        [one] Mastermind daily #{ $number } { $tally }, { $hints } hint
       *[other] Mastermind daily #{ $number } { $tally }, { $hints } hints
    }

## Beside the board: each key peg or mark with its meaning, and the options.

side-keys = The key pegs
side-marks = The marks
side-how-many = They say how many, never which.
legend-black = Black
legend-bull = Bull
legend-black-means =
    { $noun ->
       *[colour] Right colour in the right place.
        [digit] Right digit in the right place.
        [symbol] Right symbol in the right place.
    }
legend-white = White
legend-cow = Cow
legend-white-means =
    { $noun ->
       *[colour] Right colour in the wrong place.
        [digit] Right digit in the wrong place.
        [symbol] Right symbol in the wrong place.
    }
legend-none = No key peg
legend-cross = Red X
legend-none-means = A peg with no match in the code.
legend-check = Green check
legend-check-means =
    { $noun ->
       *[colour] Right colour, right place, like a black key peg.
        [digit] Right digit, right place, like a black key peg.
        [symbol] Right symbol, right place, like a black key peg.
    }
legend-yield = Yellow yield
legend-yield-means =
    { $noun ->
       *[colour] Right colour, wrong place, like a white key peg.
        [digit] Right digit, wrong place, like a white key peg.
        [symbol] Right symbol, wrong place, like a white key peg.
    }
legend-square = Empty square
legend-square-means = A hole that you left empty.
side-options = Options
side-coach = Coach
side-coach-help = Speaks when a guess wastes something that you could have known.
side-name = Name for the scoreboard
side-name-help = Optional. A game takes it at its first guess.
side-played-as = This game is played as { $name }.
side-typing = You can type: letters or digits place pegs, { $backspace } takes one back, { $enter } submits.
# As the keyboard's keys are called.
key-backspace = Backspace
key-enter = Enter
