//! What a person's practice games add up to.

use quatre_engine::{Game, Player, course::Start, ladder::Rung};

use crate::{
    id_from,
    journal::{Fact, Run},
    people::Person,
};

/// A shorter run is not worth calling a line.
const SHORTEST_LINE: usize = 3;
const MOST_LINES: usize = 5;

/// A person's practice with one colour against one rung.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// The most moves that they have played unaided in one game.
    pub record: usize,
    /// The longest lines that they have played unaided. None is the beginning of another.
    pub lines: Vec<Game>,
}

impl Run {
    /// The run of `moves`, of which the first `began` were given. The same run has the same id.
    pub fn new(rung: Rung, side: Player, moves: Game, began: usize) -> Self {
        Self {
            id: id_from(&format!(
                "{}:{}:{began}:{moves}",
                rung.number(),
                side.name()
            )),
            rung,
            side,
            moves,
            began,
        }
    }
}

impl Practice {
    /// The practice of `person` as `side` against `rung`: from one `start`, or else from the empty board.
    pub fn of(person: &Person, side: Player, rung: Rung, start: Option<Start>) -> Self {
        let runs = person.facts().filter_map(|fact| match fact {
            Fact::Run(run) if (run.side, run.rung) == (side, rung) => match start {
                None => (run.began == 0).then(|| run.clone()),
                Some(start) => (Start::of(&run.moves, side) == Some(start)).then(|| Run {
                    began: start.game().ply(),
                    ..run.clone()
                }),
            },
            _ => None,
        });
        let mut runs = Vec::from_iter(runs);
        runs.sort_by_key(|run| std::cmp::Reverse(run.moves.ply()));
        let mut lines: Vec<Game> = Vec::new();
        for run in runs.iter().filter(|run| run.length() >= SHORTEST_LINE) {
            let is_known = |line: &Game| line.moves().starts_with(run.moves.moves());
            if lines.len() < MOST_LINES && !lines.iter().any(is_known) {
                lines.push(run.moves.clone());
            }
        }
        Self {
            record: runs.iter().map(Run::length).max().unwrap_or(0),
            lines,
        }
    }
}
