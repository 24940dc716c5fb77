### Rooms: races and lessons that a host opens and others join with a code. The host is often a teacher.

## Terms and progress

topic-easy = Easy puzzles
topic-medium = Medium puzzles
topic-hard = Hard puzzles
# A place on the podium. $ordinal is the number's ordinal category in CLDR.
room-rank =
    { $ordinal ->
        [one] { $rank }st
        [two] { $rank }nd
        [few] { $rank }rd
       *[other] { $rank }th
    }
room-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
room-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
room-round-of = Round { $round } of { $rounds }
room-race = The race
room-round-over =
    { $rounds ->
        [1] The race is over
       *[other] Round { $round } of { $rounds } is over
    }
# These make a line such as "Classic · 3 rounds · 2 minutes on the clock · hints allowed".
room-clock = { $time } on the clock
room-puzzles =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
room-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
room-own-pace = at your own pace
room-no-clock = no clock
room-hints-allowed = hints allowed
room-own-codes = the host’s own codes
room-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
# $guesses: "4 guesses".
room-with-hints =
    { $count ->
        [one] { $guesses }, { $count } hint
       *[other] { $guesses }, { $count } hints
    }
# Beside a player's name. To crack is to find the code. $used: "4 guesses, 1 hint".
room-progress =
    { $status ->
        [waiting] Did not play
        [thinking] Thinking
        [playing] { $used }
        [won] Cracked in { $used }
        [lost] Not cracked in { $used }
       *[resigned] Resigned
    }
# $names, here and below, is up to three names, or else "4 players".
room-winners =
    { $count ->
        [0] Nobody cracked it
        [one] { $names } wins
       *[other] { $names } win
    }

## What a screen reader is told

# $count is how many, in this and the next.
news-joined = { $names } joined.
news-cracked = { $names } cracked it.
news-here =
    { $count ->
        [one] { $count } player here.
       *[other] { $count } players here.
    }
news-row = { $name }, row { $row }: { $keys }.
news-playing = { $count } still playing.
news-clock = Time left
# $time is "1 minute" or "10 seconds".
news-time-left = { $time } left.
room-code-spelled = Room code: { $code }
room-qr = QR code of the link to this room

## Finding and joining a room

room-closed = This room has been closed.
room-unknown = There is no room with the code { $code }.
# The name of somebody who gives none.
name-numbered = Player { $number }
room-play-alone = Play on your own
rooms-title = Play together
rooms-lead = Race for the same code, or set a class its puzzles. Nobody needs an account.
rooms-join = Join a room
rooms-yours = Your rooms
rooms-open = Open a room
rooms-one-device = Only one device between you? { $link }.
rooms-take-turns = Take turns on it
rooms-bad-code = A room’s code is six letters and digits.
rooms-find = Find the room
rooms-code = Room code
rooms-hosting = You are the host
rooms-seated = You have a seat
rooms-return = Go back in
room-your-name = Your name
door-name-help = The others will see it.
door-return = Go back to your seat
door-join = Join
door-nickname = You will be given a nickname.
room-title = Room { $code }
door-title = Take a seat
door-removed = You no longer have a seat in this room.
room-projector = Projector’s screen
door-seated = You have a seat here, as { $name }.
door-locked = The host has locked this room.
door-lesson-over = This lesson is over. You can join if the host opens it again.
door-match-over = This match is over. You can join if the host calls a rematch.
door-here =
    { $count ->
        [0] Nobody is here yet.
        [one] { $count } player is here.
       *[other] { $count } players are here.
    }
door-begun = A round has begun, and you can still play it.
lobby-invite = Invite the others
lobby-link = Link to this room
# $facts: "4 pegs, 6 colours, 10 guesses".
lobby-board = The board: { $facts }. Fewer guesses rank higher, and time breaks ties.
lobby-wait-lesson = The host will start the lesson.
lobby-wait-round = The host will start the round.
lobby-leave = Leave
lobby-leave-or-rename = Leave, or change name
# The heading of the host's tools.
room-host = Host
lobby-you = You are { $name }.
# $people: "12 players". It is the room that is locked.
room-locked = { $people }, locked
lobby-more = and { $count } more

## Opening a room

# No clock.
open-no-clock = None
open-usual = The usual number
# "Them" are the host's own codes.
open-letters = Write them with { $letters }.
open-letter = { $letter } for { $color }
open-topic = Topic
open-topic-help = A level takes each of its techniques in turn, and so shows who lacks which.
room-puzzles-title = Puzzles
open-nicknames = Give everyone a nickname
open-nicknames-help = No pupil types a name.
open-rounds = Rounds
open-clock = Clock for each round
open-more = Hints, the coach and your own codes
open-hints = Allow hints
open-hints-help = Each counts as a guess.
open-coach = Allow the coach
open-coach-help = It says what a guess has overlooked, for free.
open-codes = Your own codes
open-codes-help = One for each round, with commas between. You then watch, and do not play.
open-submit = Open the room
open-purpose = What it is for
open-friends = Friends
open-friends-help = A race in which you play too.
open-class = A class
open-class-help = A race, with this screen on the projector.
open-lesson = A lesson
open-lesson-help = Puzzles at each pupil’s own pace, and a report.
open-level = A level
open-technique = One technique
open-stage = A stage of the path

## The host's tools

host-unlock = Unlock the room
host-lock = Lock the room
host-end-lesson = End the lesson
# "It" is the lesson.
host-reopen = Open it again
host-end-round = End the round
host-rematch = Rematch
host-start-round = Start round { $round }
host-start = Start
host-end-lesson-question = End the lesson?
host-end-lesson-text = Nobody can answer after that, unless you open it again. The report stays.
# Yes to ending the lesson or the round.
host-end-yes = End it
host-end-round-question = End the round?
host-end-round-text =
    { $count ->
        [one] { $count } player is still trying, and will get no points for it.
       *[other] { $count } players are still trying, and will get no points for it.
    }
# A match is all the rounds that are played until a rematch.
host-last-results = Last match’s results
host-results = Download results
# The teacher's report.
host-report = Report
host-play = Play as well
room-player = Player
host-rename = Rename
host-remove = Remove
host-report-warning-link = The report names everyone, so keep it off the projector. The host’s link makes another device the host too; keep that from the players.
host-report-warning = The report names everyone, so keep it off the projector.
host-copy-link = Copy the host’s link
host-all-rooms = All your rooms
host-delete = Delete the room
host-rematch-help = One for each round, with commas between. Leave it empty to have them drawn.
host-rematch-codes = Codes for the rematch
host-rematch-call = Call the rematch
host-rename-title = Rename { $name }
host-new-name = New name
host-locked = Nobody else can join.
host-unlocked = Anyone can join.
host-remove-question = Remove { $name }?
# "They" is one person.
host-remove-pupil = Their answers go too. They can join again unless the room is locked.
host-remove-player = Their games and points in this match go too. They can join again unless the room is locked.
host-delete-question = Delete the room?
host-delete-text = Its games and results go for good, and everyone in it is sent away.
host-delete-yes = Delete

## A round and its results

race-round = Round { $round }
# Under an icon: keep it short.
race-end = End round
race-resigning = You get no points for this round. The code shows when it is over.
race-others = The others
race-begun =
    { $timed ->
        [yes]
            { $rounds ->
                [1] The race has begun, with { $time } on the clock.
               *[other] Round { $round } of { $rounds } has begun, with { $time } on the clock.
            }
       *[no]
            { $rounds ->
                [1] The race has begun.
               *[other] Round { $round } of { $rounds } has begun.
            }
    }
race-more = And { $count } more.
race-alone = Nobody else has joined.
race-waiting =
    { $count ->
        [one] Waiting for { $count } player.
       *[other] Waiting for { $count } players.
    }
race-code = The code
race-stay = Stay here for a rematch, if the host calls one.
race-next = The host will start the next round.
race-final = Final standings
race-standings = Standings
race-class-points =
    { $count ->
        [one] The class has { $count } point together.
       *[other] The class has { $count } points together.
    }
# All the players.
race-show-all = Show all { $count }
race-no-points = You have no points this time.
race-no-points-yet = You have no points yet.
race-own-points =
    { $count ->
        [one] You have { $count } point.
       *[other] You have { $count } points.
    }
# $place: "2nd". $rank is the same as a number.
race-own-rank =
    { $count ->
        [one] You are { $place } of { $seats }, with { $count } point.
       *[other] You are { $place } of { $seats }, with { $count } points.
    }
race-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
race-duration = { $seconds } s
race-reviewing = Reviewing…
race-no-guess = You made no guess.
room-skill = Skill
race-luck = Luck
race-review = Full review
# $headline: "Cracked in 4 guesses".
race-own-game = Your game: { $headline }

## A pupil's lesson

class-puzzle = Puzzle { $number }
class-puzzle-solved = Puzzle { $number }, solved
class-own-link = Your own link takes your seat to another device. Keep it to yourself.
class-copy-link = Copy my link
class-yours = Your puzzles
class-all-solved = All solved!
class-over = The lesson is over
class-you-solved =
    { $count ->
        [one] You solved { $solved } of { $count } puzzle.
       *[other] You solved { $solved } of { $count } puzzles.
    }
class-try-left = Try one that is left
class-together =
    { $count ->
        [one] The class has solved { $count } puzzle together.
       *[other] The class has solved { $count } puzzles together.
    }
# Under an icon: keep it short.
class-skip = Skip
class-puzzle-of = Puzzle { $number } of { $count }
class-next = Next puzzle
class-finish = Finish
class-solved = Solved!

## The projector, where the letters are large and the lines must be short

screen-hosts-only = This screen is for the room’s host. Open it with the host’s link.
# To show a proof step by step.
screen-example = Walk through an example
screen-hardest = Walk through the hardest
room-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
screen-cracked = { $count } of { $seats } cracked it
screen-full = Full screen
screen-tools = Host’s tools
screen-way-in = Scan, or open { $address }
screen-join-lesson = Join the lesson
screen-join-race = Join the race
# More players with as many points as the last who is named.
screen-level = And { $count } more with as many
screen-best = The best five of { $count }
# Under "12 points".
screen-together = won by all of you together
# Nobody found the code.
screen-hard = A hard one!
screen-hard-text = Your own screen shows what the rows could have told you.
# Puzzles.
screen-solved = { $count } solved
screen-puzzles-solved =
    { $count ->
        [one] { $count } puzzle solved
       *[other] { $count } puzzles solved
    }
# Under the message before. $count is how many could be solved.
screen-of-all = by all of you together, of { $count }
screen-progress = Puzzles solved
screen-no-hurry = Take your time.
screen-none-solved = No puzzle was solved.
screen-back = Back to the class
screen-begin = One code fits every row. Where would you begin?
screen-first-step = Show the first step
screen-example-title = An example
screen-counts-helped = Once you show a step, this puzzle counts as helped for those who solve it later.
screen-another = Another example
