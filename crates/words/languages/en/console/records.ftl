### mastermind review, games and scores.

## A review. Skill and luck are from 0 to 100, and these short pieces stand side by side.

recap-title = Review
recap-skill = skill { $skill }
# The solver could not try every guess.
recap-skill-inexact = skill { $skill } (beside the best guess found)
recap-luck = luck { $luck }
# $guesses is as 0.125: how many more guesses the game will take than after the best one.
recap-lost = { $guesses } guesses lost
recap-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
# What a guess did to the codes that fit. Each is a recap-codes.
recap-narrowed = { $before } → { $after }
# A label before what the earlier rows had shown.
recap-known = Known by now:
# The title of a chart, its scale, and the label of its first bar.
recap-chart = Codes left
recap-chart-scale = (logarithmic)
recap-chart-start = start
recap-solver = The solver, against the same code
recap-unfinished = a game is reviewed once it is over; go on with play --resume { $id }

## Headings of columns. Eight of them share 80 columns, so abbreviate.

column-player = Player
column-board = Board
column-status = Status
column-guesses = Guesses
column-score = Score
column-points = Points
column-id = Id
# Three times: of the last move, of a game's end, and of a player's last game.
column-changed = Changed
column-finished = Finished
column-last-played = Last played
column-games = Games
column-wins = Wins
column-guesses-per-win = Guesses/win
# Three scores.
column-best = Best
column-total = Total
column-average = Average
# The points earned by making codes.
column-as-maker = As maker
column-code = Code

## Cells.

# A guest who gave no name.
cell-anonymous = Anonymous
# The board's name, as elsewhere. English has the value of --preset.
cell-board =
    { $preset ->
       *[classic] classic
        [mini] mini
        [unique] unique
        [blanks] blanks
        [super] super
        [grand] grand
        [codebreaker] codebreaker
        [deluxe] deluxe
        [bulls] bulls
    }
# Of a game. The solver has solved a player's code, or left it unsolved.
cell-status =
    { $status ->
       *[playing] playing
        [won] won
        [lost] lost
        [resigned] resigned
        [solved] solved
        [unsolved] unsolved
    }

## Lists.

records-none = There are no such games.
records-none-started = no game was started in the console
records-more = { $shown } of { $count }. For more, add --cursor { $cursor }
records-ranked-after = An account is ranked after { $count } games on a preset.
# The last four are numbers of games.
records-totals =
    { $games ->
        [one] { $games } ranked game
       *[other] { $games } ranked games
    } by { $players ->
        [one] { $players } player
       *[other] { $players } players
    }: { $won } won, { $lost } lost, { $resigned } resigned, { $made } as codemaker.

## Titles of tables.

records-top = Top scores
records-makers = Codemakers
records-players = Players
records-rankings = Rankings: { $board }
records-totals-of = Totals of { $player }
records-latest-of = Latest games of { $player }
