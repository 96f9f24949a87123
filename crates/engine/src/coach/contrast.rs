//! What one move allows and a better one prevents.

use std::cmp::Reverse;

use super::{Attack, Gain, Judgement, Known, Outlook, SIGHT, Unsolved};
use crate::{Cells, Column, Position};

/// A run of threats can be followed further than [`SIGHT`], since every reply is forced.
pub const LONGEST_RUN: u8 = 6;

/// An attack that a move allows, and the better moves after which its gain cannot be forced.
pub struct Contrast {
    pub attack: Attack,
    /// At least one, the one to show first.
    pub remedies: Vec<Column>,
    /// The gain is out of reach for this many of the attacker's moves after each remedy.
    pub safe_for: u8,
}

impl Contrast {
    /// The clearest contrast of playing `column`, which must be legal, in `before`.
    pub fn of(before: Position, column: Column, known: &Known) -> Result<Option<Self>, Unsolved> {
        let after = before.play_unchecked(column);
        let judgement = known.judge(before, after)?;
        if !judgement.went_wrong() || judgement.played.sign() >= 0 {
            return Ok(None);
        }
        // Each attack, with how long a better move should hold it off: the longer the better.
        let (mut in_sight, mut fallbacks) = (Vec::new(), Vec::new());
        match Attack::winning(after, known)? {
            Some(win) if win.length() <= SIGHT => in_sight.push(win),
            Some(run) if run.length() <= LONGEST_RUN => fallbacks.push((run.length(), run)),
            _ => {}
        }
        for gain in [Gain::StackedThreats, Gain::OwnRowThreat, Gain::Plan] {
            if gain.threats(before).is_empty() {
                in_sight.extend(Attack::gaining(after, gain, known)?);
            }
        }
        for attack in &in_sight {
            let moves = known.moves_to_force(after, attack.gain()).unwrap_or(SIGHT);
            fallbacks.push((moves.max(attack.length()), attack.clone()));
        }
        let in_sight = in_sight.into_iter().map(|attack| (SIGHT, attack));
        for (safe_for, attack) in in_sight.chain(fallbacks) {
            let remedies = remedies(before, judgement, &attack, safe_for, known)?;
            if !remedies.is_empty() {
                return Ok(Some(Self {
                    attack,
                    remedies,
                    safe_for,
                }));
            }
        }
        Ok(None)
    }
}

/// The moves that do better than the one judged, keep any win or draw that there was, and keep the
/// gain of `attack` out of reach for `safe_for` moves.
fn remedies(
    before: Position,
    judgement: Judgement,
    attack: &Attack,
    safe_for: u8,
    known: &Known,
) -> Result<Vec<Column>, Unsolved> {
    let mut found = Vec::new();
    for column in Column::CENTRE_FIRST {
        let Ok(after) = before.play(column) else {
            continue;
        };
        let lands_in = |cells: Cells| !(before.playable() & column.cells() & cells).is_empty();
        let is_in_the_way = lands_in(attack.needs());
        let only_threatens = !is_in_the_way && !after.winning_moves(before.turn()).is_empty();
        // A threat buys one move against anything, which teaches nothing.
        let moves = known.moves_to_force(after, attack.gain());
        if moves.is_some_and(|moves| moves <= safe_for || only_threatens) {
            continue;
        }
        // Among moves that keep a win or a draw, the distance matters less than being easy to see.
        let worth = match judgement.best {
            Outlook::Loss(_) => known.outlook(after)?.one_move_earlier(),
            best if known.keeps(before, column, best.sign())? => best,
            _ => continue,
        };
        let only_delays = only_threatens && worth <= Outlook::Loss(safe_for + 1);
        if worth > judgement.played && !only_delays {
            found.push((
                Reverse((
                    !only_threatens,
                    lands_in(attack.fours()),
                    worth,
                    is_in_the_way,
                )),
                column,
            ));
        }
    }
    found.sort_by_key(|&(rank, _)| rank);
    Ok(found.into_iter().map(|(_, column)| column).collect())
}
