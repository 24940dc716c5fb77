### Playing with other people. The maker sets a code, and the breaker looks for it. A player's gender is unknown.

friends-title = Friends
friends-lead = Set each other codes, or race for the same one.
friends-lead-device = Set each other codes.
friends-rooms = Play together
friends-rooms-door = A race for one code, with a friend or a whole class.
friends-match-door = One hides a code and the other finds it. Then swap.
friends-make-door = Send it to a friend, or watch the solver crack it.
friends-scores = Scoreboard
friends-scores-door = The best games, and the rankings.
friends-assistant-door = Help with a game on a real board.

## Setting a code, for the solver (the computer) or for a friend.

make-title = Make a code
make-lead = Change sides: you hide the code, and someone else has to break it.
make-match = The match
make-who = Who breaks it
make-solver = The solver
make-solver-note = Earn a point for each guess that it needs.
make-friend = A friend
make-friend-note = Send a link. It does not contain the code.
make-friend-note-device = Send a link. The code is scrambled in it.
make-strategy = The solver’s strategy
make-strategy-note = Only Knuth’s counts on the scoreboard.
make-name = Your name
make-task = Set your secret code
make-secret = Your secret code
# Under the board, about 12 letters. The second tells the solver to begin.
make-link = Get the link
make-solve = Solve it

## A challenge: a code that is sent as a link.

challenge-title = A challenge
challenge-title-own = Your challenge
# $facts is such as "4 pegs, 6 colours", and $time a date with its time.
challenge-lead = { $name } has hidden a code: { $facts }. Set on { $time }.
challenge-lead-own = You have hidden a code: { $facts }. Set on { $time }.
challenge-missing = There is no such challenge here. Check that the link is complete.
challenge-send = Send the link
challenge-link = Link to this challenge
challenge-link-note = It does not contain the code. You will find it again under My games.
challenge-link-note-device = The code is scrambled in it. You will find it again under My games, but see only the attempts made on this device.
challenge-show-code = Show my code
challenge-no-code = This browser has no note of the code.
challenge-game = Your game
challenge-friends-game = Your friend’s game
# $outcome is such as "Won in 4 guesses".
challenge-outcome = { $outcome }.
challenge-invite = Can you break it?
challenge-play-here = Or play it on this device
challenge-accept = Accept the challenge
challenge-friends-name = Your friend’s name
challenge-name-note = Shown among the attempts.
challenge-attempts = Attempts
challenge-player = Player
challenge-result = Result
challenge-hints = Hints
challenge-no-attempts = Nobody has tried yet.

## A match of two people who share a device.

match-lead = One hides a code and the other breaks it, and then you swap. The maker earns a point for each guess, and one more if the code holds.
# Above the fields for the two names.
match-first = Sets a code first
match-second = Breaks it first
match-same-names = Give the two players different names.
match-length = Codes for each to set
match-begin = Begin
match-sets = { $name } sets a code
match-look-away = { $name }, look away.
match-masked = Each peg is hidden as you place it
# Under the board, about 12 letters.
match-hide = Hide it
match-hand-over = Hand over to { $name }
match-hidden = { $name } has hidden a code.
match-ready = Ready?
match-break = Break the code
match-resigning = { $name } earns as much as if the code had held to the end.
match-earns =
    { $count ->
        [one] { $name } earns { $count } point.
       *[other] { $name } earns { $count } points.
    }
match-swap = Swap sides
match-see-winner = See who won
match-score = The score
match-code = This is code { $number } of { $total }.
# Columns: who set the codes, the points for each code, and their sum.
match-maker = Maker
match-each = Each code
match-points = Points
# Also under an icon, so about 10 letters.
match-end = End match
match-end-question = End this match?
match-end-text = Its score is forgotten.
match-end-yes = End it
match-winner = { $name } wins
# The winner's points, and the loser's.
match-margin =
    { $count ->
        [one] By { $count } point to { $least }.
       *[other] By { $count } points to { $least }.
    }
match-draw = A draw
match-draw-points =
    { $count ->
        [one] { $count } point each.
       *[other] { $count } points each.
    }
match-rematch = Rematch
match-new = New match
