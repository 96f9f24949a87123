//! What a release offered and the coach no longer produces, kept so that older programs compile.
//!
//! The deprecated variants of [`Fault`] and [`Merit`](super::Merit) belong here too, but Rust wants
//! them in their enums. They come last there, which leaves the serialised form of the others alone.
#![allow(deprecated)]

use serde::{Deserialize, Serialize};

use super::{Attack, Fault, Tactic};
use crate::{Cell, Cells, Player};

/// A move that makes three discs of a line whose fourth cell is free.
#[deprecated = "the coach no longer produces it"]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Three {
    /// Where the move lands.
    pub cell: Cell,
    /// The other discs of the line.
    pub discs: Cells,
    /// The free cell, which was no threat before.
    pub threat: Cell,
}

/// [`Fault::attack`] must return an attack, and a deprecated fault has none. This one is empty.
pub(super) static NO_ATTACK: Attack = Attack {
    tactic: Tactic::LastingThreat,
    attacker: Player::Red,
    moves: Vec::new(),
    threats: Cells::NONE,
    discs: Cells::NONE,
    plan: None,
};

/// The name that commands gave to `fault`, if it is deprecated.
pub(super) fn name(fault: &Fault) -> Option<&'static str> {
    Some(match fault {
        Fault::Misses(_) | Fault::Allows(_) | Fault::PlaysUnder(_) => return None,
        Fault::SpoilsThreat(_) => "spoils-threat",
        Fault::OpensCell(_) => "opens-cell",
        Fault::LeavesCell(_) => "leaves-cell",
        Fault::LeavesCentre(_) => "leaves-centre",
        Fault::HugsEdge => "hugs-edge",
        Fault::AllowsThree(_) => "allows-three",
        Fault::MissesThree(_) => "misses-three",
    })
}
