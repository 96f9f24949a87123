//! The club's rules, with no browser.

mod backup;
mod interleaving;
mod journal;
mod learning;
mod links;
mod matches;
mod records;
mod routes;
mod tab;
mod variations;
