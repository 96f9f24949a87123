//! What the Apprentice learns from a game against an opponent.

use super::{
    album::{Plan, Trap},
    evaluation::{Step, hindsight},
    memory::Memory,
    record::Address,
    rules::{Columns, Situation, decisive_moves},
};
use crate::{Column, Game, Outcome, Player};

/// How much more it hopes of the cell that the winner took next. With little else to go by, that
/// is the likeliest way to spoil the winner's plan.
const SPOILING_BONUS: f32 = 0.1;

impl Memory {
    /// Learns from both sides' moves in a game against a person, as if it had lost that game itself.
    /// An unfinished game teaches nothing.
    pub fn learn(&mut self, game: &Game) {
        // The side to move in a game that has been won is the loser.
        self.learn_as(game.position().turn(), game, 0);
    }

    /// Learns from both sides' moves in a game that it played as `side`, once the first `given`
    /// moves were on the board. If it lost, it picks one of its moves to change, and returns it.
    ///
    /// Only the [core parts](super::format::Part::CORE) are read or changed.
    ///
    /// ```
    /// use quatre_engine::{Player, apprentice::Memory};
    ///
    /// let trap = Memory::new().learn_as(Player::Yellow, &"4433526".parse()?, 0).unwrap();
    /// assert_eq!((trap.ply, trap.mistake().number(), trap.instead.number()), (3, 3, 5));
    /// # Ok::<(), quatre_engine::NotationError>(())
    /// ```
    pub fn learn_as(&mut self, side: Player, game: &Game, given: usize) -> Option<Trap> {
        let outcome = game.outcome()?;
        let steps: Vec<_> = game
            .steps()
            .map(|(position, column)| Step {
                evaluation: self.guess(position),
                column,
            })
            .collect();
        let has_lost = outcome == Outcome::Win(side.opponent());
        let plan = has_lost.then(|| self.plan(game, &steps, given)).flatten();

        self.opponent_games += 1;
        for (step, result) in hindsight(&steps, outcome) {
            let position = step.evaluation.position;
            self.network.adjust(position, step.column, result);
        }
        for (position, column, won) in decisive_moves(game.steps(), outcome) {
            self.experience
                .add_result(Address::of(position), column, won);
        }

        let trap = plan.as_ref()?.trap.clone();
        let address = Address::of(trap.position());
        self.experience.set_refuted(address, trap.mistake(), true);
        self.experience.set_refuted(address, trap.instead, false);
        self.album.add(plan?);
        Some(trap)
    }

    /// Blames the loser's move that it regrets most: where another looked best beside what came of
    /// this one. Early moves come out well in hindsight, and the last ones had no good alternative.
    fn plan(&self, game: &Game, steps: &[Step], given: usize) -> Option<Plan> {
        let loser = game.position().turn();
        let mut result = -1.0;
        let mut regrets = Vec::new();
        for step in steps.iter().skip(given).rev() {
            let Step { evaluation, column } = step;
            if evaluation.position.turn() != loser || evaluation.situation != Situation::Free {
                continue;
            }
            let (untried, others) = self.alternatives(step);
            if others.len() > 0 {
                // A position where every other move is refuted too is a last resort.
                let regret = evaluation.best_of(untried) - result;
                regrets.push(((untried.len() > 0, regret), step));
            }
            let hope = evaluation.best_of(untried).max(evaluation.of(*column));
            result = (result + hope) / 2.0;
        }
        // Of equal regrets, the latest in the game wins.
        let (_, step) = regrets
            .into_iter()
            .reduce(|most, next| if next.0 > most.0 { next } else { most })?;

        let ply = step.evaluation.position.ply();
        let is_foreign = |step: &&Step| {
            let position = step.evaluation.position;
            let is_own = || {
                let (_, best) = self.by_intuition(&step.evaluation);
                best.most_open(position).contains(step.column)
            };
            position.turn() == loser && (position.ply() < given || !is_own())
        };
        let last_foreign = steps[..ply].iter().rfind(is_foreign);
        Some(Plan {
            trap: Trap {
                game: game.clone(),
                ply,
                instead: self.replacement(step, steps[ply + 1].column)?,
            },
            own_from: last_foreign.map_or(0, |step| step.evaluation.position.ply() + 1),
            self_play_games: self.self_play_games,
        })
    }

    /// The moves that differ from `step`'s: those that no game has refuted, then all of them.
    fn alternatives(&self, step: &Step) -> (Columns, Columns) {
        let address = Address::of(step.evaluation.position);
        let differs = |other| address.column(other) != address.column(step.column);
        let others = step.evaluation.columns.filter(differs);
        let experience = self.experience.results(address);
        let stands = |other: Column| !experience[other.index()].is_some_and(|old| old.is_refuted());
        (others.filter(stands), others)
    }

    /// The move to play in place of `step`'s, which the winner answered with `answer`.
    fn replacement(&self, step: &Step, answer: Column) -> Option<Column> {
        let (untried, others) = self.alternatives(step);
        let columns = if untried.len() > 0 { untried } else { others };
        let bonus = |column| {
            if column == answer {
                SPOILING_BONUS
            } else {
                0.0
            }
        };
        let best = columns.highest(|column| step.evaluation.of(column) + bonus(column));
        best.most_open(step.evaluation.position).iter().next()
    }
}
