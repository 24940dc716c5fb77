### Accounts on a server. Whoever is not logged in is a guest.

## Logging in and signing up

login-members = This server is for its members only.
login-purpose = An account carries your games to any device and enters the rankings. It needs no e-mail, and playing needs no account.
login-continue = Log in to continue
login-lapsed = Your login as { $name } has ended. Log in again to go on with your games.
login-unseen-game = A guest has no such game. If it is your account’s, log in to see it.
login-back = Back to the board
login-new-here = New here? { $link }
login-have-account = Have an account? { $link }
login = Log in
sign-up = Sign up
login-name = Name
login-password = Password
login-no-signup = This server takes no new accounts.
login-forgotten = Forgotten your password? Whoever runs this server can reset it.
login-as-guest = Play as a guest
login-no-cookie = This browser did not keep the login. Please allow this site’s cookie.
password-help = At least { $count } characters. Keep it safe: there is no e-mail, so only whoever runs this server can reset it.
password-show = Show password
password-hide = Hide password

## Bringing what was played as a guest into an account

bring-question = Bring the guest’s games along?
bring-yes = Bring them
bring-no = Leave them
# A list of these is $things, below.
bring-things =
    { $kind ->
        [daily]
            { $count ->
                [one] { $count } daily game
               *[other] { $count } daily games
            }
        [finished]
            { $count ->
                [one] { $count } finished game
               *[other] { $count } finished games
            }
        [unfinished]
            { $count ->
                [one] { $count } unfinished game
               *[other] { $count } unfinished games
            }
        [challenge]
            { $count ->
                [one] { $count } challenge
               *[other] { $count } challenges
            }
        [puzzle]
            { $count ->
                [one] { $count } solved puzzle
               *[other] { $count } solved puzzles
            }
        [earned]
            { $count ->
                [one] { $count } achievement
               *[other] { $count } achievements
            }
        [room]
            { $count ->
                [one] { $count } room game
               *[other] { $count } room games
            }
       *[friend]
            { $count ->
                [one] { $count } friend’s game
               *[other] { $count } friend’s games
            }
    }
bring-coming = The guest “{ $name }” has { $things } in this browser. Bring them only if that guest is you.
bring-owner = They will belong to “{ $name }”, with any daily streak, and will be off the scoreboard and the rankings.
bring-staying = Staying with the guest: { $things }.
bring-unproven = Staying because this browser has no proof of having started them: { $things }.
bring-all = No game stays behind.
bring-left =
    { $count ->
        [one] { $count } game stayed behind
       *[other] { $count } games stayed behind
    }
# These three say why a game stayed behind.
bring-already-played = Your account has its own game on that daily code or challenge.
bring-public = The server cannot tell that this browser started it.
bring-not-found = It is no longer on the server.

## The profile

profile-since = Playing since { $day }.
profile-continue = Continue your game
profile-play = Play
profile-games = All games
profile-log-out = Log out
profile-played = Games played
profile-won = { $count } won, of every kind
# A ranked game is one that counts on the scoreboard.
profile-rate = Ranked win rate
profile-percent = { $rate }%
profile-ranked =
    { $count ->
        [one] { $wins } of { $count } ranked game
       *[other] { $wins } of { $count } ranked games
    }
# This and the next five are pairs: a heading over a number, and a line under it.
profile-streak = Win streak
profile-streak-note = ranked wins in a row
profile-daily = Daily streak
profile-daily-note = days won in a row
profile-made = Codes made
profile-made-note = for the solver to break
profile-reward-points =
    { $count ->
        [one] { $count } reward point
       *[other] { $count } reward points
    }
profile-medals-help = Win { $board } with a low penalty to earn medals and points.
skill-title = Skill over time
skill-loading = Looking through your games…
skill-too-few = Finish two games, and their skill will be charted here.
# $count is at least 2, in this and the next.
skill-chart = Skill in your last { $count } games, oldest first: { $skills }
skill-caption = Your last { $count } games average { $average }. Each dot is one game’s skill, as its review gives it; the line is the running average.

## Tokens, with which a program plays as the account; the password; deleting

tokens-title = Tokens for programs
tokens-show = Show tokens
tokens-help = A program that sends one as { $header } plays as you, over HTTP or MCP.
tokens-token = Token
# A column of dates.
tokens-made = Made
tokens-access = Access
tokens-revoke = Revoke
tokens-none = You have no tokens.
tokens-revoke-question = Revoke this token?
tokens-revoke-text = Programs that use “{ $name }” will be refused from now on.
tokens-revoked = Token revoked.
tokens-fresh = Your new token
tokens-fresh-help = Copy it now: it is shown only once.
tokens-copy = Copy token
tokens-name = Token name
tokens-make = Make token
tokens-new = New token
account-title = Account
password-current = Current password
password-new = New password
password-change = Change password
password-changed = Your password is changed, and your other logins have ended.
account-delete-title = Delete the account
account-delete = Delete my account
account-delete-text = This removes your name, your tokens and your unfinished games for good.
