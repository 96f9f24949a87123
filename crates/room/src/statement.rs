//! The one message of the protocol.

use quatre_club::Name;
use serde::{Deserialize, Serialize};

use crate::{
    agreement::{Agreement, Role, Stage},
    keys::Author,
    refusal::Refusal,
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
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// All that one player knows and wants.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    /// Counts its author's statements.
    pub serial: u32,
    /// The author's name, which may be empty.
    pub name: Name,
    /// From the host alone: who was given the other seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guest: Option<Author>,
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

    /// Adds what `other`, by the same author, knows. The order of merging does not matter.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.serial > self.serial {
            self.serial = other.serial;
            self.name.clone_from(&other.name);
        }
        if other.table.stage() > self.table.stage() {
            self.table.clone_from(&other.table);
        }
        self.guest = self.guest.or(other.guest);
        self.reaction = self.reaction.max(other.reaction);
        self.wishes = Wishes {
            resign: self.wishes.resign.max(other.wishes.resign),
            rematch: self.wishes.rematch.max(other.wishes.rematch),
            ask: self.wishes.ask.max(other.wishes.ask),
            grant: self.wishes.grant.max(other.wishes.grant),
            decline: self.wishes.decline.max(other.wishes.decline),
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
                None => last_move.and_then(|column| start.played(column)),
            };
            start == *claimed || has_turn(&start) && next.as_ref() == Some(claimed)
        })
    }
}
