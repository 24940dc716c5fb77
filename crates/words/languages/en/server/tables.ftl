### A room's results and report, for a teacher's spreadsheet. English has names for programs to read.
### In another language use ordinary short words, with spaces, as page/report.ftl has them.

# A heading. status is how a game ended, total_points are those of the match, secret is the code,
# and rows lists the guesses. guesses, hints, games, wins and lapses are counts, and in_words tells
# those lapses. needs is the technique to practise, and stuck_on a puzzle's number. The last four
# count puzzles: solved unaided, with help, after two or more wrong answers, and not solved.
csv-column =
    { $column ->
       *[player] player
        [round] round
        [status] status
        [guesses] guesses
        [hints] hints
        [seconds] seconds
        [skill] skill
        [points] points
        [total_points] total_points
        [rank] rank
        [secret] secret
        [rows] rows
        [games] games
        [wins] wins
        [lapses] lapses
        [in_words] in_words
        [needs] needs
        [stuck_on] stuck_on
        [unaided] unaided
        [helped] helped
        [retried] retried
        [unsolved] unsolved
    }
# A heading.
csv-puzzle = puzzle_{ $number }
# A cell: how a game went (absent to resigned), a puzzle (untouched to unaided), or a technique.
csv-value =
    { $value ->
       *[absent] absent
        [playing] playing
        [won] won
        [lost] lost
        [resigned] resigned
        [untouched] untouched
        [trying] trying
        [skipped] skipped
        [helped] helped
        [retried] retried
        [unaided] unaided
        [too_few] too_few
        [on_track] on_track
        [mixed] mixed
        [needs_practice] needs_practice
        [unclear] unclear
    }
# $letters is the guess, and $message the coach's sentence on it.
csv-lapse = Round { $round }, row { $turn }, { $letters }: { $message }
