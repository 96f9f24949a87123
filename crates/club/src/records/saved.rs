use serde::{Deserialize, Serialize};

use super::{record::Record, version_1, version_2::OldLastPlayed};
use crate::{
    GameId, Setup, Timestamp,
    game::Round,
    journal::Journal,
    people::{DeviceOwners, PersonId},
};

/// What the play screen comes back to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastPlayed {
    /// The last choices made.
    pub setup: Setup,
    /// The game that was last on the board.
    pub current: GameId,
}

impl Record for LastPlayed {
    const NAME: &'static str = "game";
    const VERSION: u32 = 3;

    fn migrate(version: u32, data: &str) -> Option<Self> {
        if version == 2 {
            return serde_json::from_str::<OldLastPlayed>(data)
                .ok()
                .map(Self::from);
        }
        let rounds: version_1::Rounds = serde_json::from_str(data).ok().filter(|_| version == 1)?;
        Some(Self {
            setup: rounds.setup(),
            current: rounds.current_id(),
        })
    }
}

/// A game that is on a board, or was left unfinished. Each has a key of its own, so that no tab
/// ever saves over another's game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRound {
    /// When it last changed.
    pub at: Timestamp,
    /// The game.
    pub round: Round,
}

impl Record for SavedRound {
    const NAME: &'static str = "round";
}

impl SavedRound {
    /// What to store so as to keep this game beside the `known` ones and those that `journal` has
    /// finished: nothing if it has gone at least as far here. If it has gone another way, it gets an id
    /// of its own.
    pub fn to_keep_beside(mut self, known: &[Self], journal: &Journal) -> Option<Self> {
        loop {
            let (id, line) = (self.round.id, &self.round.line);
            let stored = known.iter().find(|known| known.round.id == id);
            match (stored, journal.game(id)) {
                (Some(stored), _) if stored.round.passes_through(line) => return None,
                // A room has one game under each id.
                (_, Some(ended))
                    if ended.moves.starts_with(line) || self.round.room().is_some() =>
                {
                    return None;
                }
                (Some(stored), None) if line.starts_with(&stored.round.line) => break,
                (None, None) => break,
                _ => {}
            }
            // A tab numbers its games upwards, so an id far below is free; taking it in twice finds it again.
            self.round.id = self.round.id.wrapping_sub(1 << 32) & ((1 << 52) - 1);
        }
        Some(self)
    }
}

impl LastPlayed {
    /// The owners of a device that has these choices when it first needs some. `first` is a fresh id.
    pub fn owners(&self, first: PersonId) -> DeviceOwners {
        DeviceOwners {
            first,
            named: PersonId::of_name(&self.setup.player.name).map(|_| self.setup.player.id),
        }
    }
}
