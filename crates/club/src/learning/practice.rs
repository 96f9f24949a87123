//! What a person's practice games add up to.

use quatre_engine::{Game, Player, ladder::Rung};

use crate::{
    journal::{Fact, Run},
    people::Person,
};

/// A shorter run is not worth calling a line.
const SHORTEST_LINE: usize = 3;
const MOST_LINES: usize = 5;

/// A person's practice with one colour against one rung.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// How many moves they played unaided in each game, oldest first.
    pub lengths: Vec<usize>,
    /// The longest lines that they have played unaided. None is the beginning of another.
    pub lines: Vec<Game>,
}

impl Practice {
    /// The practice of `person` as `side` against `rung`.
    pub fn of(person: &Person, side: Player, rung: Rung) -> Self {
        let runs = person.facts().filter_map(|fact| match fact {
            Fact::Run(run) if (run.side, run.rung) == (side, rung) => Some(run),
            _ => None,
        });
        let mut runs: Vec<&Run> = runs.collect();
        let lengths = runs.iter().map(|run| run.length()).collect();
        runs.sort_by_key(|run| run.moves.ply());
        let mut lines: Vec<Game> = Vec::new();
        for run in runs
            .into_iter()
            .rev()
            .filter(|run| run.length() >= SHORTEST_LINE)
        {
            if lines.len() < MOST_LINES
                && !lines
                    .iter()
                    .any(|line| line.moves().starts_with(run.moves.moves()))
            {
                lines.push(run.moves.clone());
            }
        }
        Self { lengths, lines }
    }

    /// Their longest run.
    pub fn best(&self) -> Option<usize> {
        self.lengths.iter().copied().max()
    }
}
