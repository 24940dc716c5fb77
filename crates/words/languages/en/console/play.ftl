### mastermind play, and mastermind match. $why, $hint, $resign, $help and $quit are commands, as
### console-typed shows them.

## Parts of the title, after the board's name.

play-title-custom = Custom
# Each guess must fit the earlier key pegs.
play-title-hard = hard
play-title-unranked = not ranked
play-title-maker = you make the code

## The opening.

# $repeats is console-repeats or console-no-repeats. There are 2 to 8 pegs.
play-code-has = The code has { $pegs } pegs, and { $repeats }.
play-goal-guesses =
    { $count ->
        [one] You have { $count } guess.
       *[other] You have { $count } guesses.
    }
play-goal-penalty = Break it before your penalty reaches { $limit }.
play-goal-free = Guess as often as you like, but keep your penalty low.
play-goal-blanks = A dot leaves a hole empty.
play-goal-hard = Each guess must fit all earlier key pegs.
# $example is as "rbyg". The commands are English words, so add what each means, in a word or two.
play-type = Type a guess, such as { $example }, or { $why }, { $hint }, { $resign }, { $help } or { $quit }.
# Beside the secret, which the flag --debug shows. $secret names its colours.
play-debug = DEBUG: { $secret }
# At the end of the last row.
play-penalty = penalty { $penalty }

## Prompts, after which the player types on the same line. "Guess" is a noun.

play-prompt = Guess { $turn } of { $limit }:
play-prompt-last = Guess { $turn } of { $limit }, your last:
play-prompt-penalty = Guess { $turn }, penalty { $penalty }:
play-prompt-penalty-limit = Guess { $turn }, penalty { $penalty } of { $limit }:
play-prompt-secret = Your secret code:

## Hints and the coach.

# Labels before a sentence.
play-hint = Hint:
play-coach = Coach:
play-hint-cost =
    { $unlimited ->
        [yes] A hint adds { $cost } to the penalty.
       *[no] A hint takes { $cost } off the score.
    }
play-why-for-steps = Type { $why } again for what the rows show, at no further cost.
play-why-for-guess = Type { $why } again for a guess, at no further cost.
play-too-much-work = Finding out what these rows show takes too much work.
play-coach-is =
    { $on ->
        [yes] The coach is on.
       *[no] The coach is off.
    }
play-coach-failed = The coach cannot answer: { $reason }.

## What help shows.

play-help-type = Type a guess, such as { $example }.
# In place of the colours' letters.
play-help-numbers = Numbers work too.
play-help-keys = ↑ recalls a line, and # starts a comment.
play-help-answer = The answer never says which hole earned what, and no peg counts twice.
# $rewards is a list of play-help-reward.
play-help-rewards = Every mark but ✓ adds to the penalty. A win earns { $rewards }.
# $reward is label-reward, such as gold, and $penalty the greatest that earns it.
play-help-reward = { $reward } up to { $penalty }

## What each command does, in that list.

play-does-hint =
    { $unlimited ->
        [yes] count the codes left and suggest a guess; adds { $cost } to the penalty
       *[no] count the codes left and suggest a guess; takes { $cost } off the score
    }
play-does-why = the same hint in stages: where to look, the next deduction, the guess
play-does-grid = the same hint as a grid of what each hole may still hold
play-does-coach = turn on or off the note on a guess that wastes what you knew
play-does-resign = give up and see the code
play-does-quit = leave the game for later, as Ctrl-C and Ctrl-D do

## A line that was not played.

play-no-command = "{ $line }" is neither a guess nor a command; { $help } lists the commands.
# "It" is the guess. $flags is as --colors 8.
play-other-board = A game started with { $flags } takes it.
play-try-again = Try again; that cost nothing.
play-gone-on = The game has gone on elsewhere, so that was not played.

## The end.

play-streak =
    { $days ->
        [one] Daily streak: { $days } day.
       *[other] Daily streak: { $days } days.
    }
# The longest streak.
play-best-streak =
    { $days ->
        [one] Your best is { $days } day.
       *[other] Your best is { $days } days.
    }
# A result to send to friends. $result is as 4/10.
play-share =
    { $hints ->
        [0] Mastermind daily #{ $number } { $result }
        [one] Mastermind daily #{ $number } { $result }, { $hints } hint
       *[other] Mastermind daily #{ $number } { $result }, { $hints } hints
    }
play-ask-review = Review your guesses?
play-ask-another = Another game?
# Each of these two has a command on the next line. $named is yes if the player named a database.
play-to-resume =
    { $named ->
        [yes] Saved. To go on, with the same database:
       *[no] Saved. To go on:
    }
play-to-review =
    { $named ->
        [yes] To see how well you played, with the same database:
       *[no] To see how well you played:
    }
play-was-not-saved = This game was not saved.
play-is-not-saved = This game is not saved: { $reason }.
play-still-open = Your last game is still open: --resume { $id }
play-keeps-board = a saved game keeps its board; give --resume no board flags
play-is-over = that game is over; mastermind games --status playing lists those that are not

## The player makes the code, and the solver breaks it.

play-maker-has = Your code has { $pegs } pegs, and { $repeats }. You earn a point for each guess that the solver needs.
# A label beside it.
play-maker-code = your code

## Two people take turns. $first, $second, $maker, $breaker and $winner are their names.

# For one who gave no name.
match-player = Player { $number }
match-title = { $first } against { $second }
match-sets = { $maker } sets a code. { $breaker }, look away.
match-unseen = Nothing shows as you type.
match-no-code = That is not a code of this board.
match-hand-over = The code is hidden. Hand over to { $breaker }.
# After the command that resumes the game.
match-left = That goes on with this code alone: the match's score is not kept.
match-earns =
    { $points ->
        [one] { $maker } earns { $points } point.
       *[other] { $maker } earns { $points } points.
    }
match-score = The score: { $first } { $first_points }, { $second } { $second_points }.
match-draw =
    { $points ->
        [one] A draw, with { $points } point each.
       *[other] A draw, with { $points } points each.
    }
match-wins =
    { $most ->
        [one] { $winner } wins, by { $most } point to { $least }.
       *[other] { $winner } wins, by { $most } points to { $least }.
    }
match-same-names = give the two players different names
