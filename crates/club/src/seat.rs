//! Who plays each colour. What undo, hints, scores and records do follows from that, here.

use std::ops::{Index, IndexMut};

use quatre_engine::Player;
use serde::{Deserialize, Serialize};

use crate::{Name, Opponent};

/// Who plays one colour. It is stored as one string, such as `here:Léa` or `computer:hard`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Seat {
    /// A person at this device.
    Here(Name),
    /// A person at another device.
    Elsewhere(Name),
    /// A computer opponent.
    Computer(Opponent),
    /// A seat that a later release stored, such as a new opponent. Its text is kept as it was.
    Unknown(String),
}

impl Seat {
    /// Whether a person at this device sits here.
    pub fn is_here(&self) -> bool {
        matches!(self, Self::Here(_))
    }

    /// The name of the person who sits here, if it is a person who gave one.
    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Here(name) | Self::Elsewhere(name) => Some(name).filter(|name| !name.is_empty()),
            Self::Computer(_) | Self::Unknown(_) => None,
        }
    }

    /// The computer opponent that sits here, if one does.
    pub fn computer(&self) -> Option<Opponent> {
        match self {
            Self::Computer(opponent) => Some(*opponent),
            _ => None,
        }
    }
}

impl From<String> for Seat {
    fn from(text: String) -> Self {
        let known = text.split_once(':').and_then(|(kind, who)| match kind {
            "here" => Some(Self::Here(Name::new(who))),
            "elsewhere" => Some(Self::Elsewhere(Name::new(who))),
            "computer" => Opponent::named(who).map(Self::Computer),
            _ => None,
        });
        known.unwrap_or(Self::Unknown(text))
    }
}

impl From<Seat> for String {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Here(name) => format!("here:{}", name.as_str()),
            Seat::Elsewhere(name) => format!("elsewhere:{}", name.as_str()),
            Seat::Computer(opponent) => format!("computer:{opponent}"),
            Seat::Unknown(text) => text,
        }
    }
}

/// The two seats of a game, indexed by colour.
///
/// ```
/// use quatre_club::{Name, Opponent, Seat, Seats};
/// use quatre_engine::Player;
///
/// let seats = Seats::new(Player::Yellow, Seat::Here(Name::default()), Seat::Computer(Opponent::Apprentice));
/// assert_eq!(seats.against(), Some((Opponent::Apprentice, Player::Yellow)));
/// assert!(!seats.is_stop(Player::Red));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats([Seat; 2]);

impl Seats {
    /// `seat` plays `side`, and `other` the other colour.
    pub fn new(side: Player, seat: Seat, other: Seat) -> Self {
        match side {
            Player::Red => Self([seat, other]),
            Player::Yellow => Self([other, seat]),
        }
    }

    /// The same players, each with the other colour.
    #[must_use]
    pub fn swapped(&self) -> Self {
        let [red, yellow] = self.0.clone();
        Self([yellow, red])
    }

    /// The colour of "you": the person at this device, when there is exactly one.
    pub fn own_side(&self) -> Option<Player> {
        match self.0.each_ref().map(Seat::is_here) {
            [true, false] => Some(Player::Red),
            [false, true] => Some(Player::Yellow),
            _ => None,
        }
    }

    /// The computer and the person's colour, when one plays the other.
    pub fn against(&self) -> Option<(Opponent, Player)> {
        let side = self.own_side()?;
        Some((self[side.opponent()].computer()?, side))
    }

    /// Whether two people share this device.
    pub fn are_both_here(&self) -> bool {
        self.0.iter().all(Seat::is_here)
    }

    /// Whether a person at another device plays.
    pub fn is_remote(&self) -> bool {
        self.0.iter().any(|seat| matches!(seat, Seat::Elsewhere(_)))
    }

    /// Whether two computers play.
    pub fn is_watched(&self) -> bool {
        self.0.iter().all(|seat| seat.computer().is_some())
    }

    /// Whether this release can play both seats.
    pub fn are_known(&self) -> bool {
        !self.0.iter().any(|seat| matches!(seat, Seat::Unknown(_)))
    }

    /// Whether `opponent` plays either colour.
    pub fn involve(&self, opponent: Opponent) -> bool {
        self.0.contains(&Seat::Computer(opponent))
    }

    /// Whether the result goes in this device's journal: only if someone here played.
    pub fn count_here(&self) -> bool {
        self.0.iter().any(Seat::is_here)
    }

    /// Whether the coach may help during the game. It would be cheating on a distant friend.
    pub fn allow_hints(&self) -> bool {
        self.count_here() && !self.is_remote()
    }

    /// Whether undo and redo stop with `turn` to move. They skip the turn of a computer that
    /// faces a person, or it would play again at once.
    pub fn is_stop(&self, turn: Player) -> bool {
        self.against().is_none_or(|(_, side)| side == turn)
    }
}

impl Index<Player> for Seats {
    type Output = Seat;

    fn index(&self, side: Player) -> &Seat {
        &self.0[side as usize]
    }
}

impl IndexMut<Player> for Seats {
    fn index_mut(&mut self, side: Player) -> &mut Seat {
        &mut self.0[side as usize]
    }
}
