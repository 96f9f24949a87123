//! One game of the Apprentice against itself, and what it learns from it.

use rand::{Rng, RngExt};

use super::{
    approach::{Approach, CLASSIC_RANDOM_PLIES, MAX_RANDOM_PLIES, Style},
    evaluation::{Evaluation, Step, hindsight},
    intuition::surprise,
    memory::Memory,
    record::Address,
    rules::{Situation, decisive_moves, play_out, situation},
};
use crate::{Column, Outcome, board::CELL_COUNT};

/// In a position that it has practised, how strongly the moves that it has seldom tried draw it.
const CURIOSITY: f32 = 0.14;
/// Elsewhere, the share of its moves that it draws by lot, the better ones being likelier.
const WANDERING: f32 = 0.25;
/// A move that looks this much worse than another is drawn about e times less often.
const TEMPERATURE: f32 = 0.12;
/// A position gets records once the move that leads to it has been tried this often. Most positions
/// never come back, and records of them could change no choice.
const FAMILIAR_TRIES: i32 = 4;
/// A surprise smaller than this would hardly move the network, and is not worth the time.
const LEAST_SURPRISE: f32 = 0.005;

impl Memory {
    /// Plays one game against itself, and learns from it.
    pub(super) fn practise(&mut self, approach: Approach, rng: &mut impl Rng) {
        let random_plies = approach
            .random_plies
            .unwrap_or_else(|| match approach.style {
                Style::Classic => CLASSIC_RANDOM_PLIES,
                // A few games from the very start are enough: their lines meet those of the others.
                Style::Intuition => rng.random_range(0..20).min(2),
            });
        let random_plies = random_plies.min(MAX_RANDOM_PLIES).into();
        match approach.style {
            Style::Classic => self.practise_by_statistics(random_plies, rng),
            Style::Intuition => self.practise_by_intuition(random_plies, rng),
        }
        self.self_play_games += 1;
    }

    fn practise_by_statistics(&mut self, random_plies: usize, rng: &mut impl Rng) {
        let mut moves = Vec::with_capacity(CELL_COUNT);
        let outcome = play_out(|position| {
            let columns = if position.ply() < random_plies {
                situation(position).1
            } else {
                self.shortlist(position, Style::Classic).1
            };
            let column = columns.pick(rng);
            moves.push((position, column));
            column
        });
        for (position, column, won) in decisive_moves(moves.into_iter(), outcome) {
            let address = Address::of(position);
            self.self_play_page_mut(address)
                .add_result(address, column, won);
        }
    }

    fn practise_by_intuition(&mut self, random_plies: usize, rng: &mut impl Rng) {
        let mut steps = Vec::with_capacity(CELL_COUNT);
        let outcome = play_out(|position| {
            let evaluation = self.evaluate(position);
            let column = if position.ply() < random_plies || evaluation.columns.len() == 1 {
                evaluation.columns.pick(rng)
            } else {
                explore(&evaluation, rng)
            };
            steps.push(Step { evaluation, column });
            column
        });
        self.learn_from_self_play(&steps, outcome);
    }

    fn learn_from_self_play(&mut self, steps: &[Step], outcome: Outcome) {
        let newly_familiar = newly_familiar_ply(steps);
        for (Step { evaluation, column }, result) in hindsight(steps, outcome) {
            let position = evaluation.position;
            if evaluation.is_practised() || Some(position.ply()) == newly_familiar {
                let address = Address::of(position);
                self.self_play_page_mut(address)
                    .add_try(address, *column, result);
            }
            let guess = evaluation.intuition[column.index()];
            if surprise(guess, result).abs() >= LEAST_SURPRISE {
                self.network.adjust(position, *column, result);
            }
        }
    }
}

/// The ply of the game's first position with no record, if familiar moves alone led there.
fn newly_familiar_ply(steps: &[Step]) -> Option<usize> {
    let Step { evaluation, .. } = steps
        .iter()
        .filter(|step| step.evaluation.situation == Situation::Free)
        .find(|step| step.evaluation.tries[step.column.index()] < FAMILIAR_TRIES)?;
    (!evaluation.is_practised()).then(|| evaluation.position.ply())
}

/// The move of a self-play game: mostly the best, but at times one that it may have misjudged.
fn explore(evaluation: &Evaluation, rng: &mut impl Rng) -> Column {
    let columns = evaluation.columns;
    if evaluation.is_practised() {
        // An upper confidence bound. It grows with the visits, so no move is given up for good.
        let visits: f32 = evaluation.tries.iter().map(|&tries| tries as f32).sum();
        let doubt = |tries: i32| CURIOSITY * (visits.sqrt() / (1.0 + tries as f32)).sqrt();
        let hope = |column: Column| evaluation.of(column) + doubt(evaluation.tries[column.index()]);
        columns.highest(hope).pick(rng)
    } else if rng.random::<f32>() < WANDERING {
        let best = evaluation.best_of(columns);
        columns.draw(rng, |column| {
            fade((best - evaluation.of(column)) / TEMPERATURE)
        })
    } else {
        let favourites = evaluation.favourites(columns);
        favourites.most_open(evaluation.position).pick(rng)
    }
}

/// Close to `exp(-x)`, whose last bits differ from one platform to the next.
fn fade(x: f32) -> f32 {
    (0..5).fold((1.0 - x / 32.0).max(0.0), |power, _| power * power)
}
