//! Live play between two browsers, through Nostr relays that neither of them trusts.
//!
//! A *room* is where two people play a series, and an [`Invitation`] is the way into it. Each of
//! the two keeps sending a [`Statement`] of all it knows and wants, so the latest one is enough,
//! however many were lost.
//!
//! - [`Room`] holds the rules: what a statement may change, and when to make one.
//! - [`Event`] is a statement encrypted and signed, as a relay carries it.
//! - [`Client`] joins the two to a pool of relays, and tells its caller what to do with the sockets.
//!
//! Nothing here touches a socket, a clock or a global random generator. `docs/live.md` describes
//! the protocol.

mod agreement;
mod backoff;
mod client;
mod event;
mod frame;
mod invitation;
mod keys;
mod pool;
mod presence;
mod rate_limit;
mod refusal;
mod room;
mod saved;
mod seating;
mod statement;
mod view;
mod wishes;

pub use agreement::{Agreement, Role, Stage};
pub use backoff::Backoff;
pub use client::{Client, Now};
pub use event::Event;
pub use frame::{Frame, Receipt};
pub use invitation::{Invitation, InvitationError};
pub use keys::{Author, SeatKey};
pub use pool::{Command, Connection};
pub use presence::Presence;
pub use refusal::{MAX_MESSAGE_BYTES, Refusal};
pub use room::{Action, Arrival, Room};
pub use saved::Saved;
pub use seating::{Claim, Handover, Seating};
pub use statement::{Reaction, Statement};
pub use view::{RoomView, Standing, TakeBack};
pub use wishes::{Proposal, Wishes};
