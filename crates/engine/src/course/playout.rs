//! Endings that show whose rows are whose, by filling the board. `tests/course` proves each one.

use super::{Topic, positions::game};
use crate::{Cell, Game, Player};

/// An ending to watch. One threat stands on the board, and the other columns fill up until its
/// owner's opponent has to play right under it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Playout {
    /// The whole game. Its last disc lands on the threat.
    pub game: Game,
    /// How many discs are down when the showing starts.
    pub start: usize,
}

impl Playout {
    /// The side whose threat wins.
    pub fn winner(&self) -> Player {
        self.game.position().turn().opponent()
    }

    /// The cell of that threat.
    pub fn threat(&self) -> Cell {
        self.game.last_cell().expect("an ending has moves")
    }
}

impl Topic {
    /// The endings that its lesson plays out, if its idea only shows as the board fills.
    pub fn playouts(self) -> Vec<Playout> {
        let endings: &[(&str, &str)] = match self {
            Self::Rows => &[
                ("36746243443367664733477576", "1121111222255"),
                ("14526645657554422224466625", "111177717733"),
            ],
            Self::FollowUp => &[("54161645546651445541117777", "22222266773333")],
            _ => &[],
        };
        let playout = |&(opening, ending): &(&str, &str)| Playout {
            game: game(&[opening, ending].concat()),
            start: opening.len(),
        };
        endings.iter().map(playout).collect()
    }
}
