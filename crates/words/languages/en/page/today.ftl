### The day's code and puzzle, and the calendar. A streak is the days in a row with a win.

today-title = Today
today-back = Back to today
# Under the figure, which is $count.
today-streak =
    { $count ->
        [one] day in a row
       *[other] days in a row
    }
today-continue = Continue your game
# $board is a board's name, and $number the guess that comes next.
today-continue-at = { $board }, guess { $number }
today-code = Daily code #{ $number }
today-code-note = One code, the same for everyone.
today-guesses =
    { $count ->
        [one] You have made { $count } guess.
       *[other] You have made { $count } guesses.
    }
today-play = Play
today-copy = Copy result
today-puzzle = Daily puzzle
today-puzzle-note = A few rows, and one answer.
today-path = Next on the path

today-earlier = Earlier month
today-later = Later month
# The calendar's legend.
today-cracked = Code cracked
today-solved = Puzzle solved
# Only heard, in a list after a day's date.
today-day-cracked = code cracked
today-day-not-cracked = code not cracked
today-day-solved = puzzle solved

## Beside the daily code's board.

today-side = One code a day, for everyone
today-side-streak =
    { $count ->
        [one] Streak: { $count } day
       *[other] Streak: { $count } days
    }
today-countdown = The next comes at your midnight, in { $hours } h { $minutes } min.
today-play-todays = Play today’s code
