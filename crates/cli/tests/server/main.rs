//! The real binary as a server, on real SQLite and PostgreSQL.

#[macro_use]
mod support;

mod access;
mod accounts;
mod closed;
mod connections;
mod contests;
mod contract;
mod crashes;
mod fairness;
mod faults;
mod games;
mod guards;
mod hosts;
mod identity;
mod languages;
mod learning;
mod limits;
mod path;
mod pooler;
mod protocol;
mod puzzles;
mod races;
mod released;
mod requests;
mod rooms;
mod side_by_side;
mod symbols;
mod tables;
mod upgrades;
mod upkeep;
