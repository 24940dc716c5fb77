### The scoreboard, which is open to all, and the rankings of accounts. The headings of columns must be short.

scores-title = Scoreboard
rankings-title = Rankings
scores-rank = #
scores-board = Board
scores-score = Score
scores-no-best = No code has been broken yet. Yours could be the first.
scores-played = Played
scores-won = Won
scores-best = Best
scores-total = Total
scores-no-players = Nobody has finished a game yet.
scores-no-makers = Nobody has set the solver a code yet.
scores-result = Result
scores-no-latest = Finished games will show here.
scores-lead = Open to everyone, with or without an account.
scores-ranked = Ranked games
scores-broken = Codes broken
scores-players = Players
scores-best-games = Best games
scores-makers = Code makers
scores-latest = Latest
scores-note = A seal marks an account. Only ranked games count here; a game’s result says when it is off the scoreboard.
rankings-games = Games
rankings-wins = Wins
rankings-guesses = Guesses per win
rankings-average = Average
rankings-boards = Boards
rankings-note = From its first guess or hint a game counts as a loss until it is finished, so walking away gains nothing.
rankings-none =
    { $count ->
        [one] No account has played { $count } game on this board yet.
       *[other] No account has played { $count } games on this board yet.
    }
rankings-lead =
    { $count ->
        [one] Accounts only, by average score over at least { $count } game.
       *[other] Accounts only, by average score over at least { $count } games.
    }
rankings-short =
    { $count ->
        [one] You have { $games } of the { $count } game that a rank needs.
       *[other] You have { $games } of the { $count } games that a rank needs.
    }
