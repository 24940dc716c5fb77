//! The routes of the server's table that solo play needs. A test holds their replies against its.

use mastermind_engine::args::*;
use mastermind_engine::decode::{self, Arguments};
use mastermind_engine::views::*;
use mastermind_engine::{ErrorCode, Feature, schema};
use mastermind_rules::Named;
use mastermind_words::{Language, say};
use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::device::Device;
use crate::reply::{Response, Result};

struct Given(Arguments);

impl Given {
    fn typed<A: DeserializeOwned + JsonSchema>(self) -> Result<A> {
        Ok(decode::typed(&schema::input::<A>(), self.0)?)
    }
}

fn ok(view: impl Serialize) -> Response {
    Response::json(200, &view)
}

fn created(view: impl Serialize) -> Response {
    Response::json(201, &view)
}

pub(crate) fn route(
    device: &mut Device,
    method: &str,
    path: &str,
    mut given: Arguments,
    language: Language,
) -> Result<Response> {
    let mut path = Vec::from_iter(path.split('/'));
    if let ["", "api", kind @ ("games" | "challenges"), id, ..] = path[..] {
        given.insert(if kind == "games" { "game_id" } else { "challenge_id" }.into(), id.into());
        path[3] = "ID";
    }
    let (mut given, moment) = (Given(given), &device.moment.clone());
    Ok(match (method, &*path.join("/")) {
        ("GET", "/api/rules") => ok(given.typed::<Nothing>().and(Ok(Rules::new()?))?),
        ("GET", "/api/board") => ok(BoardInfo::of(&given.typed::<Settings>()?.board()?)),
        ("GET", "/api/whoami") => ok(Identity {
            name: None,
            stamp: None,
            deleted: None,
            disabled: device.disabled.iter().copied().map(Named).collect(),
            signup: false,
            login_required: false,
            device: Some(true),
            shared_url: None,
        }),

        ("POST", "/api/games") => created(device.new_game(given.typed()?)?),
        ("GET", "/api/games") => ok(device.list_games(given.typed()?)?),
        ("GET", "/api/games/ID") => ok(Game::of(&device.game(&given.typed::<GameId>()?.game_id)?)),
        ("POST", "/api/games/ID/guess") => ok(device.guess(given.typed()?)?),
        ("POST", "/api/games/ID/hint") => ok(device.hint(given.typed()?)?),
        ("POST", "/api/games/ID/resign") | ("DELETE", "/api/games/ID") => {
            ok(device.resign(given.typed()?)?)
        }
        ("GET", "/api/games/ID/coach") => {
            let args: Coach = given.typed()?;
            let may_deduce = !device.disabled.contains(&Feature::Solve);
            ok(args.judge(&device.game(&args.game_id)?, may_deduce)?)
        }
        ("GET", "/api/games/ID/review") => {
            ok(Review::of(&device.game(&given.typed::<GameId>()?.game_id)?)?)
        }
        ("POST", "/api/challenges") => created(device.new_challenge(given.typed()?)?),
        ("GET", "/api/challenges/ID") => ok(device.get_challenge(given.typed()?)?),

        ("POST", "/api/solve") => ok(solving(device, given)?.solve()?),
        ("POST", "/api/explain") => ok(Explained::of(&solving(device, given)?.position()?)),

        ("GET", "/api/puzzle") => ok(Puzzle::of(&given.typed::<PuzzleChoice>()?.pose(moment)?)),
        ("POST", "/api/puzzle/answer") => ok(given.typed::<PuzzleAnswer>()?.check(moment)?),
        ("GET", "/api/puzzle/solution") => {
            ok(WorkedPuzzle::of(&given.typed::<PuzzleChoice>()?.recall(moment)?))
        }
        ("GET", "/api/puzzle/sheet") => {
            let order: SheetOrder = given.typed()?;
            let sheet = Sheet::of(order.series(moment)?, order.count())?;
            Response { status: 200, r#type: "text/html; charset=utf-8", body: sheet.html(language) }
        }
        ("GET", "/api/path") => ok(given.typed::<Nothing>().map(|_| Path::whole())?),
        ("GET", "/api/run") => ok(given.typed::<RunSoFar>()?.next(moment)?),
        ("POST", "/api/statistics") => {
            let args: PlayedGames = given.typed()?;
            let today = args.today(moment.now)?;
            ok(PlayStatistics::of(args.history()?, today))
        }
        ("POST", "/api/progress") => {
            ok(LearningProgress::of(&given.typed::<SolvedPuzzles>()?.checked()?, false))
        }

        ("POST", "/device/save") => {
            let body = device.saved(given.0.remove("progress").unwrap_or_default())?;
            Response { status: 200, r#type: "application/jsonl", body }
        }
        _ => Err(ErrorCode::NotFound.because(say!("request-needs-server")))?,
    })
}

fn solving(device: &Device, given: Given) -> Result<Solve> {
    let args = given.typed()?;
    Feature::Solve.require(&device.disabled)?;
    Ok(args)
}
