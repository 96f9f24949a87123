//! The choices from which the seats of a new game are filled.

use quatre_engine::{Level, Player, ladder::Rung};
use serde::{Deserialize, Serialize};

use crate::{Name, Opponent, Seat, Seats};

/// The three ways to fill the seats at one device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A person against the computer.
    Computer,
    /// Two people.
    TwoPlayers,
    /// The computer against itself.
    Watch,
}

/// How much time two people have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClockRule {
    /// So many seconds for each move.
    SecondsPerMove(u16),
    /// So many minutes each, for the whole game.
    MinutesPerGame(u16),
}

/// Two people who share the device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    /// The names of players 1 and 2.
    pub names: [Name; 2],
    /// The colour of player 1.
    pub first: Player,
    /// Whether they swap colours at each rematch, so that each starts in turn.
    pub swap: bool,
    /// The id of their present series of games.
    pub series: u64,
    /// The wins that take the series, unless it is open-ended.
    pub goal: Option<u8>,
    /// Their clock, if they use one.
    pub clock: Option<ClockRule>,
}

/// Who plays. The choices of the other modes are kept for when the player returns to them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Which of the choices below apply.
    pub mode: Mode,
    /// The computer, against a person.
    pub opponent: Opponent,
    /// Whether each new game takes that computer from the person's rating: "At my level".
    #[serde(default)]
    pub matched: bool,
    /// The person who plays it. Each name has its own rating.
    #[serde(default)]
    pub player: Name,
    /// The person's colour, against the computer.
    pub side: Player,
    /// Whether that colour changes at each rematch.
    pub alternate: bool,
    /// The two people, when two play.
    pub pair: Pair,
    /// Red, in a watched game.
    pub red: Opponent,
    /// Yellow, in a watched game.
    pub yellow: Opponent,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::Computer,
            opponent: Opponent::Rung(Rung::FIRST),
            matched: true,
            player: Name::default(),
            side: Player::Red,
            alternate: false,
            pair: Pair {
                names: Default::default(),
                first: Player::Red,
                swap: true,
                series: 0,
                goal: None,
                clock: None,
            },
            red: Level::Hard.into(),
            yellow: Level::Medium.into(),
        }
    }
}

impl Setup {
    /// The seats of a new game.
    pub fn seats(&self) -> Seats {
        match self.mode {
            Mode::Computer => Seats::new(
                self.side,
                Seat::Here(self.player.clone()),
                Seat::Computer(self.opponent),
            ),
            Mode::TwoPlayers => {
                let [one, two] = self.pair.names.clone().map(Seat::Here);
                Seats::new(self.pair.first, one, two)
            }
            Mode::Watch => Seats::new(
                Player::Red,
                Seat::Computer(self.red),
                Seat::Computer(self.yellow),
            ),
        }
    }

    /// Whether `other` puts the same players in the same seats. Renaming a pair does not count.
    pub fn seats_like(&self, other: &Self) -> bool {
        self.mode == other.mode && (self.mode == Mode::TwoPlayers || self.seats() == other.seats())
    }

    /// Changes the choices to those that describe `seats`.
    pub fn describe(&mut self, seats: &Seats) {
        match (
            seats.against(),
            Player::BOTH.map(|side| seats[side].computer()),
        ) {
            (Some((opponent, side)), _) => {
                (self.mode, self.opponent, self.side) = (Mode::Computer, opponent, side);
                self.player = seats[side].name().cloned().unwrap_or_default();
            }
            (None, [Some(red), Some(yellow)]) => {
                (self.mode, self.red, self.yellow) = (Mode::Watch, red, yellow);
            }
            (None, _) => self.mode = Mode::TwoPlayers,
        }
    }

    /// Swaps the colours for a rematch, if the players chose to.
    pub fn take_turns(&mut self) {
        match self.mode {
            Mode::Computer if self.alternate => self.side = self.side.opponent(),
            Mode::TwoPlayers if self.pair.swap => self.pair.first = self.pair.first.opponent(),
            Mode::Computer | Mode::TwoPlayers | Mode::Watch => {}
        }
    }
}
