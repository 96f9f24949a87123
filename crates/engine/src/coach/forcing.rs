//! Wins that need no solver: every move threatens four in a row, so every reply is forced.

use super::{Attack, Tactic};
use crate::{
    Cell, Cells, Column, Player, Position,
    board::bits::{self, STRIDE},
};

/// The board as one side sees it. Unlike a `Position`, it lets that side move out of turn.
#[derive(Clone, Copy)]
struct Sides {
    attacker: u64,
    defender: u64,
}

impl Sides {
    fn occupied(self) -> u64 {
        self.attacker | self.defender
    }

    fn wins_now(self, discs: u64) -> u64 {
        bits::threats(discs, self.occupied()) & bits::playable(self.occupied())
    }

    /// The attacker's playable winning cells, and any stacked right on top of one.
    fn pressing_threats(self) -> u64 {
        let playable = self.wins_now(self.attacker);
        playable | (bits::threats(self.attacker, self.occupied()) & (playable << 1))
    }

    /// Extends `moves` with at most `left` threats and their blocks, up to a double threat,
    /// whose cells it returns.
    fn force(self, left: u8, moves: &mut Vec<u64>) -> Option<u64> {
        let left = left.checked_sub(1)?;
        for column in Column::CENTRE_FIRST {
            let cell = bits::playable(self.occupied()) & bits::column(column.index());
            let mut next = self;
            next.attacker |= cell;
            let threats = next.pressing_threats();
            if threats == 0 || next.wins_now(next.defender) != 0 {
                continue;
            }
            moves.push(cell);
            if threats.count_ones() > 1 {
                return Some(threats);
            }
            next.defender |= threats;
            moves.push(threats);
            if let Some(threats) = next.force(left, moves) {
                return Some(threats);
            }
            moves.truncate(moves.len() - 2);
        }
        None
    }
}

fn sides(position: Position, attacker: Player) -> Sides {
    Sides {
        attacker: position.discs(attacker).into(),
        defender: position.discs(attacker.opponent()).into(),
    }
}

/// The cells where `attacker` threatens to win now, with any stacked right on top of one.
pub fn pressing_threats(position: Position, attacker: Player) -> Cells {
    sides(position, attacker).pressing_threats().into()
}

/// The shortest forcing win within `limit` discs that `attacker` would have if it moved now.
pub fn forcing_attack(position: Position, attacker: Player, limit: u8) -> Option<Attack> {
    let sides = sides(position, attacker);
    let wins = sides.wins_now(sides.attacker);
    if wins != 0 {
        let attack = Attack::new(Tactic::Four, position, attacker, Vec::new(), wins.into());
        return Some(attack);
    }
    let mut moves = Vec::new();
    let threats = (1..limit).find_map(|left| sides.force(left, &mut moves))?;
    let cells = moves.into_iter().flat_map(|cell| Cells::from(cell).iter());
    let (moves, threats): (Vec<_>, _) = (cells.collect(), threats.into());
    let tactic = forcing_tactic(position, attacker, &moves, threats);
    Some(Attack::new(tactic, position, attacker, moves, threats))
}

/// The name of the forcing `moves` that end in the double threat `threats`.
pub fn forcing_tactic(
    position: Position,
    attacker: Player,
    moves: &[Cell],
    threats: Cells,
) -> Tactic {
    match moves {
        [cell] if is_open_three(cell.bit(), sides(position, attacker), threats.into()) => {
            Tactic::OpenTwo
        }
        [_] => Tactic::DoubleThreat,
        _ => Tactic::ForcedSequence,
    }
}

/// Whether `cell` makes three side by side, with one of `threats` playable at each end.
fn is_open_three(cell: u64, sides: Sides, threats: u64) -> bool {
    const THREE: u64 = (1 << STRIDE) | (1 << (2 * STRIDE)) | (1 << (3 * STRIDE));
    let ends = threats & bits::playable(sides.occupied() | cell);
    let left_ends = Cells::from(ends & (ends >> (4 * STRIDE)));
    left_ends.iter().any(|end| {
        let three = end.bit() * THREE;
        three & !sides.attacker == cell
    })
}
