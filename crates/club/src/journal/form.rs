//! How a player has done against a computer opponent.

use quatre_engine::Outcome;

use super::played::Played;
use crate::{Opponent, people::Person};

/// The most bars in an opponent's chart.
const PERIODS: usize = 20;

/// Results from the player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    /// Games won.
    pub wins: usize,
    /// Games drawn.
    pub draws: usize,
    /// Games lost.
    pub losses: usize,
}

impl Form {
    /// The sum of `forms`.
    pub fn total(forms: &[Self]) -> Self {
        forms.iter().fold(Self::default(), |sum, form| Self {
            wins: sum.wins + form.wins,
            draws: sum.draws + form.draws,
            losses: sum.losses + form.losses,
        })
    }

    /// The share of the points, a draw being half a win.
    pub fn percent(self) -> usize {
        (100 * self.wins + 50 * self.draws) / (self.wins + self.draws + self.losses).max(1)
    }
}

/// The classic games against `opponent`, oldest first, in runs of equal length. A game that began from
/// given moves is left out, since the player did not earn its position.
pub fn periods(person: &Person, opponent: Opponent) -> Vec<Form> {
    let form_of = |game: &Played| {
        let (faced, side) = game.seats.against()?;
        let outcome = game
            .outcome()
            .filter(|_| faced == opponent && game.began == 0 && game.moves.rules().is_classic())?;
        Some(Form {
            wins: (outcome == Outcome::Win(side)).into(),
            draws: (outcome == Outcome::Draw).into(),
            losses: (outcome == Outcome::Win(side.opponent())).into(),
        })
    };
    let forms: Vec<_> = person
        .games()
        .filter_map(|(game, _)| form_of(game))
        .collect();
    forms
        .rchunks(forms.len().div_ceil(PERIODS).max(1))
        .rev()
        .map(Form::total)
        .collect()
}
