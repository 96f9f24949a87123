//! How a better move meets an attack, and the line that shows it.

use serde::{Deserialize, Serialize};

use super::{Attack, Known, Unsolved, contrast::Contrast, known::most_natural_first};
use crate::{Cell, Cells, Column, Position, board::bits};

/// How a better move works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Remedy {
    /// It starts the attack that was missed.
    Attacks,
    /// It takes a cell of a four that the attack is after.
    Blocks,
    /// It takes a cell that the attacker has to play on the way to its fours.
    Forestalls,
    /// It does not open this cell, right above the worse move, which the attack needs.
    KeepsClosed(Cell),
    /// If the attack is tried all the same, the defender gets this cell, which it needs.
    BlocksLater(Cell),
    /// The defender gets a threat on this cell, below the one that the attack is after.
    Undercuts(Cell),
    /// It threatens to win, so the attacker has to answer.
    Threatens,
    /// In none of these ways: only the line shows it.
    Holds,
}

impl Remedy {
    /// How hard it is to see why it works, from 0.
    pub(super) const fn obscurity(self) -> i32 {
        match self {
            Self::Attacks | Self::Blocks | Self::KeepsClosed(_) => 0,
            Self::Undercuts(_) => 3,
            Self::Forestalls => 4,
            Self::BlocksLater(_) => 5,
            Self::Threatens => 7,
            Self::Holds => 10,
        }
    }
}

/// Of the remedies of `contrast` to the move that landed on `played`, the easiest to see, with a
/// line that starts with it.
pub fn clearest(
    before: Position,
    played: Cell,
    contrast: &Contrast,
    known: &Known,
) -> Result<Option<(Remedy, Vec<Cell>)>, Unsolved> {
    let result = known.outlook(before)?.sign();
    let mut found = Vec::new();
    for better in contrast
        .remedies
        .iter()
        .filter_map(|&column| before.landing(column))
    {
        let line = parry(before, better, contrast, result, known)?;
        let (remedy, line) = explain(before, played, &contrast.attack, line);
        found.push((remedy, line));
        if remedy.obscurity() == 0 {
            break;
        }
    }
    Ok(found
        .into_iter()
        .min_by_key(|(remedy, _)| remedy.obscurity()))
}

/// How `line`, which starts with the better move, meets `attack`, and as much of it as shows that.
fn explain(
    before: Position,
    played: Cell,
    attack: &Attack,
    mut line: Vec<Cell>,
) -> (Remedy, Vec<Cell>) {
    let (needs, fours, defender) = (attack.needs(), attack.fours(), before.turn());
    let mut found = Vec::new();
    let on_top = Cell::new(played.column(), played.row() + 1);
    let mut position = before;
    for (nth, &cell) in line.iter().enumerate() {
        position = position.play_unchecked(cell.column());
        let is_under_attack =
            |threat: &Cell| bits::over(threat.bit()) & u64::from(attack.threats) != 0;
        let is_new =
            |threat: &Cell| !(before.threats(defender) | position.playable()).contains(*threat);
        let undercut = position
            .threats(defender)
            .iter()
            .filter(is_new)
            .find(is_under_attack);
        let remedy = match nth {
            _ if nth % 2 == 1 => None,
            0 if fours.contains(cell) => Some(Remedy::Blocks),
            _ if fours.contains(cell) => Some(Remedy::BlocksLater(cell)),
            _ if undercut.is_some() => undercut.map(Remedy::Undercuts),
            0 if needs.contains(cell) => Some(Remedy::Forestalls),
            0 if !position.winning_moves(defender).is_empty() => Some(Remedy::Threatens),
            _ => None,
        };
        found.extend(remedy.map(|remedy| (remedy, nth + 1)));
    }
    let opened = on_top.filter(|&cell| needs.contains(cell));
    // If the attacker fills the cell below, the defender may get this one.
    let shown = |cell| if line.get(2) == Some(&cell) { 3 } else { 1 };
    found.extend(opened.map(|cell| (Remedy::KeepsClosed(cell), shown(cell))));
    let cuts = |&&(remedy, _): &&(Remedy, usize)| matches!(remedy, Remedy::BlocksLater(_));
    let until_cut = found.iter().find(cuts).map(|&(_, length)| length);
    let clearest = found
        .into_iter()
        .min_by_key(|(remedy, _)| remedy.obscurity());
    let (remedy, length) = match clearest {
        Some((Remedy::Threatens, _)) => (Remedy::Threatens, 3),
        // Its disc is on none of the fours, so only the line shows what it is good for.
        Some((Remedy::Forestalls, _)) => (Remedy::Forestalls, until_cut.unwrap_or(line.len())),
        Some(clearest) => clearest,
        None => (Remedy::Holds, line.len()),
    };
    line.truncate(length);
    (remedy, line)
}

/// `better`, then the attacker trying the columns of `attack` all the same, and answers that keep
/// both its gain out of reach and the defender's `result`.
fn parry(
    before: Position,
    better: Cell,
    contrast: &Contrast,
    result: i8,
    known: &Known,
) -> Result<Vec<Cell>, Unsolved> {
    let attack = &contrast.attack;
    let (mut line, mut position) = (vec![better], before.play_unchecked(better.column()));
    let mut tries = attack.moves.iter().step_by(2).map(|cell| cell.column());
    for left in (1..contrast.safe_for).rev() {
        let must_block = position.winning_moves(before.turn()).iter().next();
        let tried = must_block.map(Cell::column).or_else(|| tries.next());
        let Some((column, next)) = tried.and_then(|c| Some((c, position.play(c).ok()?))) else {
            break;
        };
        let Some(answer) = answer(next, attack, left, result, known)? else {
            break;
        };
        line.extend(position.landing(column));
        line.extend(next.landing(answer));
        position = next.play_unchecked(answer);
    }
    Ok(line)
}

fn answer(
    position: Position,
    attack: &Attack,
    left: u8,
    result: i8,
    known: &Known,
) -> Result<Option<Column>, Unsolved> {
    let mut columns = most_natural_first(position);
    let in_the_way = position.playable() & attack.fours();
    columns.sort_by_key(|column| column.cells() & in_the_way == Cells::NONE);
    for column in columns {
        let next = position.play_unchecked(column);
        let holds = known
            .moves_to_force(next, attack.gain())
            .is_none_or(|moves| moves > left);
        if holds && known.keeps(position, column, result)? {
            return Ok(Some(column));
        }
    }
    Ok(None)
}
