### Puzzles: rows that are already played, and one code that fits them all. $level is easy, medium or hard.

puzzles-title = Puzzles
puzzles-lead = A few rows, and exactly one code that fits them all. There is no luck in it.
puzzles-new = A new puzzle
puzzles-daily = Daily puzzle #{ $number }
puzzles-daily-note = The same for everyone, until your midnight.

# The lock is a combination lock of three digits.
puzzles-kind-name =
    { $kind ->
       *[colors] Colours
        [lock] Lock
        [digits] Digits
        [five] Five pegs
    }
# On a small button, three of them in a line.
puzzles-level-name =
    { $level ->
       *[easy] Easy
        [medium] Medium
        [hard] Hard
    }
puzzles-level-of-kind = { puzzles-level-name }: { puzzles-kind-name }
puzzles-level-solved = { puzzles-level-name } ✓ solved
puzzles-level-needs =
    { $level ->
       *[easy] One row at a time is enough.
        [medium] You will need to read two rows together.
        [hard] You will need to suppose something.
    }
# $name is the level's name in bold.
puzzles-level-row = { $name }. { puzzles-level-needs }
puzzles-next-level =
    { $level ->
       *[easy] Next for you: easy
        [medium] Next for you: medium
        [hard] Next for you: hard
    }
# Narrow columns: the level, how many puzzles are solved, and how many of them without help.
puzzles-level = Level
puzzles-solved = Solved
puzzles-unaided = Unaided
puzzles-learn = Learn how on the path

puzzles-print = On paper
puzzles-print-note = New puzzles each time, with the answers and their reasoning on a page of their own. They work in black and white.
# What kind of puzzle.
puzzles-kind = Kind
puzzles-open-sheet = Open a sheet

## One puzzle.

puzzle-title = Puzzle
puzzle-title-daily = Puzzle #{ $number }
puzzle-numbered = Puzzle { $number }
# $facts is such as "4 pegs, 6 colours".
puzzle-facts = { $facts }. { puzzles-level-needs }
# Under an icon, about 8 letters: a new puzzle, print it, a step of help.
puzzle-tool-new = New
puzzle-tool-print = Print
puzzle-tool-help = Help
puzzle-link = The link leads a friend to this very puzzle.
puzzle-task = One code fits every row. Put it in the last row.
puzzle-answer = Your answer
# A button: check my answer.
puzzle-check = Check
puzzle-enter-answer = Enter the answer

puzzle-notes-title = Your notes
puzzle-notes = Notes
puzzle-notes-help = Cross out what each hole cannot hold.
# $peg is a colour's name or a symbol.
puzzle-cross-out = Cross out { $peg } in hole { $hole }
puzzle-clear-notes = Clear notes

puzzle-solved = Solved!
puzzle-solved-helped = Solved, with help.
puzzle-tally =
    { $level ->
       *[easy]
            { $count ->
                [one] You have solved { $count } easy puzzle.
               *[other] You have solved { $count } easy puzzles.
            }
        [medium]
            { $count ->
                [one] You have solved { $count } medium puzzle.
               *[other] You have solved { $count } medium puzzles.
            }
        [hard]
            { $count ->
                [one] You have solved { $count } hard puzzle.
               *[other] You have solved { $count } hard puzzles.
            }
    }
puzzle-ready =
    { $level ->
       *[medium] You are ready for medium ones.
        [hard] You are ready for hard ones.
    }
# Buttons after a puzzle.
puzzle-try =
    { $level ->
       *[medium] Try medium
        [hard] Try hard
    }
puzzle-next = Next puzzle
puzzle-another = Another
puzzle-reasoning = Reasoning
