//! The protocol of live play, from its rules up to a client on simulated relays.

mod formats;
mod network;
mod relays;
mod rules;
mod seats;
mod simulation;
mod support;
