mod checker;
mod languages;
mod positions;
mod proofs;
mod puzzles;
mod wording;
