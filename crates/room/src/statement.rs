//! The one message of the protocol.

use quatre_club::{
    Name,
    people::{PersonId, Who},
};
use serde::{Deserialize, Serialize};

use crate::{
    agreement::{Agreement, Role, Stage},
    keys::Author,
    refusal::Refusal,
    seating::{Claim, Seating},
    wishes::Wishes,
};

const VERSION: u32 = 2;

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
    /// The author's id on their device, by which a friend knows them from one room to the next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub person: Option<PersonId>,
    /// Who has each seat.
    #[serde(flatten)]
    pub seating: Seating,
    /// The author's last request for a seat.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claim: Option<Claim>,
    /// The requests for the other player's seat that the author has turned down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub refused: Vec<(Author, Claim)>,
    /// The last guest whose seat the author gave away.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unseated: Option<Author>,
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
        // A page of version 1 would take a proposal for a plain rematch. It can follow all the rest.
        let version = if self.wishes.proposal.is_some() {
            VERSION
        } else {
            1
        };
        serde_json::to_vec(&(version, self)).expect("a statement has only plain fields")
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
    /// assert_eq!(Statement::from_json(br#"[3,"anything"]"#), Err(Refusal::Newer));
    /// ```
    pub fn from_json(json: &[u8]) -> Result<Self, Refusal> {
        let (version, serde::de::IgnoredAny): (u32, _) =
            serde_json::from_slice(json).or(Err(Refusal::Malformed))?;
        if version > VERSION {
            return Err(Refusal::Newer);
        }
        match serde_json::from_slice::<(u32, Self)>(json) {
            Ok((1.., statement))
                if statement.table.resigned.is_none()
                    || statement.table.game.outcome().is_none() =>
            {
                Ok(statement)
            }
            _ => Err(Refusal::Malformed),
        }
    }

    /// Says that its author is `who`, and returns whether that is news.
    pub(crate) fn introduce(&mut self, who: Who) -> bool {
        let person = Some(who.id).filter(|id| !is_default(id));
        let is_news = (&self.name, self.person) != (&who.name, person);
        (self.name, self.person) = (who.name, person);
        is_news
    }

    pub(crate) fn claim(&self) -> Claim {
        self.claim.unwrap_or(Claim::IMPLIED)
    }

    /// Adds what `other`, by the same author, knows. The order of merging does not matter.
    pub(crate) fn merge(&mut self, other: &Self) {
        if other.serial > self.serial {
            self.serial = other.serial;
            self.name.clone_from(&other.name);
            self.person = other.person;
            self.refused.clone_from(&other.refused);
        }
        self.claim = self.claim.max(other.claim);
        self.reaction = self.reaction.max(other.reaction);
        // A move that nobody accepted must not outlive the seat that it was made from.
        if other.seating.overrules(self.seating) {
            (self.seating, self.table, self.wishes) =
                (other.seating, other.table.clone(), other.wishes);
        } else if other.seating.moved < self.seating.moved || self.seating.overrules(other.seating)
        {
            return;
        } else if other.seating.moved > self.seating.moved {
            (self.table, self.wishes) = (other.table.clone(), other.wishes);
            self.unseated = other.unseated;
        }
        if other.seating.version() > self.seating.version() {
            self.seating = other.seating;
        }
        if other.table.stage() > self.table.stage() {
            self.table.clone_from(&other.table);
        }
        self.wishes = self.wishes.merged(other.wishes);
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
        let rules = claimed.game.rules();
        let starts = [
            Some(table.clone()),
            agreed(wishes.ask)
                .then(|| table.taken_back(author))
                .flatten(),
            agreed(wishes.grant)
                .then(|| table.taken_back(mover))
                .flatten(),
            (wishes.rematch == table.number()
                && (rules == wishes.next_rules(table) || wishes.has_switched(table)))
            .then(|| table.rematch(rules))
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
