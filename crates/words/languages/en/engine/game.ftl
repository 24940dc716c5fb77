### How a game stands. Several of these sentences follow one another.

# $letters is one letter for each colour, such as ROYGBP. $repeats is yes or no.
game-begun =
    { $repeats ->
        [yes] The code is { $pegs } pegs from { $letters }, which may repeat.
       *[no] The code is { $pegs } pegs from { $letters }, which never repeat.
    }
# $guess is letters, such as RGBY, and $earned is such as "1 black and 2 white" or "no key pegs".
game-row-earned = { $guess } earned { $earned }.
game-guesses-left =
    { $count ->
        [one] You have { $count } guess left.
       *[other] You have { $count } guesses left.
    }
game-penalty = Your penalty is { $penalty }.
game-penalty-of-limit = Your penalty is { $penalty } of { $limit }.
game-make-a-guess = Make a guess.
game-guess-again = Guess again.
game-won =
    { $count ->
        [one] You broke the code in { $count } guess.
       *[other] You broke the code in { $count } guesses.
    }
# $reward is label-reward, such as gold.
game-won-reward =
    { $count ->
        [one] You broke the code in { $count } guess with a penalty of { $penalty }, which earns { $reward }.
       *[other] You broke the code in { $count } guesses with a penalty of { $penalty }, which earns { $reward }.
    }
game-score = Score: { $score }.
game-penalty-reached = Your penalty reached the limit of { $limit }.
game-round-over = The round is over.
game-out-of-guesses = You are out of guesses.
game-resigned = You resigned.
game-code-was = The code was { $code }.
game-code-shows-later = The code shows when the round is over.
game-solver-broke =
    { $count ->
        [one] The solver broke your code in { $count } guess.
       *[other] The solver broke your code in { $count } guesses.
    }
game-held-out =
    { $count ->
        [one] Your code held out for { $count } guess.
       *[other] Your code held out for { $count } guesses.
    }
game-points-earned =
    { $count ->
        [one] You earn { $count } point.
       *[other] You earn { $count } points.
    }
# "It" is a guess.
game-gaps-misfit = It has empty holes, and its pegs do not fit row { $row }.
game-puzzle-solved = Solved: { $code } is the one code that fits every row.

## The solver's advice. A probe is a guess that cannot be the code, played for what it tells. An
## answer is the key pegs that a guess earns.

advice-one-left = Only one code is left: { $guess }.
# Two or more.
advice-left = { $count } codes are left.
advice-try =
    { $could_win ->
        [yes] Try { $guess }, which could win.
       *[no] Try { $guess }, a probe: it cannot win, but it narrows them down.
    }
# "It" is the guess.
advice-aim =
    { $strategy ->
       *[knuth] It is chosen to leave the fewest codes at worst.
        [most-parts] It is chosen to have the most different answers.
        [entropy] It is chosen to give the most information.
        [expected-size] It is chosen to leave the fewest codes on average.
        [simple] It is the first code that fits.
        [optimal] It is chosen to need the fewest guesses on average.
    }
advice-costs-score = A hint takes { $cost } off the score, but no turn.
advice-costs-penalty = A hint adds { $cost } to the penalty.
# $rows is a list of row numbers, such as "1, 2 and 4".
advice-conflict =
    { COUNT($rows) ->
        [1] No code fits: row { $rows } cannot be true.
        [2] No code fits: rows { $rows } cannot both be true.
       *[other] No code fits: rows { $rows } cannot all be true.
    }
# $earned is such as "1 black and 2 white".
advice-perhaps = Perhaps row { $row } earned { $earned }.

## A hint, when the rows lead to no next deduction.

hint-no-rows = There are no rows yet, so there is nothing to work out.
hint-all-shown = The earlier rows already show the whole code.
hint-none-found = No short deduction was found in these rows.
hint-nothing-new =
    { $noun ->
       *[colour] Row { $row } settles nothing new about any one hole or colour.
        [digit] Row { $row } settles nothing new about any one hole or digit.
        [symbol] Row { $row } settles nothing new about any one hole or symbol.
    }
