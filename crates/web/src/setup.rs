//! Who plays a game.

use quatre_engine::{Level, Player};
use serde::{Deserialize, Serialize};

use crate::players::Versus;

/// The event by which the study bundle asks the play screen to take a setup. Its detail is the JSON.
pub const IMPORTED: &str = "quatre:setup";

/// The three ways to use the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A person against the computer.
    Computer,
    /// Two people on one device.
    TwoPlayers,
    /// The computer against itself.
    Watch,
}

/// Who plays. The choices of the other modes are kept for when the player returns to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Which of the choices below apply.
    pub mode: Mode,
    /// The computer's level, against a person.
    pub level: Level,
    /// The person's side, against the computer.
    pub side: Player,
    /// Red's level, in a watched game.
    pub red: Level,
    /// Yellow's level, in a watched game.
    pub yellow: Level,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            level: Level::Medium,
            side: Player::Red,
            red: Level::Hard,
            yellow: Level::Medium,
        }
    }
}

impl Setup {
    /// The level that plays `player`, or `None` for a person.
    pub fn computer(self, player: Player) -> Option<Level> {
        match (self.mode, player) {
            (Mode::Computer, _) => (player != self.side).then_some(self.level),
            (Mode::TwoPlayers, _) => None,
            (Mode::Watch, Player::Red) => Some(self.red),
            (Mode::Watch, Player::Yellow) => Some(self.yellow),
        }
    }

    /// Whether `level` plays either side.
    pub fn involves(self, level: Level) -> bool {
        Player::BOTH
            .map(|player| self.computer(player))
            .contains(&Some(level))
    }

    /// The computer's level and the person's side, when one plays the other.
    pub fn against(self) -> Option<(Level, Player)> {
        (self.mode == Mode::Computer).then_some((self.level, self.side))
    }

    /// The opponent that a link to this game should name.
    pub fn versus(self) -> Versus {
        self.against()
            .map_or(Versus::Human, |(level, _)| Versus::Computer(level))
    }

    /// The setup in which a person plays `side` against `versus`.
    pub fn facing(self, versus: Versus, side: Player) -> Self {
        match versus {
            Versus::Human => Self {
                mode: Mode::TwoPlayers,
                ..self
            },
            Versus::Computer(level) => Self {
                mode: Mode::Computer,
                level,
                side,
                ..self
            },
        }
    }
}
