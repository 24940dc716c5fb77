### mastermind solve and mastermind explain, which help with a game that is played elsewhere.
### GUESS, BLACK and WHITE stand for what the player types, and may be translated.
### $help, $undo and $edit are commands, as console-typed shows them.

# A part of the title.
assistant-title = assistant
assistant-type = Type the key pegs as BLACK,WHITE, your own guess as GUESS=BLACK,WHITE, or { $help }.

## Prompts, after which the player types on the same line.

assistant-prompt = Key pegs for { $guess }:
# $example is as "edit 2 1,0".
assistant-prompt-fix = Type { $undo }, or correct a row, as in { $example }:
assistant-prompt-edit = Type { $undo }, or correct a row with { $edit }:

## The list that help shows: what the player may type, and what it means.

# Stands for any guess in GUESS=1,2.
assistant-any-guess = GUESS
assistant-does-key-pegs = the proposed guess earned 1 black and 2 white; so do 1A2B, +-- and ●○○
assistant-does-row = you played another guess
assistant-does-edit = correct the key pegs of row 3
assistant-does-edit-row = correct all of row 3
assistant-does-why = prove all that the rows show, step by step
assistant-does-undo = take back the last row or edit

## Answers.

assistant-solved =
    { $count ->
        [one] Solved in { $count } guess.
       *[other] Solved in { $count } guesses.
    }
# Of the codes that are left, some or all.
assistant-some-codes = Among them: { $codes }.
assistant-all-codes = They are: { $codes }.
# A likely correction. $earned is as "1 black and 2 white".
assistant-fix =
    { $count ->
        [one] Row { $row } with { $earned } would leave { $count } code.
       *[other] Row { $row } with { $earned } would leave { $count } codes.
    }
assistant-budget = The work budget ran out here, so the rows may show more than this.
# There are two or more.
assistant-codes-left = { $count } codes are left.
# $lines is a list of their numbers, and $more is yes if it is cut short.
assistant-skipped =
    { $more ->
        [yes] These lines were not read as rows: { $lines } and more.
       *[no] These lines were not read as rows: { $lines }.
    }

## Refusals. They start in lower case and have no full stop.

assistant-no-code = no code fits these key pegs
assistant-no-rows = give the rows to explain, such as RROO=1,0 RYGG=0,2, or --file
assistant-nothing-to-undo = there is nothing to undo
assistant-no-new-row = that is no new row
# "edit 1 2,0" is typed so in every language.
assistant-edit-form = give the row and its key pegs, as in edit 1 2,0
assistant-no-row = there is no row { $row }
assistant-mend-first = no code fits; first { $undo } or { $edit } a row
# $reason says why the line is not key pegs.
assistant-or-row = { $reason }, or a whole row as GUESS=BLACK,WHITE
# $flags is as --colors 8.
assistant-other-board = { $reason }. It can be read with { $flags }
# $reason is one of the last two here, or a system's own words.
assistant-cannot-read = cannot read { $file }: { $reason }
assistant-cannot-read-input = cannot read standard input: { $reason }
assistant-file-too-long = it is longer than 1 MiB
assistant-file-not-text = it is not text in UTF-8, or in UTF-16 with a byte-order mark
