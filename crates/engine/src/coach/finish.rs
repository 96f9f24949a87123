//! The threats that ended a game, and the cells that they could not do without.

use super::{Tactic, attack::last_stand};
use crate::{
    Cell, Cells, Outcome, Player,
    rules::{AnyGame, AnyPosition},
};

/// The last two moves of a won game. It takes no solver.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    /// The position before the loser's last move.
    position: AnyPosition,
    /// Where the last disc landed.
    pub cell: Cell,
    /// That cell, with the other threats that the loser had to block at the same time, or to play under.
    pub threats: Cells,
    /// The lines that first made each of those a threat, starting with that of the last disc. A line
    /// that later came to the same cell changed nothing.
    pub lines: Vec<Cells>,
    /// Whether the loser had no safe move, though nothing had to be blocked.
    pub is_zugzwang: bool,
}

impl Finish {
    /// The finish of `game`, if it was won. Pops move the discs of a line, so PopOut has none.
    ///
    /// ```
    /// use quatre_engine::{Game, coach::Finish};
    ///
    /// let finish = Finish::of("6644537".parse::<Game>()?).unwrap();
    /// assert_eq!((finish.threats.len(), finish.lines.len()), (2, 2));
    /// # Ok::<(), quatre_engine::NotationError>(())
    /// ```
    pub fn of(game: impl Into<AnyGame>) -> Option<Self> {
        let game = game.into();
        let (Some(Outcome::Win(winner)), false) = (game.outcome(), game.rules().has_pops()) else {
            return None;
        };
        let (cell, position) = (game.last_cell()?, game.prefix(game.ply() - 2).position());
        let (tactic, threats) = last_stand(position);
        let first_lines = |threat| {
            let mut positions = game.steps().map(|(position, _)| position);
            let first = positions.find(|position| position.threats(winner).contains(threat));
            lines_to(threat, first.unwrap_or(position), winner)
        };
        let others = threats.iter().filter(|&threat| threat != cell);
        Some(Self {
            position,
            cell,
            threats: threats | cell.into(),
            lines: Vec::from_iter([cell].into_iter().chain(others).flat_map(first_lines)),
            is_zugzwang: tactic == Tactic::Zugzwang,
        })
    }

    /// The side that won.
    pub fn winner(&self) -> Player {
        self.position.turn().opponent()
    }

    /// The one of its threats that completes `line`, which is one of its own.
    pub fn threat_of(&self, line: Cells) -> Cell {
        (line & self.threats).iter().next().unwrap_or(self.cell)
    }

    /// Whether `cell` is on a line that first made a threat of the last disc's cell.
    pub fn began_with(&self, cell: Cell) -> bool {
        (self.lines.iter()).any(|line| line.contains(cell) && line.contains(self.cell))
    }

    /// Whether the last disc would have made no four if the loser had had `cell`.
    pub fn is_stopped_by(&self, cell: Cell) -> bool {
        !self.survives(self.cell, cell)
    }

    /// Whether it could not do without `cell`: the loser would then have had only one threat to block,
    /// or a move that was safe.
    pub fn needs(&self, cell: Cell) -> bool {
        let left = (self.threats.iter()).filter(|&threat| self.survives(threat, cell));
        match self.is_zugzwang {
            true => left.count() < self.threats.len(),
            false => left.count() < self.threats.len().min(2),
        }
    }

    fn survives(&self, threat: Cell, cut: Cell) -> bool {
        lines_to(threat, self.position, self.winner()).any(|line| !line.contains(cut))
    }
}

/// The lines that a disc of `side` on `threat` completes in `position`.
fn lines_to(threat: Cell, position: AnyPosition, side: Player) -> impl Iterator<Item = Cells> {
    let lines = (position.rules()).lines_in(position.discs(side) | threat.into());
    lines.filter(move |line| line.contains(threat))
}
