use serde::{Deserialize, Serialize};

use super::{Attack, Known, Outlook, Tactic, Unsolved, forcing::forcing_attack};
use crate::{Cell, Cells, Column, Position, board::bits};

/// The longest attack, in the attacker's discs, that a hint claims to stop.
const LONGEST_STOPPED: u8 = 4;

/// Why a move is the best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// It starts this attack, or keeps it standing.
    Plays(Attack),
    /// The opponent would have this attack if it were to move, and has it no longer.
    Stops(Attack),
    /// Every other column lands right under one of these winning cells of the opponent.
    OnlySafeMove(Cells),
    /// It is in the centre, on more lines still open than any other playable cell.
    Centre,
}

/// A best move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hint {
    /// Where its disc lands.
    pub cell: Cell,
    /// What it leads to.
    pub outlook: Outlook,
    /// Why, where a reason applies.
    pub merit: Option<Merit>,
}

/// The best move in `position`; `None` once the game is over.
pub fn hint(position: Position, known: &Known) -> Result<Option<Hint>, Unsolved> {
    let Some(cell) = best_cell(position, known)? else {
        return Ok(None);
    };
    let outlook = known.outlook(position)?;
    let merit = match Attack::forcing(position, outlook) {
        Some(attack) => Some(Merit::Plays(attack)),
        None => quiet_merit(position, cell, known)?,
    };
    Ok(Some(Hint {
        cell,
        outlook,
        merit,
    }))
}

/// Among the best moves, one that forces the win is the easiest to follow.
pub(super) fn best_cell(position: Position, known: &Known) -> Result<Option<Cell>, Unsolved> {
    let column = match Attack::winning(position, known)? {
        Some(attack) => attack.first_column(),
        None => known.best_move(position)?,
    };
    Ok(column.and_then(|column| position.landing(column)))
}

fn quiet_merit(position: Position, cell: Cell, known: &Known) -> Result<Option<Merit>, Unsolved> {
    let stopped = stopped_attack(position, cell);
    // A threat that cannot wait comes before any plan.
    let urgent = |attack: &Attack| {
        use Tactic::{DoubleThreat, Four, OpenTwo};
        matches!(attack.tactic, Four | OpenTwo | DoubleThreat)
    };
    if !stopped.as_ref().is_some_and(urgent)
        && let Some(attack) = Attack::along_best_line(position, known)?
    {
        return Ok(Some(Merit::Plays(attack)));
    }
    Ok(stopped
        .map(Merit::Stops)
        .or_else(|| traps_elsewhere(position, cell).map(Merit::OnlySafeMove))
        .or_else(|| is_busiest_centre(position, cell).then_some(Merit::Centre)))
}

fn stopped_attack(position: Position, cell: Cell) -> Option<Attack> {
    let (mover, opponent) = (position.turn(), position.turn().opponent());
    let attack = forcing_attack(position, opponent, LONGEST_STOPPED)?;
    if attack.tactic == Tactic::Four {
        return attack.threats.contains(cell).then_some(attack);
    }
    let next = position.play_unchecked(cell.column());
    // A threat of one's own may only put the attack off by a move: the disc must be in its way.
    let only_delays = !(next.threats(mover) & next.playable()).is_empty()
        && !attack.moves.contains(&cell)
        && !attack.threats.contains(cell);
    let gone = forcing_attack(next, opponent, LONGEST_STOPPED).is_none();
    (gone && !only_delays).then_some(attack)
}

/// The cells above the other columns' landings, if all of those, and only those, win for the opponent.
fn traps_elsewhere(position: Position, cell: Cell) -> Option<Cells> {
    let playable = u64::from(position.playable());
    let traps = (playable << 1) & u64::from(position.threats(position.turn().opponent()));
    (traps != 0 && playable & !(traps >> 1) == cell.bit()).then(|| traps.into())
}

/// Whether `cell` is in the centre column, and on more open lines than any other playable cell.
pub(crate) fn is_busiest_centre(position: Position, cell: Cell) -> bool {
    let lines = open_lines(position, cell);
    let mut others = position.playable().iter().filter(|&other| other != cell);
    cell.column() == Column::CENTRE
        && position.playable().len() > 1
        && others.all(|other| open_lines(position, other) < lines)
}

/// The lines of four through `cell` that each side could still fill, added up.
pub(super) fn open_lines(position: Position, cell: Cell) -> u32 {
    let count = |barred: u64, step: usize| {
        let reaching_cell = (0..4).fold(0, |starts, back| starts | (cell.bit() >> (back * step)));
        (bits::line_starts(bits::BOARD & !barred, step) & reaching_cell).count_ones()
    };
    bits::DIRECTIONS
        .into_iter()
        .map(|step| count(position.mover_bits(), step) + count(position.waiter_bits(), step))
        .sum()
}
