use mastermind_words::{Say, Text, say};

use crate::score::{HINT_PENALTY, UNLIMITED_PAR};
use crate::{
    Board, Choice, Code, CodeError, Contradiction, KeyPegs, Mode, Reward, Row, Secret, Status,
};

/// One thing that the codebreaker does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Tries a code.
    Guess(Code),
    /// Takes a hint, which costs score but no turn.
    Hint,
    /// Gives up.
    Resign,
}

/// Why a move was refused. A refused move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.say())]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    GameOver(Status),
    /// The game is a maker game, in which only the solver moves.
    WrongMode,
    /// The guess is a code of another board.
    #[error(transparent)]
    OtherBoard(CodeError),
    /// In hard mode, the guess cannot be the secret.
    Inconsistent(Contradiction),
    /// The game has had [`Game::MAX_HINTS`] hints.
    TooManyHints,
}

impl Say for MoveError {
    fn say(&self) -> Text {
        match self {
            Self::GameOver(status) => say!("move-game-over", status = status.name()),
            Self::WrongMode => say!("move-wrong-mode"),
            Self::OtherBoard(error) => error.say(),
            Self::Inconsistent(contradiction) => contradiction.say(),
            Self::TooManyHints => say!("move-too-many-hints", most = Game::MAX_HINTS.to_string()),
        }
    }
}

/// A board, a secret and the moves so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    secret: Secret,
    mode: Mode,
    moves: Vec<Move>,
    // The rest follows from the moves, and is kept up to date by `apply`.
    rows: Vec<Row>,
    hints: u16,
    penalty: u32,
    status: Status,
}

impl Game {
    /// The most hints in one game, which bounds its size.
    pub const MAX_HINTS: u16 = 1000;

    /// A game in which the player must break `secret`, a code of `board`.
    ///
    /// # Panics
    ///
    /// If `secret` is not a code of `board`.
    pub fn new(board: Board, secret: Secret) -> Self {
        assert!(board.code(secret.reveal().ids()).is_ok(), "the secret is a code of another board");
        Self {
            board,
            secret,
            mode: Mode::Breaker,
            moves: Vec::new(),
            rows: Vec::new(),
            hints: 0,
            penalty: 0,
            status: Status::Playing,
        }
    }

    /// The game that `moves` lead to. In a maker game they are the solver's guesses.
    ///
    /// # Panics
    ///
    /// If `secret` is not a code of `board`.
    pub fn replay(
        board: Board,
        secret: Secret,
        mode: Mode,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, MoveError> {
        let mut game = Self { mode, ..Self::new(board, secret) };
        for next in moves {
            game.check_hard_mode(next)?;
            game.apply(next)?;
        }
        Ok(game)
    }

    /// [`Game::replay`] for moves that a game has accepted before. It takes on trust that each
    /// guess fitted the earlier rows in hard mode, and so its time grows only with their number,
    /// not with its square.
    ///
    /// # Panics
    ///
    /// If `secret` is not a code of `board`.
    pub fn restore(
        board: Board,
        secret: Secret,
        mode: Mode,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, MoveError> {
        let mut game = Self { mode, ..Self::new(board, secret) };
        moves.into_iter().try_for_each(|next| game.apply(next))?;
        Ok(game)
    }

    /// Whether the player may move now.
    pub fn check_open(&self) -> Result<(), MoveError> {
        match self.mode {
            Mode::Maker => Err(MoveError::WrongMode),
            Mode::Breaker if self.status.is_finished() => Err(MoveError::GameOver(self.status)),
            Mode::Breaker => Ok(()),
        }
    }

    /// Makes the player's move.
    pub fn play(&mut self, next: Move) -> Result<(), MoveError> {
        self.check_open()?;
        self.check_hard_mode(next)?;
        self.apply(next)
    }

    /// Plays a guess and returns what it earned.
    pub fn guess(&mut self, guess: Code) -> Result<KeyPegs, MoveError> {
        self.play(Move::Guess(guess))?;
        Ok(self.rows[self.rows.len() - 1].key_pegs)
    }

    /// Ends a game that is still open as lost, as when a race's time is up. This is not a move.
    pub fn call_time(&mut self) {
        if self.check_open().is_ok() {
            self.status = Status::Lost;
        }
    }

    /// A move that is wrong in another way too is left for `apply` to refuse.
    fn check_hard_mode(&self, next: Move) -> Result<(), MoveError> {
        if let Move::Guess(guess) = next
            && self.board.hard()
            && !self.status.is_finished()
            && self.board.guess(guess.ids()).is_ok()
            && let Some(contradiction) = Contradiction::find(&self.board, &self.rows, guess)
        {
            return Err(MoveError::Inconsistent(contradiction));
        }
        Ok(())
    }

    fn apply(&mut self, next: Move) -> Result<(), MoveError> {
        match next {
            _ if self.status.is_finished() => return Err(MoveError::GameOver(self.status)),
            Move::Guess(guess) => self.answer(guess)?,
            _ if self.mode == Mode::Maker => return Err(MoveError::WrongMode),
            Move::Hint if self.hints == Self::MAX_HINTS => return Err(MoveError::TooManyHints),
            Move::Hint => {
                self.hints += 1;
                self.penalty += HINT_PENALTY;
            }
            Move::Resign => self.status = Status::Resigned,
        }
        self.moves.push(next);
        Ok(())
    }

    fn answer(&mut self, guess: Code) -> Result<(), MoveError> {
        self.board.guess(guess.ids()).map_err(MoveError::OtherBoard)?;
        let row = Row { guess, key_pegs: KeyPegs::of(self.secret.reveal(), guess) };
        self.rows.push(row);
        self.penalty += self.board.penalty(&row);

        let out_of_guesses =
            self.guesses_used() == self.board.max_guesses().unwrap_or(Board::GUESS_CEILING);
        let over_penalty =
            self.board.penalty_limit().is_some_and(|limit| self.penalty >= u32::from(limit));
        self.status = match self.mode {
            Mode::Breaker if row.wins() => Status::Won,
            Mode::Breaker if out_of_guesses || over_penalty => Status::Lost,
            Mode::Maker if row.wins() => Status::Solved,
            Mode::Maker if out_of_guesses => Status::Unsolved,
            _ => Status::Playing,
        };
        Ok(())
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The secret.
    pub fn secret(&self) -> &Secret {
        &self.secret
    }

    /// Which side the player takes.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Every move, in order. Playing them again gives the same game, unless time was called.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The guesses with their key pegs.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// How many guesses have been made.
    pub fn guesses_used(&self) -> u16 {
        self.rows.len() as u16
    }

    /// How many guesses the limit still allows, or `None` in an unlimited game.
    pub fn guesses_left(&self) -> Option<u16> {
        self.board.max_guesses().map(|limit| limit - self.guesses_used())
    }

    /// How many hints have been taken.
    pub fn hints_used(&self) -> u16 {
        self.hints
    }

    /// The running penalty of an unlimited breaker game: 1 per white, 2 per empty hole, 3 per
    /// wrong peg and 10 per hint.
    pub fn penalty(&self) -> Option<u32> {
        (self.mode == Mode::Breaker && self.board.max_guesses().is_none()).then_some(self.penalty)
    }

    /// What an unlimited game earned, once it is won.
    pub fn reward(&self) -> Option<Reward> {
        let penalty = self.penalty().filter(|_| self.status == Status::Won)?;
        Some(Reward::earned(&self.board, penalty))
    }

    /// What the game earns in a race: one point for a win, and one for each guess to spare. A
    /// hint counts as a guess, and an unlimited board as one of 20 guesses.
    pub fn race_points(&self) -> u32 {
        let spare = self.par().saturating_sub(self.guesses_used() + self.hints);
        if self.status == Status::Won { u32::from(spare) + 1 } else { 0 }
    }

    /// What the person who set the code earns once the game is over, as in the boxed game: a
    /// point for each guess or hint. A code that is not broken earns every row and one more, so
    /// resigning saves nothing. An unlimited board counts as one of 20 rows.
    pub fn maker_points(&self) -> Option<u32> {
        let used = u32::from(self.guesses_used() + self.hints);
        match self.status {
            Status::Playing => None,
            Status::Won | Status::Solved => Some(used),
            _ => Some(used.max(self.par().into()) + 1),
        }
    }

    fn par(&self) -> u16 {
        self.board.max_guesses().unwrap_or(UNLIMITED_PAR)
    }

    /// The score, once the game is over. A maker game scores the codemaker's points.
    pub fn score(&self) -> Option<u32> {
        Some(match (self.status, self.board.max_guesses()) {
            (Status::Playing, _) => return None,
            (Status::Lost | Status::Resigned, _) => 0,
            (Status::Solved, _) => self.guesses_used().into(),
            (Status::Unsolved, _) => u32::from(self.guesses_used()) + 1,
            (Status::Won, Some(limit)) => {
                let spare = (limit + 1).saturating_sub(self.guesses_used() + self.hints);
                self.board.share_of_full_score(spare, limit)
            }
            (Status::Won, None) => {
                (f64::from(self.reward()?.points()) * self.board.difficulty()).round() as u32
            }
        })
    }
}
