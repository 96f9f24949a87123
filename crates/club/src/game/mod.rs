//! Games while they are on the board.

mod clock;
mod ending;
mod events;
mod link;
mod machine;
mod origin;
mod round;
mod stored;

pub use self::{
    clock::Clock,
    ending::{Counts, Forfeit},
    events::{Effect, Event, News, Request, Ticket},
    link::{Arrival, Versus, receive},
    machine::Match,
    origin::Origin,
    round::{Round, SeriesEntry},
};
