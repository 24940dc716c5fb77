//! Guesses that the history cannot tell apart. Only the lowest of each class need be weighed.

use mastermind_rules::Board;

use crate::pegs::{Colors, MAX_PEGS, Pegs, SYMBOLS, colors_of};

/// How many shuffles a guess is tested against. Any subset keeps each class's lowest guess, and
/// past this many the test costs more than it saves.
const TESTED: usize = 128;

const UNMAPPED: u8 = u8::MAX;

/// A reordering of the holes, and the recolouring that undoes it on every guess so far.
#[derive(Clone, Copy)]
struct Shuffle {
    holes: Pegs,
    colors: [u8; SYMBOLS],
}

impl Shuffle {
    /// The same shuffle, recolouring new colours so that `guess` too stays as it is.
    fn fixing(mut self, guess: Pegs, pegs: usize, mut unclaimed: Colors) -> Option<Self> {
        for hole in 0..pegs {
            let (image, wanted) = (&mut self.colors[guess.at(self.holes.at(hole))], guess.0[hole]);
            if *image == UNMAPPED && unclaimed >> wanted & 1 == 1 {
                *image = wanted;
                unclaimed ^= 1 << wanted;
            }
            if *image != wanted {
                return None;
            }
        }
        Some(self)
    }

    /// Whether the guess gets lower, with its new colours renamed as low as they go.
    fn lowers(mut self, guess: Pegs, pegs: usize, mut unclaimed: Colors) -> bool {
        for hole in 0..pegs {
            let image = &mut self.colors[guess.at(self.holes.at(hole))];
            if *image == UNMAPPED {
                *image = unclaimed.trailing_zeros() as u8;
                unclaimed &= unclaimed - 1;
            }
            if *image != guess.0[hole] {
                return *image < guess.0[hole];
            }
        }
        false
    }
}

/// The permutations of holes and colours that leave every guess so far as it is.
#[derive(Clone)]
pub(crate) struct Symmetry {
    pegs: usize,
    /// The symbols that no guess has held.
    unplayed: Colors,
    /// Those that move the fewest holes come first, as they reject the most guesses.
    shuffles: Vec<Shuffle>,
}

impl Symmetry {
    pub(crate) fn new(board: &Board) -> Self {
        let (pegs, unplayed) = (board.pegs().into(), colors_of(board));
        // An empty hole is no colour, so it maps to itself alone.
        let colors = std::array::from_fn(|id| if unplayed >> id & 1 == 1 { UNMAPPED } else { 0 });
        let in_place = Pegs(std::array::from_fn(|hole| hole as u8));
        let mut orders: Vec<_> = in_place.arrangements(pegs).collect();
        orders.sort_by_cached_key(|holes| {
            (0..MAX_PEGS).filter(|&hole| holes.at(hole) != hole).count()
        });
        let shuffles = orders.into_iter().map(|holes| Shuffle { holes, colors }).collect();
        Self { pegs, unplayed, shuffles }
    }

    pub(crate) fn after(&self, guess: Pegs) -> Self {
        let fixing = |shuffle: &Shuffle| shuffle.fixing(guess, self.pegs, self.unplayed);
        Self {
            pegs: self.pegs,
            unplayed: self.unplayed & !guess.colors(self.pegs),
            shuffles: self.shuffles.iter().filter_map(fixing).collect(),
        }
    }

    pub(crate) fn unplayed(&self) -> Colors {
        self.unplayed
    }

    /// How many guesses a class holds at most.
    pub(crate) fn order(&self) -> u64 {
        let renamings: u64 = (1..=u64::from(self.unplayed.count_ones())).product();
        renamings * self.shuffles.len() as u64
    }

    /// True for the lowest guess of every class, and for few others.
    pub(crate) fn keeps(&self, guess: Pegs) -> bool {
        let lowers = |shuffle: &Shuffle| shuffle.lowers(guess, self.pegs, self.unplayed);
        !self.shuffles.iter().take(TESTED).any(lowers)
    }
}
