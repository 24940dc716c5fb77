### The teacher's report on a room, on the screen and on paper.

report-hosts-only = The report is for the room’s host. Open the host’s link first.
# Two lists of short facts.
report-lead = { $terms }. { $facts }
report-title = Report on room { $code }
report-print = Print
report-download = Download as CSV

## A lesson. A technique is one way of reasoning, such as "Comparing holes"

report-unaided = solved unaided
report-retried = solved after two or more wrong answers
report-helped = solved with help
report-trying = tried
report-skipped = skipped
report-untouched = not tried
# One character that marks a puzzle as solved with help.
report-helped-sign = H
# How a pupil is doing with a technique, in this and the next five.
report-on-track = On track
report-mixed = Mixed
report-needs-practice = Needs practice
report-unclear = Unclear
report-too-few = Too few to say
report-not-tried = Not tried
report-next = What to teach next
report-pupils = Pupils
report-table = Pupils by techniques
report-pupil = Pupil
report-each = Each puzzle
report-nobody = Nobody has joined yet.
report-lesson-note = A few puzzles can only hint at what a pupil understands, so ask them before you judge. On track means at least two in three unaided, with one wrong answer allowed. Needs practice means trouble with more than half. Both take two puzzles. Trouble is unclear where an earlier technique may be its cause.
report-puzzle = Puzzle
# A puzzle's number.
report-shown = { $number }, shown to the class
report-technique = Technique
report-unaided-column = Solved unaided
report-trouble = Had trouble
report-projector = On the projector
# This puzzle.
report-this = This one
report-like = One like it
report-mark = Puzzle { $number }: { $meaning }
report-share = { $unaided } of { $count } unaided
report-group = { $technique }: { $names }
report-practice = Who could use more practice
report-no-topic = The answers so far do not point to one topic for the whole class.
report-again = Go over it again: { $title }
report-move-on = Move on to: { $title }
report-whole-games = Move on to whole games
report-again-why =
    { $count ->
        [one] { $some } of { $count } pupil had trouble with most of these puzzles.
       *[other] { $some } of { $count } pupils had trouble with most of these puzzles.
    }
report-move-on-why =
    { $count ->
        [one] { $some } of { $count } pupil solved most of the puzzles on “{ $last }” unaided.
       *[other] { $some } of { $count } pupils solved most of the puzzles on “{ $last }” unaided.
    }
report-stuck-on = puzzle { $number }
report-stuck = Stuck now
report-nobody-stuck = Nobody seems to be stuck.
report-stuck-note = That is two wrong answers to a puzzle, or three minutes without an answer.

## A race

report-too-soon = The report begins when the first round is over.
report-where = Round { $round }, row { $row }
report-match =
    { $count ->
        [one] Match { $match }, after { $count } round
       *[other] Match { $match }, after { $count } rounds
    }
# A column: how many codes they found.
report-cracked = Cracked
report-wins = { $wins } of { $games }
scores-points = Points
scores-guesses = Guesses
report-lapses = Lapses
report-empty = Nobody is left in this room.
report-race-note = Points owe much to luck. Skill, from 0 to 100, is how well the guesses narrowed the code down, whatever came of them. A lapse is a guess that wasted something which the earlier rows had shown. A few games can only hint at what a pupil understands.
report-no-lapses = No guess wasted what the earlier rows had shown.
