### The coach and the review of a game. "It" is the guess that is judged. A probe is a guess that
### cannot be the code, played for what it tells. An answer is the key pegs that a guess earns.

## What a guess overlooked. $peg is a colour, a digit, a symbol or "empty", and $kind says which:
## colour, digit, symbol or empty.

lapse-repeats = It repeats row { $row }.
# One item of $absent below, which is a list such as "no red and no blue".
lapse-no-peg =
    { $kind ->
        [empty] no empty hole
       *[other] no { $peg }
    }
# $earned is earned-nothing, such as "no key pegs".
lapse-earned-nothing = Row { $row } earned { $earned }, so the code has { $absent }.
lapse-had-all = Row { $row } had all of the code's pegs, so the code has { $absent }.
lapse-no-blacks =
    { $style ->
       *[pegs] Row { $row } earned no blacks, so hole { $hole } is not { $peg }.
        [bulls] Row { $row } earned no bulls, so hole { $hole } is not { $peg }.
        [marks] Row { $row } earned no checks, so hole { $hole } is not { $peg }.
    }
lapse-known-absent = From the earlier rows you could know that the code has { $absent }.
lapse-known-hole = From the earlier rows you could know that hole { $hole } is { $peg }.
lapse-known-not-hole = From the earlier rows you could know that hole { $hole } is not { $peg }.
lapse-foregone = Its answer was certain beforehand, so it told nothing new.

## The verdict on a guess. $better is another guess, such as RGBY.

verdict-last-code = Only one code was left, and this was it.
# Two or more.
verdict-win = A win, with { $count } codes still possible.
verdict-perfect-guess = A perfect guess: none finds the code sooner on average.
verdict-perfect-probe = A perfect probe: it could not win, but no guess finds the code sooner on average.
verdict-good-probe = A good probe: it could not win, but it split the remaining codes well.
# A full row leaves no hole empty.
verdict-best-full-row = A strong guess: no full row leaves fewer codes on average.
verdict-best = A strong guess: none leaves fewer codes on average.
verdict-strong = A strong guess.
verdict-fair-probe = A fair probe.
verdict-fair = A fair guess.
verdict-weak = A weak guess.
verdict-only-possible = Only { $better } was still possible.
verdict-could-have-won = It was sure to leave only one code, but so was { $better }, which could also have won.
# $own and $least below. The count may have a decimal.
verdict-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
verdict-better-was-sure = On average it leaves { $own }, and { $better } was sure to leave one at most.
verdict-better-leaves = On average it leaves { $own }, and { $better } leaves { $least }.
# The count has two decimals, such as 0.25.
verdict-better-is-sooner = On average { $better } finds the code { $count } guesses sooner.
verdict-lucky =
    { $count ->
        [one] A lucky answer left only { $count } code.
       *[other] A lucky answer left only { $count } codes.
    }
verdict-penalty = It added { $penalty } to the penalty.

## The verdict in short, for a child.

headline-last-code = The only code left!
headline-won = That was the code!
headline-best = No guess was better.
headline-already-shown = The rows already showed the code.
headline-foregone = This guess could tell nothing new.
headline-fair = A fair guess, but there was a better one.
headline-weak = There was a much better guess.

## The whole game. $turn is the number of a guess.

review-no-guess = No guess was made.
review-found-early = The code was found before the key pegs had settled it.
review-played-at-once = The code could be known after guess { $turn }, and it was played at once.
review-known-after = The code could be known after guess { $turn }.
# Two or more.
review-still-possible = { $count } codes were still possible at the end.
review-solver-needs =
    { $count ->
        [one] The solver needs { $count } guess.
       *[other] The solver needs { $count } guesses.
    }
review-solver-fails =
    { $count ->
        [one] The solver does not break it in { $count } guess.
       *[other] The solver does not break it in { $count } guesses.
    }
