### The path: a map of parts, each of several stages, each of several puzzles. Children read this.

path-title = The path
path-lead = From two pegs to long proofs.
path-lead-finished = You have come all the way.
# Under a large figure, the stars earned: "12 of 360 stars".
path-most-stars =
    { $count ->
        [one] of { $count } star
       *[other] of { $count } stars
    }
path-stars = { $count } of { $most } stars
path-start-here = Start here
# Continue.
path-go-on = Go on
path-puzzles-door = Any kind and level, also on paper.
path-next-game = A whole game closes this part.
path-next-stage = Stage { $number }: { $title }
path-part = Part { $number }
# The last stop of a part.
path-game = A whole game
# Under a game or a board that the player has won.
path-won = Won
# Only heard, after a stage's title.
path-state =
    { $state ->
        [done] finished
       *[open] open
        [shut] not reached yet
    }
path-no-lesson = There is no such lesson.
path-no-stage = The path has no such stage.
path-no-puzzle = This stage has no such puzzle.

## A stage. To "test out" of it is to skip it by solving its last puzzle.

path-back = Back to the map
path-stage-number = Stage { $number } of { $total }
# Before the pegs that the board has.
path-colors = The colours
path-start = Start
path-test-out = Test out
path-how-to-test-out = To test out, solve the last puzzle at the first try and without help.
path-tested-out = You have tested out of this stage.
path-closing = A whole game closes this part
path-closing-won = You have won this part’s game
path-play = Play the game
path-play-again = Play it again

## One of its puzzles.

path-puzzle-number = Puzzle { $number } of { $total }
# Under an icon, about 8 letters: the stage's idea, the stage, the map.
path-tool-idea = Idea
path-tool-stage = Stage
path-tool-map = Map
path-idea = The idea
path-test-failed = Testing out takes three stars.
path-solved = You have solved { $count } of this stage’s { $total } puzzles.
path-stage-finished = This stage is finished.
# Buttons after a puzzle.
path-again = Again
path-to-map = The map
path-to-game = The game
path-to-next-stage = Next stage

## The endless run: puzzle after puzzle. It is no footrace.

run-title = Endless run
run-lead = Harder and harder puzzles, until three mistakes.
run-door = Harder and harder, until three mistakes.
run-door-best =
    { $count ->
        [one] Your best is { $count } puzzle.
       *[other] Your best is { $count } puzzles.
    }
run-puzzle = Run: puzzle { $number }
run-lives =
    { $count ->
        [one] { $count } mistake to go
       *[other] { $count } mistakes to go
    }
# $count and $best are numbers of puzzles solved.
run-so-far = { $count } so far. Your best is { $best }.
run-so-far-best = { $count } so far, your best yet!
run-was-best = Your last run was your best yet!
run-ended = Three mistakes ended your last run.
run-begins = It begins with the smallest boards, and there is no help.
run-again = Run again
# Above a number of puzzles.
run-last = Last run
run-best = Your best

## What a lesson teaches. A hole is a place in a row.

lesson-title =
    { $lesson ->
       *[blacks] Black key pegs
        [counting] Counting key pegs
        [whites] White key pegs
        [missing] What a row missed
        [compare-holes] Comparing holes
        [compare-colors] Comparing colours
        [add-rows] Adding rows
        [suppose] Supposing
    }
