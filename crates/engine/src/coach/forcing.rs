//! Wins that need no solver: every move threatens a line, so every reply is forced.

use super::{Attack, Tactic};
use crate::{
    Cell, Cells, Outcome, Player,
    board::wide::STRIDE,
    rules::{AnyPosition, Move},
};

/// Extends `moves` with at most `left` threats of the side to move and their blocks, up to a double
/// threat, whose cells it returns.
fn force(position: AnyPosition, left: u8, moves: &mut Vec<Cell>) -> Option<Cells> {
    let (left, attacker) = (left.checked_sub(1)?, position.turn());
    let drops = position.rules().centre_first().into_iter();
    for cell in drops.filter_map(|column| position.cell_of(Move::from(column))) {
        let next = position.play_at(cell);
        let threats = pressing_threats(next, attacker);
        let Some(block) = threats.iter().next().filter(|_| !has_other_defence(next)) else {
            continue;
        };
        moves.push(cell);
        if threats.len() > 1 {
            return Some(threats);
        }
        moves.push(block);
        if let Some(threats) = force(next.play_at(block), left, moves) {
            return Some(threats);
        }
        moves.truncate(moves.len() - 2);
    }
    None
}

/// Whether the side to move can win first, or pop its way out of a threat.
fn has_other_defence(position: AnyPosition) -> bool {
    let escapes = |cell| {
        let next = position.play_at(cell);
        next.wins().is_empty() && next.outcome() != Some(Outcome::Win(next.turn()))
    };
    !position.wins().is_empty() || position.pops().iter().any(escapes)
}

/// The cells where `attacker` threatens to win now, with any stacked right on top of one.
pub fn pressing_threats(position: AnyPosition, attacker: Player) -> Cells {
    let playable = position.winning_moves(attacker);
    playable | (position.threats(attacker) & playable.above())
}

/// The shortest forcing win within `limit` discs that `attacker` would have if it moved now.
pub fn forcing_attack(position: AnyPosition, attacker: Player, limit: u8) -> Option<Attack> {
    let wins = position.winning_moves(attacker);
    if !wins.is_empty() {
        return Some(Attack::new(
            Tactic::Four,
            position,
            attacker,
            Vec::new(),
            wins,
        ));
    }
    let mut moves = Vec::new();
    let threats =
        (1..limit).find_map(|left| force(position.with_turn(attacker), left, &mut moves))?;
    let tactic = forcing_tactic(position, attacker, &moves, threats);
    Some(Attack::new(tactic, position, attacker, moves, threats))
}

/// The name of the forcing `moves` that end in the double threat `threats`.
pub fn forcing_tactic(
    position: AnyPosition,
    attacker: Player,
    moves: &[Cell],
    threats: Cells,
) -> Tactic {
    match *moves {
        [cell] if is_open_three(cell, position.with_turn(attacker), threats) => Tactic::OpenTwo,
        [_] => Tactic::DoubleThreat,
        _ => Tactic::ForcedSequence,
    }
}

/// Whether `cell` makes all but one disc of a row, side by side, with one of `threats` playable at each end.
fn is_open_three(cell: Cell, position: AnyPosition, threats: Cells) -> bool {
    let line = position.rules().line();
    let between: u128 = (1..line).map(|nth| 1 << (nth * STRIDE)).sum();
    let ends = (threats & position.play_at(cell).playable()).0;
    let mut left_ends = Cells(ends & (ends >> (line * STRIDE))).iter();
    left_ends.any(|end| Cells((between << u8::from(end)) & !position.mover) == cell.into())
}
