//! The club's rules, with no browser.

mod backup;
mod interleaving;
mod journal;
mod links;
mod matches;
mod records;
mod routes;
mod tab;
mod variations;
