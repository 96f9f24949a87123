use serde::{Deserialize, Serialize};

use super::{
    Known, Outlook, Unsolved,
    forcing::{forcing_attack, pressing_threats},
};
use crate::{Cell, Cells, Column, Player, Position, board::bits};

/// Every win ends in a double threat or a zugzwang, so naming the ending explains nothing unless
/// it is in sight: the winning cell must be a threat within the attacker's next three discs.
const PLIES_IN_SIGHT: usize = 5;

/// A way to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tactic {
    /// The next disc makes four in a row.
    Four,
    /// The next disc turns two in a row into three, with both ends playable.
    OpenTwo,
    /// The next disc makes two threats at once, or one right on top of another.
    DoubleThreat,
    /// Threat after threat, each blocked by force, up to a double threat.
    ForcedSequence,
    /// Against the best defence, a quiet move leads to a double threat.
    Trap,
    /// The best defence runs out of safe moves and has to play under the threat.
    Zugzwang,
    /// The best defence can never fill the threat, and loses there in the end.
    LastingThreat,
}

/// How one side wins from a position where it is to move, in a form that can be drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// The idea behind it.
    pub tactic: Tactic,
    /// The winner.
    pub attacker: Player,
    /// The discs that set it up, the attacker's first and last. None if the threats already stand.
    pub moves: Vec<Cell>,
    /// The cells that give the attacker four in a row once `moves` are down.
    pub threats: Cells,
    /// The discs already on the board that those fours use.
    pub discs: Cells,
}

impl Attack {
    pub(super) fn new(
        tactic: Tactic,
        position: Position,
        attacker: Player,
        moves: Vec<Cell>,
        threats: Cells,
    ) -> Self {
        let present = position.discs(attacker);
        let own = u64::from(present | moves.iter().copied().step_by(2).collect());
        let fours = threats
            .iter()
            .fold(0, |fours, cell| fours | bits::in_fours(own | cell.bit()));
        Self {
            tactic,
            attacker,
            moves,
            threats,
            discs: present & fours.into(),
        }
    }

    /// The fastest win of the side to move, if it is nothing but threats.
    pub(super) fn forcing(position: Position, outlook: Outlook) -> Option<Self> {
        let Outlook::Win(moves) = outlook else {
            return None;
        };
        forcing_attack(position, position.turn(), moves)
    }

    /// The idea of the best line, if the side to move wins and the idea is in sight.
    pub(super) fn along_best_line(
        position: Position,
        known: &Known,
    ) -> Result<Option<Self>, Unsolved> {
        Ok(match known.outlook(position)? {
            Outlook::Win(_) => Self::along(position, &known.best_line(position)?),
            _ => None,
        })
    }

    fn along(start: Position, line: &[Column]) -> Option<Self> {
        let attacker = start.turn();
        let (mut positions, mut cells) = (vec![start], Vec::new());
        for (ply, &column) in line.iter().enumerate() {
            cells.push(positions[ply].landing(column)?);
            positions.push(positions[ply].play_unchecked(column));
        }
        let winning_cell = *cells.last()?;
        let last_defence = line.len().checked_sub(2)?;
        let pressing = pressing_threats(positions[last_defence], attacker);
        let threat_made = positions
            .iter()
            .position(|position| position.threats(attacker).contains(winning_cell))?;
        let (tactic, plies, threats) = if pressing.is_empty() {
            (Tactic::Zugzwang, threat_made, winning_cell.into())
        } else if last_defence <= PLIES_IN_SIGHT {
            (Tactic::Trap, last_defence, pressing)
        } else {
            (Tactic::LastingThreat, threat_made, winning_cell.into())
        };
        cells.truncate(plies);
        (plies <= PLIES_IN_SIGHT).then(|| Self::new(tactic, start, attacker, cells, threats))
    }

    /// The column that it starts with; `None` for a threat that only has to be kept.
    pub fn first_column(&self) -> Option<Column> {
        let first = match self.tactic {
            Tactic::Four => self.threats.iter().next(),
            _ => self.moves.first().copied(),
        };
        first.map(Cell::column)
    }
}
