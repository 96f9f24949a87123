//! What a puzzle's solution is about. This sorts puzzles into themes, and is not told as a reason.

use super::Goal;
use crate::{
    Cell, Column, Position,
    board::bits,
    coach::{Attack, Known, Tactic, Unsolved, pressing_threats, stopped_attack},
};

/// Every win ends in a double threat or a zugzwang, so the ending is a puzzle's idea only if it is
/// in sight: the winning cell must be a threat within the attacker's next three discs.
const PLIES_IN_SIGHT: usize = 5;

/// The tactic that the solution, which lands on `cell`, plays or stops.
pub fn tactic(
    position: Position,
    goal: Goal,
    cell: Cell,
    known: &Known,
) -> Result<Option<Tactic>, Unsolved> {
    let is_win = matches!(goal, Goal::Win(_));
    let outlook = known.outlook(position)?;
    if let Some(attack) = Attack::forcing(position.into(), outlook) {
        return Ok(is_win.then_some(attack.tactic));
    }
    let stopped = stopped_attack(position.into(), cell).map(|attack| attack.tactic);
    // A threat that cannot wait comes before any plan.
    let can_wait = matches!(stopped, None | Some(Tactic::ForcedSequence));
    let planned = match can_wait && outlook.sign() > 0 {
        true => ending(position, &known.best_line(position)?),
        false => None,
    };
    Ok(if is_win {
        planned
    } else {
        stopped.filter(|_| planned.is_none())
    })
}

/// How the side to move wins along `line`, if that is in sight.
fn ending(start: Position, line: &[Cell]) -> Option<Tactic> {
    let mut positions = vec![start];
    for (ply, cell) in line.iter().enumerate() {
        positions.push(positions[ply].play_unchecked(cell.column()));
    }
    let last_defence = line.len().checked_sub(2)?;
    let winning_cell = *line.last()?;
    let is_threat = |position: &Position| position.threats(start.turn()).contains(winning_cell);
    let threat_made = positions.iter().position(is_threat)?;
    let (tactic, plies) =
        if pressing_threats(positions[last_defence].into(), start.turn()).is_empty() {
            (Tactic::Zugzwang, threat_made)
        } else if last_defence <= PLIES_IN_SIGHT {
            (Tactic::Trap, last_defence)
        } else {
            (Tactic::LastingThreat, threat_made)
        };
    (plies <= PLIES_IN_SIGHT).then_some(tactic)
}

/// Whether `cell` is in the centre column, and on more open lines than any other playable cell.
pub fn is_busiest_centre(position: Position, cell: Cell) -> bool {
    let lines = open_lines(position, cell);
    let mut others = position.playable().iter().filter(|&other| other != cell);
    cell.column() == Column::CENTRE
        && position.playable().len() > 1
        && others.all(|other| open_lines(position, other) < lines)
}

/// The lines of four through `cell` that each side could still fill, added up.
fn open_lines(position: Position, cell: Cell) -> u32 {
    let count = |barred: u64, step: usize| {
        let reaching_cell = (0..4).fold(0, |starts, back| starts | (cell.bit() >> (back * step)));
        (bits::line_starts(bits::BOARD & !barred, step) & reaching_cell).count_ones()
    };
    bits::DIRECTIONS
        .into_iter()
        .map(|step| count(position.mover_bits(), step) + count(position.waiter_bits(), step))
        .sum()
}
