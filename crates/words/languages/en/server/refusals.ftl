### What only a server refuses. Each is a clause with no capital and no full stop.

## The server

# The password hasher checks passwords.
server-busy =
    { $part ->
       *[solver] the solver is busy; try again shortly
        [hasher] the password hasher is busy; try again shortly
        [database] the database is busy; try again shortly
    }
server-no-database = the database is not available; try again shortly
server-damaged = what is stored of this is damaged
server-too-many-connections = the server has too many connections
server-too-many-requests = too many requests; the limit is { $rate } a second
# The body is what was sent, such as pasted rows.
server-body-too-large = the body is larger than 64 KiB
server-body-too-slow = the body took more than 10 seconds to arrive

## Accounts. A token lets a program play as an account.

account-name-taken = that name is taken
account-no-signup = this server takes no new accounts
account-members-only = this server is for its members; log in first
account-log-in = log in first, or send a token as Authorization: Bearer
account-wrong-login = the name or the password is wrong
account-wrong-password = the current password is wrong
account-password-length = password must be { $min } to { $max } characters
account-too-many-attempts =
    { $minutes ->
        [one] too many password attempts; try again in { $minutes } minute
       *[other] too many password attempts; try again in { $minutes } minutes
    }
account-check-late = the password could not be checked in time; try again shortly
# Somebody logged in or out in another tab.
account-changed = the login has changed, so nothing was done
account-wrong-token = the token is wrong or has been revoked
account-no-token = you have no token with that id
account-too-many-tokens = an account may have { $most } tokens; revoke one first

## Rooms. The host, often a teacher, runs a race (a match of rounds) or a lesson (puzzles). A key
## proves who is the host or has a seat. An address is a network's, which a school shares.

# This code is the room's, and not one to break.
room-unknown = there is no room with that code
room-too-many-codes = too many wrong room codes were tried; try again in a minute
room-wrong-key = that key is not one of this room's; its seat may have been removed
room-not-the-host = only the host can do this; give the host_key
room-not-shared = no other device can reach this server; start it with --share
room-gone = this game's room is gone
room-locked = the host has locked this room
room-full = this room is full: it has { $most } players
room-name-taken = somebody in this room has that name already
room-nobody-named = nobody here has that name
room-join-lesson-over = this lesson is over; you can join if the host opens it again
room-join-match-over = this match is over; you can join if the host calls a rematch
# A player tried to leave.
room-play-begun = play has begun, so only the host can do this
room-no-hints = this room is played without hints
room-no-coach = this room is played without the coach
room-time-up = the game is over: the round's time is up

room-too-many-rooms = this address has opened { $most } rooms in a day; delete one, or wait
room-too-many-rounds = this address has started too many rounds; try again in a few minutes
room-empty = nobody has joined yet
room-no-round = no round is being played
room-other-round = round { $meant } is not next: the room is at round { $round }
room-round-under-way = round { $round } is still being played
room-match-over = the match is over; call a rematch
room-match-not-over = this match is not over yet
# The host has given $given secret codes of their own.
room-secrets-count =
    { $rounds ->
        [one] secrets must be one for each of { $rounds } round, not { $given }
       *[other] secrets must be one for each of { $rounds } rounds, not { $given }
    }
room-too-many-secrets = secrets must be 1 to { $most } codes
# $cause says what is wrong with that round's code: "red appears twice, and this board …".
room-secret-refused = round { $round }: { $cause }

room-not-a-lesson = this room is a race, and has no puzzles
room-lesson-not-started = the host has not started the lesson yet
room-lesson-over = the lesson is over
room-no-puzzle =
    { $count ->
        [one] this room has only { $count } puzzle
       *[other] this room has only { $count } puzzles
    }
# "puzzles" in these two is the number of puzzles that the host asked for. A stage is the path's.
room-stage-too-short = puzzles must be at most { $most } for this stage
room-too-few-puzzles = puzzles is more than this board has of that kind
