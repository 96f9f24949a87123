//! The protocol of live play, from its rules up to a client on simulated relays.

mod formats;
mod relays;
mod rules;
mod simulation;
mod support;
