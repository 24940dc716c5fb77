//! Every operation. A new one is a function of the service and a row here.

use std::sync::{Arc, LazyLock};

use axum::http::Method;
use mastermind_service::views::Sheet;
use mastermind_service::{Caller, Feature, Service};

use super::operation::{Draft, Effect, Operation, TokenUse};
use super::{catalog, csv, openapi, text};

/// Starts the row for the service's function of this name, or for one that describes the table.
macro_rules! row {
    ($name:ident) => {
        row!($name, Service::$name,)
    };
    ($name:ident, $function:path, $($table:expr)?) => {
        Draft::new(stringify!($name), |service: Arc<Service>, caller: Caller, args| async move {
            $function($($table,)? &service, &caller, args).await
        })
    };
}

pub(crate) static OPERATIONS: LazyLock<Vec<Operation>> = LazyLock::new(|| {
    [playing(), learning(), puzzles(), rooms(), lessons(), accounts(), server()]
        .into_iter()
        .flatten()
        .collect()
});

pub(crate) fn find(name: &str) -> Option<&'static Operation> {
    OPERATIONS.iter().find(|operation| operation.about.name == name)
}

fn playing() -> Vec<Operation> {
    vec![
        row!(rules).route(Method::GET, "/api/rules").open().tool(Effect::Reads, text::rules).about(
            "Rules",
            "How key pegs are counted, how to write a guess, the boards, the scoring and a sound \
             strategy. Use it once, before playing for the first time.",
        ),
        row!(new_game)
            .route(Method::POST, "/api/games")
            .created()
            .example(r#"{"player": "Ada", "preset": "classic"}"#)
            .tool(Effect::Adds, text::game)
            .about(
                "New game",
                "Use this to begin playing. With no arguments the server hides a code of 4 pegs \
                 in 6 colours, and you have 10 guesses; keep the game_id for the other calls. \
                 With mode \"maker\" and a secret, the solver tries your code instead, and the \
                 game comes back finished.",
            ),
        row!(guess)
            .route(Method::POST, "/api/games/{game_id}/guess")
            .example(r#"{"guess": "RROO"}"#)
            .tool(Effect::Adds, text::guessed)
            .about(
                "Guess",
                "Use this for each move. The reply has the key pegs (a black for each peg in the \
                 right place, a white for each further peg of a right colour) and the whole \
                 board. A guess that is refused costs nothing.",
            ),
        row!(get_game)
            .route(Method::GET, "/api/games/{game_id}")
            .tool(Effect::Reads, text::game)
            .about(
                "Get a game",
                "A game's settings, guesses and key pegs, with its secret and score once it is \
                 over. Use it to pick up a game again, or after a stale_turn error.",
            ),
        row!(list_games)
            .route(Method::GET, "/api/games")
            .example(r#"{"status": "all", "limit": 5}"#)
            .tool(Effect::Reads, text::list)
            .about(
                "List games",
                "Your games in progress, the last changed first: your account's, and guests' \
                 that were started from your address. With status, everybody's finished ones. \
                 Use it to find a game_id again.",
            ),
        row!(hint)
            .route(Method::POST, "/api/games/{game_id}/hint")
            .needs(Feature::Hint)
            .example(r#"{"strategy": "knuth"}"#)
            .tool(Effect::Adds, text::hint)
            .about(
                "Hint",
                "Use this when stuck: it gives the number of codes that still fit, a few of them, \
                 and the solver's next guess. It takes no turn, but lowers the score as a guess \
                 does, or adds 10 to the penalty of an unlimited game.",
            ),
        row!(resign)
            .route(Method::POST, "/api/games/{game_id}/resign")
            .route(Method::DELETE, "/api/games/{game_id}")
            .tool(Effect::Ends, text::game)
            .about(
                "Resign",
                "Ends a game for good with a score of 0, and shows its secret. Use it only to \
                 give up: a game that is left alone can be finished at any time.",
            ),
        row!(get_scores)
            .route(Method::GET, "/api/scores")
            .example(r#"{"limit": 5}"#)
            .tool(Effect::Reads, text::scores)
            .about(
                "Scoreboard",
                "The best wins, the best codemakers, each player's totals and the latest games. \
                 Use it with player to see how one player has done.",
            ),
        row!(rankings)
            .route(Method::GET, "/api/rankings")
            .example(r#"{"preset": "classic"}"#)
            .about(
                "Rankings",
                "Accounts by their average score on one preset, over at least five games.",
            ),
        row!(board).route(Method::GET, "/api/board").example(r#"{"pegs": 5, "colors": 8}"#).about(
            "Describe a board",
            "Checks settings as new_game would and describes their board, without starting a game.",
        ),
    ]
}

fn learning() -> Vec<Operation> {
    vec![
        row!(solve)
            .route(Method::POST, "/api/solve")
            .needs(Feature::Solve)
            .example(r#"{"history": [{"guess": "RROO", "black": 1, "white": 0}]}"#)
            .tool(Effect::Reads, text::solution)
            .about(
                "Solve a position",
                "Use this for a game played somewhere else: give its board and the rows so far, \
                 and get the number of codes that fit and the next guess. If the rows cannot all \
                 be true, it names them and the likely corrections.",
            ),
        row!(coach).route(Method::GET, "/api/games/{game_id}/coach").about(
            "Ask the coach",
            "Whether a guess wasted something that the earlier rows had shown, and what. It is \
             free, and lets a good probe or a hint's guess pass.",
        ),
        row!(explain)
            .route(Method::POST, "/api/explain")
            .needs(Feature::Solve)
            .example(r#"{"history": [{"guess": "RROO", "black": 0, "white": 0}]}"#)
            .tool(Effect::Reads, text::explained)
            .about(
                "Explain a position",
                "Use this to learn why: give a board and its rows as for solve, and get a short \
                 proof, step by step, of all that they show, or that they cannot all be true.",
            ),
        row!(review)
            .route(Method::GET, "/api/games/{game_id}/review")
            .tool(Effect::Reads, text::review)
            .about(
                "Review a game",
                "Use this after a game has ended, to learn from it: each guess's skill and luck, \
                 the best guess there was, any row that it contradicted, and the solver's line.",
            ),
        row!(new_challenge)
            .route(Method::POST, "/api/challenges")
            .created()
            .example(r#"{"player": "Ada", "secret": "RGBY"}"#)
            .about(
                "Set a challenge",
                "Stores a code and returns a link that does not contain it. Anyone can then play \
                 it with new_game's challenge argument.",
            ),
        row!(get_challenge)
            .route(Method::GET, "/api/challenges/{challenge_id}")
            .about("Get a challenge", "A challenge's board, and how each attempt on it went."),
    ]
}

fn rooms() -> Vec<Operation> {
    const HOST: &str = r#"{"key": "the host_key"}"#;
    vec![
        row!(new_room)
            .route(Method::POST, "/api/rooms")
            .created()
            .example(r#"{"preset": "classic", "rounds": 3, "seconds": 180}"#)
            .tool(Effect::Adds, text::room)
            .about(
                "New room",
                "Use this to host a race in which everyone plays for the same secret. Give the \
                 players its code or url, and keep the host_key. To play as well, use join_room. \
                 With a lesson, a level or a stage it sets puzzles for pupils instead.",
            ),
        row!(join_room)
            .route(Method::POST, "/api/rooms/{code}/join")
            .created()
            .example(r#"{"player": "Ada"}"#)
            .tool(Effect::Adds, text::room)
            .about(
                "Join a room",
                "Use this when you are given a room's code, and keep the seat_key. Each round \
                 gives the seat a game_id to play with guess. Fewer guesses rank higher.",
            ),
        row!(get_room)
            .route(Method::GET, "/api/rooms/{code}")
            .waits()
            .tool(Effect::Reads, text::room)
            .about(
                "Get a room",
                "A room's round and standings, and with a seat's key its game_id. Use it with \
                 after set to the last version to wait for the next round or for others' moves.",
            ),
        row!(start_round)
            .route(Method::POST, "/api/rooms/{code}/start")
            .example(HOST)
            .tool(Effect::Adds, text::room)
            .about(
                "Start a round",
                "Use this as the host, once the players have joined or a round is over. It gives \
                 each seat a game. The round ends when all of them have, or its time is up.",
            ),
        row!(stop_round)
            .route(Method::POST, "/api/rooms/{code}/stop")
            .example(HOST)
            .about("Stop a round", "Ends the round now. Games that are still open are lost."),
        row!(lock_room)
            .route(Method::POST, "/api/rooms/{code}/lock")
            .example(r#"{"key": "the host_key", "locked": true}"#)
            .about("Lock a room", "Keeps newcomers out, or lets them in again."),
        row!(remove_from_room)
            .route(Method::POST, "/api/rooms/{code}/remove")
            .example(r#"{"key": "the host_key", "player": "Ada"}"#)
            .about("Remove a player", "Deletes a seat with its games and points in this match."),
        row!(rename_in_room)
            .route(Method::POST, "/api/rooms/{code}/rename")
            .example(r#"{"key": "the host_key", "player": "Ada", "name": "Ada L."}"#)
            .about("Rename a player", "Gives a seat another name in this room. It keeps all else."),
        row!(rematch).route(Method::POST, "/api/rooms/{code}/rematch").example(HOST).about(
            "Rematch",
            "Takes a finished room back to its lobby, with the same seats and no points.",
        ),
        row!(delete_room)
            .route(Method::DELETE, "/api/rooms/{code}")
            .example(HOST)
            .about("Delete a room", "Deletes the room with its seats and games, for good."),
        row!(room_results)
            .route(Method::GET, "/api/rooms/{code}/results.csv")
            .example(HOST)
            .file("text/csv; charset=utf-8", csv::results)
            .about("Results", "One line for each player and each round that is over."),
        row!(room_report).route(Method::GET, "/api/rooms/{code}/report").example(HOST).about(
            "Teacher's report",
            "For a lesson: pupils by techniques, who is stuck, and what to teach next. For a race: \
             each player's lapses in the rounds that are over.",
        ),
        row!(room_report_csv)
            .route(Method::GET, "/api/rooms/{code}/report.csv")
            .example(HOST)
            .file("text/csv; charset=utf-8", csv::report)
            .about("Teacher's report as a table", "One line for each pupil."),
    ]
}

fn lessons() -> Vec<Operation> {
    const SEAT: &str = r#"{"key": "the seat_key"}"#;
    vec![
        row!(room_puzzle)
            .route(Method::GET, "/api/rooms/{code}/puzzles/{number}")
            .example(SEAT)
            .about("A room's puzzle", "One of a lesson's puzzles, and how it has gone for the seat."),
        row!(answer_in_room)
            .route(Method::POST, "/api/rooms/{code}/puzzles/{number}/answer")
            .example(r#"{"key": "the seat_key", "guess": "OBRG"}"#)
            .about(
                "Answer a room's puzzle",
                "Judges an answer, and notes it for the report. A wrong one gets the row that it \
                 breaks, and counts once if it is sent twice running.",
            ),
        row!(help_in_room).route(Method::POST, "/api/rooms/{code}/puzzles/{number}/help").example(SEAT).about(
            "Help with a room's puzzle",
            "The answer and the steps to it. The puzzle can then no longer be solved unaided: by \
             that seat, or with the host's key by anybody.",
        ),
        row!(skip_in_room)
            .route(Method::POST, "/api/rooms/{code}/puzzles/{number}/skip")
            .example(SEAT)
            .about("Skip a room's puzzle", "Notes that the pupil has moved on. They can come back."),
    ]
}

fn puzzles() -> Vec<Operation> {
    const PUZZLE: &str = r#"{"level": "easy", "seed": "1"}"#;
    vec![
        row!(puzzle)
            .route(Method::GET, "/api/puzzle")
            .example(PUZZLE)
            .tool(Effect::Reads, text::puzzle)
            .about(
                "Puzzle",
                "Use this to practise deduction: a few rows that exactly one code fits, at one \
                 of three levels. It is no game and has no score.",
            ),
        row!(answer_puzzle)
            .route(Method::POST, "/api/puzzle/answer")
            .example(r#"{"level": "easy", "seed": "1", "guess": "OBRG"}"#)
            .tool(Effect::Reads, text::answer)
            .about(
                "Answer a puzzle",
                "Use this to check your answer: give the puzzle's board, level and seed again, \
                 with your guess. A wrong one gets the row that it breaks.",
            ),
        row!(puzzle_solution).route(Method::GET, "/api/puzzle/solution").example(PUZZLE).about(
            "Solve a puzzle",
            "A puzzle's answer and the steps to it. It stays on where solve is turned off.",
        ),
        row!(puzzle_sheet)
            .route(Method::GET, "/api/puzzle/sheet")
            .example(r#"{"level": "medium", "count": 6}"#)
            .file("text/html; charset=utf-8", Sheet::html)
            .about("Puzzles to print", "A page in black and white, and one of the answers."),
        row!(path).route(Method::GET, "/api/path").about(
            "The path",
            "Puzzles in short stages, from two pegs and one row to long proofs, with the idea that \
             each stage brings.",
        ),
        row!(run).route(Method::GET, "/api/run").example(r#"{"seed": "1", "solved": 4}"#).about(
            "The endless run",
            "The next puzzle of a run that gets harder until three mistakes. The client keeps the \
             count.",
        ),
        row!(progress)
            .route(Method::POST, "/api/progress")
            .example(r#"{"unaided": ["easy-0123456789"]}"#)
            .about(
                "Progress",
                "The stages, lessons and levels that some solved puzzles finish, and what to try \
                 next. What an account sends is added to what the server keeps for it.",
            ),
        row!(statistics)
            .route(Method::POST, "/api/statistics")
            .example(r#"{"today": "2026-03-02", "games": [4, 0, 5], "daily_won": ["2026-03-01"]}"#)
            .about(
                "Statistics",
                "Wins, streaks, the spread of guesses and the days played, over an account's games \
                 or over those that a guest sends.",
            ),
        row!(skill_history)
            .route(Method::GET, "/api/me/skill")
            .credentials(TokenUse::Required)
            .about("Skill over time", "The review's skill for the account's latest games."),
    ]
}

fn accounts() -> Vec<Operation> {
    const CREDENTIALS: &str = r#"{"name": "Ada", "password": "four pegs, six colours"}"#;
    vec![
        row!(sign_up)
            .route(Method::POST, "/api/accounts").open()
            .created()
            .credentials(TokenUse::LogsIn)
            .example(CREDENTIALS)
            .about("Sign up", "Creates an account and logs it in."),
        row!(login)
            .route(Method::POST, "/api/login").open()
            .credentials(TokenUse::LogsIn)
            .example(CREDENTIALS)
            .about("Log in", "Returns a token, and sets it as a cookie too."),
        row!(logout)
            .route(Method::POST, "/api/logout").open()
            .credentials(TokenUse::LogsOut)
            .about("Log out", "Revokes the token or the cookie that the request carries."),
        row!(whoami)
            .route(Method::GET, "/api/whoami").open()
            .about("Who am I", "The caller's account, if any, and what this server has turned off."),
        row!(me)
            .route(Method::GET, "/api/me")
            .credentials(TokenUse::Required)
            .about("Profile", "The account's statistics, medals and challenges."),
        row!(change_password)
            .route(Method::PATCH, "/api/me")
            .credentials(TokenUse::Required)
            .example(r#"{"current_password": "four pegs, six colours", "password": "five pegs, eight colours"}"#)
            .about("Change the password", "It ends the account's other logins. Named tokens stay."),
        row!(delete_account)
            .route(Method::DELETE, "/api/me")
            .credentials(TokenUse::EndsAccount)
            .example(r#"{"current_password": "four pegs, six colours"}"#)
            .about(
                "Delete the account",
                "Removes the account, its tokens and its unfinished games. Its finished games and \
                 its challenges become Anonymous's. Its seats in rooms stay, without the name.",
            ),
        row!(bring_games)
            .route(Method::POST, "/api/me/games")
            .credentials(TokenUse::Required)
            .example(r#"{"games": ["38lc14t0k2t2p542s3ndbcq097ldfpc0val6jto"]}"#)
            .about(
                "Bring a guest's games",
                "Makes a guest's games and challenges the account's: all that were started with \
                 the owner_key, and without it the games that are in no list. From then on they \
                 are not ranked.",
            ),
        row!(own_attempt)
            .route(Method::GET, "/api/me/games")
            .credentials(TokenUse::Required)
            .example(r#"{"daily": "2026-03-10"}"#)
            .about("Find an attempt", "The account's game on a daily code or a challenge, as a list of one or none."),
        row!(list_tokens)
            .route(Method::GET, "/api/tokens")
            .credentials(TokenUse::Required)
            .about("List tokens", "The account's named tokens, without the tokens themselves."),
        row!(new_token)
            .route(Method::POST, "/api/tokens")
            .created()
            .credentials(TokenUse::Required)
            .example(r#"{"name": "my bot", "current_password": "four pegs, six colours"}"#)
            .about("Make a token", "A named token with which a program plays as this account."),
        row!(revoke_token)
            .route(Method::DELETE, "/api/tokens/{id}")
            .credentials(TokenUse::Required)
            .about("Revoke a token", "The token stops working at once."),
    ]
}

fn server() -> Vec<Operation> {
    vec![
        row!(health)
            .route(Method::GET, "/api/health")
            .open()
            .about("Health", "Answers 200 while the database does, and 503 when it does not."),
        row!(tools, catalog::catalog, &OPERATIONS)
            .route(Method::GET, "/api/tools")
            .open()
            .about("Tool catalog", "The MCP tools, resources and prompts, and each tool's route."),
        row!(index, catalog::index, &OPERATIONS)
            .route(Method::GET, "/api")
            .open()
            .about("Index", "Links to the documentation, and every route."),
        row!(openapi, openapi::document, &OPERATIONS)
            .route(Method::GET, "/api/openapi.json")
            .open()
            .about("OpenAPI document", "This API in OpenAPI 3.1."),
    ]
}
