//! The one message of the protocol.

use quatre_club::Name;
use serde::{Deserialize, Serialize};

use crate::{
    agreement::{Agreement, Role, Stage},
    keys::Author,
    refusal::Refusal,
    seating::{Claim, Seating},
};

const VERSION: u32 = 1;

/// The few things that a player can say. There is no free text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    /// A greeting.
    Hello,
    /// Praise for a move.
    WellPlayed,
    /// Dismay at one's own.
    Oops,
    /// Thanks for the game.
    Thanks,
}

impl Reaction {
    /// Every reaction, in the order offered.
    pub const ALL: [Self; 4] = [Self::Hello, Self::WellPlayed, Self::Oops, Self::Thanks];
}

/// What a player has asked for or agreed to.
///
/// Each wish names the game or the stage that it is about, so it lapses by itself when play goes
/// on. Each only ever grows, so two copies merge by taking the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Wishes {
    /// Gives up the game of this number.
    #[serde(skip_serializing_if = "is_default")]
    pub resign: u32,
    /// Wants another game after the one of this number.
    #[serde(skip_serializing_if = "is_default")]
    pub rematch: u32,
    /// Asks, at this stage, to take a move back.
    #[serde(skip_serializing_if = "is_default")]
    pub ask: Stage,
    /// Grants the take-back asked for at this stage.
    #[serde(skip_serializing_if = "is_default")]
    pub grant: Stage,
    /// Declines the take-back asked for at this stage.
    #[serde(skip_serializing_if = "is_default")]
    pub decline: Stage,
    /// How many times the offer made at this stage, of a take-back or a rematch, was withdrawn or made again.
    #[serde(skip_serializing_if = "is_default")]
    pub second_thoughts: (Stage, u16),
}

impl Wishes {
    /// Whether the offer made at `stage` is withdrawn. The other player may have taken it up first, and that stands.
    pub(crate) fn is_withdrawn(self, stage: Stage) -> bool {
        self.second_thoughts.0 == stage && self.second_thoughts.1 % 2 == 1
    }

    pub(crate) fn set_withdrawn(&mut self, stage: Stage, is_withdrawn: bool) {
        if self.is_withdrawn(stage) != is_withdrawn {
            let (then, count) = self.second_thoughts;
            self.second_thoughts = (
                stage,
                if then == stage {
                    count.saturating_add(1)
                } else {
                    1
                },
            );
        }
    }

    pub(crate) fn asks_take_back(self, table: &Agreement) -> bool {
        self.ask == table.stage() && !self.is_withdrawn(table.stage())
    }

    pub(crate) fn offers_rematch(self, table: &Agreement) -> bool {
        self.rematch == table.number()
            && table.outcome().is_some()
            && !self.is_withdrawn(table.stage())
    }
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// All that one player knows and wants.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    /// Counts its author's statements.
    pub serial: u32,
    /// The author's name, which may be empty.
    pub name: Name,
    /// Who has each seat.
    #[serde(flatten)]
    pub seating: Seating,
    /// The author's last request for a seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claim: Option<Claim>,
    /// The requests for the other player's seat that the author has turned down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub refused: Vec<(Author, Claim)>,
    /// The series and the game.
    pub table: Agreement,
    /// What the author has asked for or agreed to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wishes: Wishes,
    /// How many reactions the author has sent, and the last of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reaction: Option<(u32, Reaction)>,
    /// The author has not heard from the other player lately, and would like an answer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub alone: bool,
    /// The author is closing the page.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leaving: bool,
}

impl Statement {
    /// The statement as JSON: its version, then its fields.
    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec(&(VERSION, self)).expect("a statement has only plain fields")
    }

    /// Reads what [`Self::to_json`] wrote. Unknown fields are ignored, and the name is cleaned.
    ///
    /// # Errors
    ///
    /// If it is of a newer version, is malformed, or holds a game that breaks the rules.
    ///
    /// ```
    /// use quatre_room::{Refusal, Statement};
    ///
    /// assert_eq!(Statement::from_json(br#"[2,"anything"]"#), Err(Refusal::Newer));
    /// ```
    pub fn from_json(json: &[u8]) -> Result<Self, Refusal> {
        let (version, serde::de::IgnoredAny): (u32, _) =
            serde_json::from_slice(json).or(Err(Refusal::Malformed))?;
        if version > VERSION {
            return Err(Refusal::Newer);
        }
        match serde_json::from_slice::<(u32, Self)>(json) {
            Ok((VERSION, statement))
                if statement.table.resigned.is_none()
                    || statement.table.game.outcome().is_none() =>
            {
                Ok(statement)
            }
            _ => Err(Refusal::Malformed),
        }
    }

    pub(crate) fn claim(&self) -> Claim {
        self.claim.unwrap_or(Claim::IMPLIED)
    }

    /// Adds what `other`, by the same author, knows. The order of merging does not matter.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.serial > self.serial {
            self.serial = other.serial;
            self.name.clone_from(&other.name);
            self.refused.clone_from(&other.refused);
        }
        self.claim = self.claim.max(other.claim);
        self.reaction = self.reaction.max(other.reaction);
        // A move that nobody accepted must not outlive the seat that it was made from.
        if other.seating.moved < self.seating.moved {
            return;
        } else if other.seating.moved > self.seating.moved {
            (self.table, self.wishes) = (other.table.clone(), other.wishes);
        }
        if other.seating.version() > self.seating.version() {
            self.seating = other.seating;
        }
        if other.table.stage() > self.table.stage() {
            self.table.clone_from(&other.table);
        }

        self.wishes = Wishes {
            resign: self.wishes.resign.max(other.wishes.resign),
            rematch: self.wishes.rematch.max(other.wishes.rematch),
            ask: self.wishes.ask.max(other.wishes.ask),
            grant: self.wishes.grant.max(other.wishes.grant),
            decline: self.wishes.decline.max(other.wishes.decline),
            second_thoughts: self
                .wishes
                .second_thoughts
                .max(other.wishes.second_thoughts),
        };
    }

    /// Whether the player `mover` could have brought this statement's table to `claimed`, given
    /// what this statement's author, the other player, has agreed to.
    ///
    /// Only the player to move may change a game, which is why two changes never cross. That
    /// player may carry out an agreed take-back, then move or write down a resignation.
    pub(crate) fn allows(&self, mover: Role, claimed: &Agreement) -> bool {
        let (table, wishes, author) = (&self.table, self.wishes, mover.other());
        let has_turn = |table: &Agreement| table.turn() == Some(mover);
        let agreed = |stage: Stage| stage == table.stage() && has_turn(table);
        let starts = [
            Some(table.clone()),
            agreed(wishes.ask)
                .then(|| table.taken_back(author))
                .flatten(),
            agreed(wishes.grant)
                .then(|| table.taken_back(mover))
                .flatten(),
            (wishes.rematch == table.number())
                .then(|| table.rematch())
                .flatten(),
        ];
        let last_move = claimed.game.moves().last().copied();
        starts.into_iter().flatten().any(|start| {
            let next = match claimed.resigned {
                Some(loser) if loser == author && wishes.resign != start.number() => None,
                Some(loser) => start.resigned_by(loser),
                None => last_move.and_then(|play| start.played(play)),
            };
            start == *claimed || has_turn(&start) && next.as_ref() == Some(claimed)
        })
    }
}
