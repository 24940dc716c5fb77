### mastermind puzzle. $why, $skip and $help are commands, as console-typed shows them.

## Parts of the title.

sitting-title-level =
    { $level ->
       *[easy] easy puzzle
        [medium] medium puzzle
        [hard] hard puzzle
    }
# The text from which the puzzle was drawn.
sitting-title-seed = seed { $seed }
sitting-title-stage = stage { $stage } of { $stages }
sitting-title-puzzle = puzzle { $number } of { $count }
# A run is a series of puzzles that ends at the third mistake.
sitting-title-run =
    { $left ->
        [one] run · puzzle { $number } · { $left } mistake left
       *[other] run · puzzle { $number } · { $left } mistakes left
    }

## One puzzle.

sitting-one-fits = Exactly one code fits these rows.
sitting-type = Type the code.
sitting-type-or-why = Type the code, or { $why } for the next step.
sitting-type-or-skip = Type the code, { $why } for the next step, or { $skip } to test out of this stage.
sitting-type-or-help = Type the code, or { $help }.
# The player types on the same line.
sitting-prompt = The code:
sitting-no-help = A run has no help.
sitting-ask-another = Another puzzle?

## In the list that help shows, what a command does.

sitting-does-why = show the next step of the reasoning, with the grid of what is known
sitting-does-skip = try this stage's last puzzle: three stars there finish the stage
sitting-does-answer = give up, and see the rest of the way

## The path.

# A stage's title, before the sentences that teach its idea.
walk-idea = { $title }.
walk-stars = You have { $stars } of { $most } stars.
walk-stage-done = Stage { $stage } is done.
walk-ask-go-on = Go on?
# The command is on the next line.
walk-to-go-on = To go on:
# $resign is the command that gives a game up.
walk-game = A whole game closes this part of the path. To go on without it, { $resign }.
walk-ends = The path ends here. A run has puzzles that get harder, until three mistakes.
walk-run-over =
    { $solved ->
        [one] The run is over after { $solved } puzzle. Your best is { $best }.
       *[other] The run is over after { $solved } puzzles. Your best is { $best }.
    }
walk-own-boards = the path has its own boards; give --path no board flags

## A sheet to print.

printing-not-pdf = a sheet is HTML; name it .html, and print it from a browser
printing-cannot-write = cannot write { $file }: { $reason }
printing-wrote =
    { $count ->
        [one] Wrote { $count } puzzle. Open the file in a browser to print it.
       *[other] Wrote { $count } puzzles. Open the file in a browser to print it.
    }
