//! The attack that a bad move allows, and the better moves that prevent it.

use super::{Attack, Gain, Judgement, Known, Outlook, SIGHT, Unsolved};
use crate::{Cell, Cells, rules::AnyPosition};

pub struct Refutation {
    pub attack: Attack,
    /// Where the better moves land after which its gain cannot be forced as soon. At least one.
    pub defences: Cells,
}

impl Refutation {
    /// The clearest refutation of the bad move to `played`, which one of the `better` moves prevents.
    pub fn of(
        before: AnyPosition,
        played: Cell,
        better: Cells,
        known: &Known,
    ) -> Result<Option<Self>, Unsolved> {
        let after = before.play_at(played);
        if known.outlook(after)?.sign() <= 0 {
            return Ok(None);
        }
        // Each attack, with how long a defence should hold it off: the longer the better.
        let (mut in_sight, mut fallbacks) = (Vec::new(), Vec::new());
        match Attack::winning(after, known)? {
            Some(win) if win.length() <= SIGHT => in_sight.push(win),
            // A run of threats can be followed further, since every reply is forced.
            Some(run) => fallbacks.push((run.length(), run)),
            None => {}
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
            if let Some(found) = Self::by(attack, safe_for, before, better, known)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// The refutation by `attack`, if one of the `better` moves holds it off for `safe_for` moves.
    pub fn by(
        attack: Attack,
        safe_for: u8,
        before: AnyPosition,
        better: Cells,
        known: &Known,
    ) -> Result<Option<Self>, Unsolved> {
        let mut defences = Cells::NONE;
        for cell in better.iter() {
            if holds_off(before, cell, &attack, safe_for, known)? {
                defences = defences | cell.into();
            }
        }
        Ok((!defences.is_empty()).then_some(Self { attack, defences }))
    }
}

/// Whether playing on `cell` keeps the gain of `attack` out of reach for `safe_for` moves.
fn holds_off(
    before: AnyPosition,
    cell: Cell,
    attack: &Attack,
    safe_for: u8,
    known: &Known,
) -> Result<bool, Unsolved> {
    let after = before.play_at(cell);
    // A threat buys one move against anything, which teaches nothing.
    let only_threatens =
        !attack.needs().contains(cell) && !after.winning_moves(before.turn()).is_empty();
    Ok(match known.moves_to_force(after, attack.gain()) {
        Some(moves) => moves > safe_for && !only_threatens,
        None if only_threatens => {
            let Judgement { played, .. } = known.judge(before, after)?;
            played > Outlook::Loss(safe_for + 1)
        }
        None => true,
    })
}
