//! What both players must agree on: the series so far, and the game on the board.

use quatre_engine::rules::{AnyGame, Move, Rules};
use quatre_engine::{Outcome, Player};
use serde::{Deserialize, Serialize};

/// One of a room's two players. Roles stay, while colours swap at each game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Made the invitation, and is Red in the first game.
    Host,
    /// Was the first to join.
    Guest,
}

impl Role {
    /// Both roles, in the order of every array that has a value for each.
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    /// The other player.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// How far a table has come: the game's number, its take-backs, then its moves, a resignation
/// counting as one. Every change makes it greater, so it orders tables without a clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stage(u32, u16, usize);

/// A room's series and its current game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Agreement {
    /// The earlier games: the host's wins, the guest's wins, and the draws.
    pub earlier: [u16; 3],
    /// The moves of the current game.
    pub game: AnyGame,
    /// How many times a move was taken back in it.
    pub take_backs: u16,
    /// Who gave it up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resigned: Option<Role>,
}

impl Agreement {
    /// The table of a new room.
    pub fn new(rules: Rules) -> Self {
        Self {
            game: AnyGame::new(rules),
            ..Self::default()
        }
    }

    /// The current game's number, from 1.
    pub fn number(&self) -> u32 {
        self.earlier.into_iter().map(u32::from).sum::<u32>() + 1
    }

    /// How far this table has come.
    pub fn stage(&self) -> Stage {
        let steps = self.game.ply() + usize::from(self.resigned.is_some());
        Stage(self.number(), self.take_backs, steps)
    }

    /// The colour that `role` has in the current game.
    pub fn colour(&self, role: Role) -> Player {
        if (role == Role::Host) == (self.number() % 2 == 1) {
            Player::Red
        } else {
            Player::Yellow
        }
    }

    /// Who has `colour` in the current game.
    pub fn role(&self, colour: Player) -> Role {
        if self.colour(Role::Host) == colour {
            Role::Host
        } else {
            Role::Guest
        }
    }

    /// How the current game ended, on the board or by resignation.
    pub fn outcome(&self) -> Option<Outcome> {
        let by_resignation = self
            .resigned
            .map(|loser| Outcome::Win(self.colour(loser.other())));
        self.game.outcome().or(by_resignation)
    }

    /// Who is to move, unless the game is over.
    pub fn turn(&self) -> Option<Role> {
        self.outcome()
            .is_none()
            .then(|| self.role(self.game.turn()))
    }

    /// The host's wins, the guest's wins and the draws, with the current game if it is over.
    pub fn score(&self) -> [u16; 3] {
        let mut score = self.earlier;
        if let Some(outcome) = self.outcome() {
            let count = match outcome {
                Outcome::Win(colour) => &mut score[self.role(colour) as usize],
                Outcome::Draw => &mut score[2],
            };
            *count = count.saturating_add(1);
        }
        score
    }

    /// The table after `play`, if that is legal.
    pub(crate) fn played(&self, play: Move) -> Option<Self> {
        self.turn()?;
        let mut next = self.clone();
        next.game.play(play).ok()?;
        Some(next)
    }

    /// The table once `loser` has resigned, if the game is still on.
    pub(crate) fn resigned_by(&self, loser: Role) -> Option<Self> {
        self.turn().map(|_| Self {
            resigned: Some(loser),
            ..self.clone()
        })
    }

    /// The table as it was before the last move of `asker`, if the game is still on.
    pub(crate) fn taken_back(&self, asker: Role) -> Option<Self> {
        let moves = if self.turn()? == asker { 2 } else { 1 };
        Some(Self {
            game: self.game.prefix(self.game.ply().checked_sub(moves)?),
            take_backs: self.take_backs.checked_add(1)?,
            ..*self
        })
    }

    /// The start of the next game, under `rules`, if this one is over.
    pub(crate) fn rematch(&self, rules: Rules) -> Option<Self> {
        self.outcome().map(|_| Self {
            earlier: self.score(),
            ..Self::new(rules)
        })
    }
}
