//! How a player has done against a level.

use quatre_engine::{Level, Outcome};
use quatre_web::storage::results::FinishedGame;

/// The most bars in a level's chart.
const PERIODS: usize = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Form {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Form {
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

/// The games against `level`, oldest first, in runs of equal length.
pub fn periods(games: &[FinishedGame], level: Level) -> Vec<Form> {
    let form_of = |game: &FinishedGame| {
        let (_, side) = game.against.filter(|&(opponent, _)| opponent == level)?;
        let outcome = game.moves.outcome()?;
        Some(Form {
            wins: (outcome == Outcome::Win(side)).into(),
            draws: (outcome == Outcome::Draw).into(),
            losses: (outcome == Outcome::Win(side.opponent())).into(),
        })
    };
    let forms: Vec<_> = games.iter().filter_map(form_of).collect();
    forms
        .rchunks(forms.len().div_ceil(PERIODS).max(1))
        .rev()
        .map(Form::total)
        .collect()
}

#[cfg(test)]
mod tests {
    use quatre_engine::Player;

    use super::*;

    #[test]
    fn periods_follow_one_level_from_the_players_side() {
        let red_win = |level, side| FinishedGame {
            id: 0,
            ended: 0,
            moves: "1212121".parse().unwrap(),
            against: Some((level, side)),
            assisted: false,
        };
        let mut games = vec![red_win(Level::Hard, Player::Yellow); 21];
        games.push(red_win(Level::Easy, Player::Red));
        games.extend(vec![red_win(Level::Hard, Player::Red); 3]);
        let shares: Vec<_> = periods(&games, Level::Hard)
            .into_iter()
            .map(Form::percent)
            .collect();
        assert_eq!(shares, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 50, 100]);
        assert_eq!(periods(&games, Level::Medium), []);
    }
}
