### The player's own page, and the list of their games. A guest plays without an account.

you-title = You
you-account = You are playing as { $name }.
you-guest = You are playing as a guest.
you-device = Your games stay on this device.
# Four figures, each with its name above and a note below.
you-played = Played
you-won = { $count } won
you-win-rate = Win rate
you-win-rate-note = of finished games
you-wins-in-a-row = Wins in a row
you-days-in-a-row = Days in a row
you-best = Best: { $count }
you-chart = Guesses per win
# Only heard: a bar of that chart. $more is yes for the last bar, which has all longer wins too.
you-bar =
    { $more ->
        [yes] { $guesses } guesses or more
       *[no]
            { $guesses ->
                [one] { $guesses } guess
               *[other] { $guesses } guesses
            }
    }: { $wins ->
        [one] { $wins } win
       *[other] { $wins } wins
    }
you-games-door = Go on with one, or review it.
you-account-title = Account
you-account-door = Your skill, medals and password.
you-log-in = Log in
you-log-in-door = Carry your games and stars to any device.
you-rules-door = Key pegs, scores and the keyboard.
# Settings that are on or off.
you-switches = Switches

## My games.

games-title = My games
games-lead-account = Your account’s games follow you to any device.
# $link reads as you-log-in.
games-lead-guest = This browser remembers your games. { $link } to carry them to other devices.
games-playing = In progress
games-none-playing = Nothing is waiting for you.
games-challenges = Challenges you made
games-finished = Finished
games-none-finished = Finished games will show here, each with its review.
games-friends = Played by friends on this device
games-device = On this device
games-device-note = Games on this device need no connection. They stay apart from the server’s, and are unranked.
games-to-device = This device’s games
games-more = Show more

## One game of the list: its kind, its facts and its small buttons.

games-challenge = Challenge
games-challenge-by = Challenge, played by { $name }
games-own-code = Your code
games-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
games-match-code = code { $number } of { $total }
# $board is a board's name, and $time a date with its time.
games-challenge-set = { $board }, set on { $time }
games-link-ending = link ending in { $ending }
games-continue = Continue
# Shows the game's board.
games-board = Board
games-attempts = Link and attempts

## What was played before logging in.

games-guest = Played as a guest in this browser
games-guest-note = These are not your account’s, and do not follow you to other devices.
games-guest-puzzles =
    { $count ->
        [one] { $count } solved puzzle.
       *[other] { $count } solved puzzles.
    }
games-guest-achievements =
    { $count ->
        [one] { $count } achievement on the path and in puzzles.
       *[other] { $count } achievements on the path and in puzzles.
    }
# Moves them into the account.
games-bring = Bring them along
games-clear = Clear them
games-clear-question = Clear the guest’s games?
games-clear-text = This browser forgets them, and the guest’s name and daily streak. The scoreboard stays as it is.
games-clear-yes = Clear
