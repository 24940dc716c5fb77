//! The notation of `--symbols`: one character for each symbol, with no aliases and no blank.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use mastermind_rules::{Board, Code, CodeError, Settings};

#[derive(Clone)]
pub(super) struct Symbols(Vec<char>);

impl FromStr for Symbols {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let symbols: Vec<char> = text.chars().collect();
        let (least, most) = Settings::COLORS.into_inner();
        let range = usize::from(least)..=usize::from(most);
        ensure!(range.contains(&symbols.len()), "give {least} to {most} characters");
        for (index, &symbol) in symbols.iter().enumerate() {
            let is_usable = !symbol.is_whitespace() && !symbol.is_control() && symbol != '=';
            ensure!(is_usable, "{symbol:?} cannot be a symbol");
            ensure!(!symbols[..index].contains(&symbol), "{symbol:?} is there twice");
        }
        Ok(Self(symbols))
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|symbol| write!(f, "{symbol}"))
    }
}

impl Symbols {
    pub(super) fn count(&self) -> u8 {
        self.0.len() as u8
    }

    pub(super) fn write(&self, ids: &[u8]) -> String {
        ids.iter().map(|&id| self.0[usize::from(id) - 1]).collect()
    }

    pub(super) fn read(&self, board: &Board, text: &str) -> Result<Code> {
        let separates = |c: char| c.is_whitespace() || ",;|/-".contains(c) && !self.0.contains(&c);
        let ids = text.chars().filter(|&c| !separates(c)).map(|c| self.id(c));
        match board.code(&ids.collect::<Result<Vec<_>>>()?) {
            Err(CodeError::Repeated { .. }) => {
                bail!("a symbol appears twice, and this board allows no repeats")
            }
            code => Ok(code?),
        }
    }

    /// Letter case matters only where it tells two symbols apart.
    fn id(&self, typed: char) -> Result<u8> {
        let exact = self.0.iter().position(|&symbol| symbol == typed);
        let similar = || self.0.iter().position(|it| it.to_lowercase().eq(typed.to_lowercase()));
        let index = exact.or_else(similar);
        Ok(1 + index.with_context(|| format!("{typed:?} is not one of the symbols {self}"))? as u8)
    }
}
