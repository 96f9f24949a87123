//! What a player would like the other to agree to.

use quatre_engine::rules::Rules;
use serde::{Deserialize, Serialize};

use crate::{
    agreement::{Agreement, Stage},
    statement::is_default,
};

/// The rules that a player wants for a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    /// The number of the game before that rematch.
    game: u32,
    /// How many proposals the player had made before.
    count: u16,
    rules: Rules,
    /// Whether the player had already offered that rematch under other rules.
    #[serde(default, skip_serializing_if = "is_default")]
    switched: bool,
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
    /// Wants these rules for a rematch. Without it, the rules stay.
    #[serde(skip_serializing_if = "is_default")]
    pub proposal: Option<Proposal>,
}

impl Wishes {
    /// The later of each wish.
    pub(crate) fn merged(self, other: Self) -> Self {
        let proposals = other.proposal.into_iter().chain(self.proposal);
        Self {
            resign: self.resign.max(other.resign),
            rematch: self.rematch.max(other.rematch),
            ask: self.ask.max(other.ask),
            grant: self.grant.max(other.grant),
            decline: self.decline.max(other.decline),
            second_thoughts: self.second_thoughts.max(other.second_thoughts),
            proposal: proposals.max_by_key(|proposal| (proposal.game, proposal.count)),
        }
    }

    fn proposal_after(self, table: &Agreement) -> Option<Proposal> {
        self.proposal
            .filter(|proposal| proposal.game == table.number())
    }

    /// The rules wanted for the game after that of `table`.
    pub(crate) fn next_rules(self, table: &Agreement) -> Rules {
        self.proposal_after(table)
            .map_or(table.game.rules(), |proposal| proposal.rules)
    }

    /// Whether that game was offered under more than one set of rules.
    pub(crate) fn has_switched(self, table: &Agreement) -> bool {
        self.proposal_after(table)
            .is_some_and(|proposal| proposal.switched)
    }

    /// Wants `rules` for that game, and offers it if this one is over.
    pub(crate) fn propose(&mut self, rules: Rules, table: &Agreement) {
        if rules != self.next_rules(table) {
            self.proposal = Some(Proposal {
                game: table.number(),
                count: self.proposal.map_or(0, |last| last.count.saturating_add(1)),
                rules,
                switched: self.rematch == table.number(),
            });
        }
        if table.outcome().is_some() {
            self.rematch = table.number();
            self.set_withdrawn(table.stage(), false);
        }
    }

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

    /// The rules of the rematch that is offered, if one is.
    pub(crate) fn offer(self, table: &Agreement) -> Option<Rules> {
        let is_offered = self.rematch == table.number() && table.outcome().is_some();
        (is_offered && !self.is_withdrawn(table.stage())).then(|| self.next_rules(table))
    }
}
