//! Games while they are on the board.

mod clock;
mod ending;
mod events;
mod link;
mod machine;
mod round;

pub use self::{
    clock::Clock,
    ending::{Counts, Forfeit},
    events::{Effect, Event, News, Request, Ticket},
    link::{Arrival, receive},
    machine::Match,
    round::{Round, SeriesEntry},
};
