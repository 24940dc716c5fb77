-- Written for SQLite; `engine/postgres.rs` adapts the types for PostgreSQL.
-- Times are milliseconds since 1970. A `player` is a folded name behind `@` for an account or `~`
-- for a guest. `packing.rs` defines the text in `board`, `secret`, `moves` and `origin`.

CREATE TABLE games (
    -- The public id is these three. The first ascends, so the id needs no index of its own.
    id INTEGER PRIMARY KEY,
    nonce_high INTEGER NOT NULL,
    nonce_low INTEGER NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    board TEXT NOT NULL,
    secret TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    origin TEXT NOT NULL,
    debug INTEGER NOT NULL,
    unlisted INTEGER NOT NULL,
    console INTEGER NOT NULL,
    moves TEXT NOT NULL,
    updated_at INTEGER NOT NULL,
    -- The rest is derived, for the indexes. A column is null where its index does not apply.
    shelf INTEGER NOT NULL,
    win_score INTEGER,
    maker_points INTEGER,
    contest TEXT
);
CREATE INDEX games_by_shelf ON games (shelf, updated_at, id);
CREATE INDEX games_by_player ON games (player, shelf, updated_at, id);
CREATE INDEX top_scores ON games (win_score DESC, (updated_at - created_at), id)
    WHERE win_score IS NOT NULL;
CREATE INDEX top_makers ON games (maker_points DESC, updated_at, id) WHERE maker_points IS NOT NULL;
CREATE INDEX attempts_by_contest ON games (contest, id) WHERE contest IS NOT NULL;
CREATE INDEX attempts_by_player ON games (player, contest) WHERE contest IS NOT NULL;
CREATE INDEX console_games ON games (id) WHERE console = 1;

-- Running counts, for one player or (with an empty `player`) for everyone.
CREATE TABLE tallies (
    player TEXT NOT NULL,
    tally TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (player, tally)
) WITHOUT ROWID;

-- Each player's row of the scoreboard.
CREATE TABLE standings (
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    breaker_games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    guesses_in_wins INTEGER NOT NULL,
    best_score INTEGER NOT NULL,
    total_score INTEGER NOT NULL,
    last_broke INTEGER NOT NULL,
    maker_games INTEGER NOT NULL,
    maker_points INTEGER NOT NULL,
    last_made INTEGER NOT NULL,
    -- 1 for the best hundred breakers, and for some who have since been overtaken.
    leader INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX best_breakers ON standings (best_score DESC, total_score DESC, wins DESC, player)
    WHERE leader = 1;
CREATE INDEX best_makers ON standings (maker_points DESC, player) WHERE maker_games > 0;

CREATE TABLE rankings (
    player TEXT NOT NULL,
    preset TEXT NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    total_score INTEGER NOT NULL,
    guesses_in_wins INTEGER NOT NULL,
    -- The average score in millionths; null until there are enough games to be ranked.
    rating INTEGER,
    PRIMARY KEY (player, preset)
) WITHOUT ROWID;
CREATE INDEX best_ratings ON rankings (preset, rating DESC, games DESC, player)
    WHERE rating IS NOT NULL;

CREATE TABLE accounts (
    player TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    password_hash TEXT NOT NULL,
    created_at INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    -- Null for a login.
    name TEXT,
    created_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player, created_at);

-- An empty `player` or `address` stands for any.
CREATE TABLE password_attempts (
    player TEXT NOT NULL,
    address TEXT NOT NULL,
    attempts INTEGER NOT NULL,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (player, address)
) WITHOUT ROWID;
CREATE INDEX password_attempts_by_expiry ON password_attempts (expires_at);

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY,
    nonce_high INTEGER NOT NULL,
    nonce_low INTEGER NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    board TEXT NOT NULL,
    secret TEXT NOT NULL,
    created_at INTEGER NOT NULL
);
CREATE INDEX challenges_by_player ON challenges (player, id);
