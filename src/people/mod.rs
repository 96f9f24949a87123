//! `#/people`: who plays on this device, and the ways to change them.

mod card;
mod page;
mod words;

pub use self::page::PeoplePage;
