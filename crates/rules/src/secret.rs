use std::fmt;

use sha2::{Digest, Sha256};

use crate::{Board, Code};

/// The hidden code. It cannot be printed or serialized; only [`reveal`](Self::reveal) shows it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(Code);

impl Secret {
    /// Hides a code that somebody chose.
    pub fn new(code: Code) -> Self {
        Self(code)
    }

    /// Draws a secret from 128 random bits.
    ///
    /// No board has 2²⁸ codes, so the draw is uniform to within one part in 2¹⁰⁰.
    pub fn from_entropy(board: &Board, entropy: [u8; 16]) -> Self {
        let index = u128::from_be_bytes(entropy) % u128::from(board.code_space());
        Self(board.code_at(index as u64).expect("the index is below the number of codes"))
    }

    /// The secret for a seed. It depends only on the seed, the numbers of pegs and colours, and
    /// whether repeats and blanks are allowed, on every machine and in every release.
    pub fn from_seed(board: &Board, seed: &str) -> Self {
        let shape = [
            board.pegs(),
            board.colors(),
            board.allow_duplicates().into(),
            board.allow_blanks().into(),
        ];
        let hash =
            Sha256::new_with_prefix("mastermind seed").chain_update(shape).chain_update(seed);
        let hash = hash.finalize();
        Self::from_entropy(board, std::array::from_fn(|i| hash[i]))
    }

    /// The code itself.
    pub fn reveal(&self) -> Code {
        self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
