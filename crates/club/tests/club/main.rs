//! The club's rules, with no browser.

mod backup;
mod clock;
mod fairness;
mod family;
mod friends;
mod imports;
mod interleaving;
mod journal;
mod learning;
mod links;
mod matches;
mod people;
mod practice;
mod records;
mod series;
mod tab;
