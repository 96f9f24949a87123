use serde::{Deserialize, Serialize};

use super::{
    Attack, Gain, Judgement, Known, Mark, Tactic, Unsolved, contrast::Contrast, hint::best_cell,
    retired,
};
use crate::{Cell, Column, Position};

/// Why a move is worse than the best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(deprecated)]
pub enum Fault {
    /// The player had this attack instead. It starts from the position before the move.
    Misses(Attack),
    /// The opponent now has this attack.
    Allows(Attack),
    /// It lands right under the opponent's winning cell: this attack.
    PlaysUnder(Attack),
    /// It lands right under the player's own winning cell, which the opponent's best reply fills.
    #[deprecated = "the coach no longer produces it"]
    SpoilsThreat(Cell),
    /// It opens this cell right above it, the only reply that punishes it.
    #[deprecated = "the coach no longer produces it"]
    OpensCell(Cell),
    /// It leaves this cell, which kept the result, and is the only reply that punishes it.
    #[deprecated = "the coach no longer produces it"]
    LeavesCell(Cell),
    /// It leaves the centre, which kept the result and is on most open lines.
    #[deprecated = "the coach no longer produces it"]
    LeavesCentre(Cell),
    /// It is in an outer column, on fewer open lines than every move that kept the result.
    #[deprecated = "the coach no longer produces it"]
    HugsEdge,
    /// A reply that punishes it makes this three, on a line that every good move would have cut.
    #[deprecated = "the coach no longer produces it"]
    AllowsThree(retired::Three),
    /// The only move that kept the result made this three.
    #[deprecated = "the coach no longer produces it"]
    MissesThree(retired::Three),
}

impl Fault {
    /// The fault of the move in `column` that led to `after`, where the opponent has `attack`.
    pub(super) fn allowing(attack: Attack, after: Position, column: Column) -> Self {
        if attack.tactic == Tactic::Four && attack.threats == after.playable() & column.cells() {
            Self::PlaysUnder(attack)
        } else {
            Self::Allows(attack)
        }
    }

    /// The attack that was missed or allowed. It is empty for a deprecated fault.
    pub fn attack(&self) -> &Attack {
        match self {
            Self::Misses(attack) | Self::Allows(attack) | Self::PlaysUnder(attack) => attack,
            _ => &retired::NO_ATTACK,
        }
    }

    /// The fault's name in commands, such as `allows-open-two`.
    pub fn name(&self) -> String {
        match self {
            Self::PlaysUnder(_) => "plays-under".to_owned(),
            Self::Misses(attack) => format!("misses-{}", attack.name()),
            Self::Allows(attack) => format!("allows-{}", attack.name()),
            _ => retired::name(self).unwrap_or_default().to_owned(),
        }
    }
}

/// What there is to say about one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    /// What it was worth, beside the best.
    pub judgement: Judgement,
    /// The move to play instead, if there is a better one.
    pub better: Option<Cell>,
    /// What is wrong with it, if that is in sight. A move that keeps a win or a draw has no fault.
    pub fault: Option<Fault>,
}

/// The lesson of playing `column` in `position`; `None` if the move is illegal.
pub fn lesson(
    position: Position,
    column: Column,
    known: &Known,
) -> Result<Option<Lesson>, Unsolved> {
    let Ok(after) = position.play(column) else {
        return Ok(None);
    };
    let judgement = known.judge(position, after)?;
    let contrast = Contrast::of(position, column, known)?;
    let allowed = match Attack::winning(after, known)? {
        None => contrast.as_ref().map(|contrast| contrast.attack.clone()),
        win => win.filter(|_| judgement.went_wrong()),
    };
    let missed = missed(position, judgement, allowed.as_ref(), known)?;
    let better = match contrast.filter(|_| missed.is_none()) {
        Some(contrast) => position.landing(contrast.remedies[0]),
        None if judgement.mark() == Mark::Best => None,
        None => best_cell(position, known)?,
    };
    let allowed = allowed.map(|attack| Fault::allowing(attack, after, column));
    Ok(Some(Lesson {
        judgement,
        better,
        fault: missed.map(Fault::Misses).or(allowed),
    }))
}

/// The win that the move judged gave up, unless it `allowed` one that is quicker to see.
pub(super) fn missed(
    before: Position,
    judgement: Judgement,
    allowed: Option<&Attack>,
    known: &Known,
) -> Result<Option<Attack>, Unsolved> {
    let allowed_win = allowed.filter(|attack| attack.gain() == Gain::Win);
    Ok(Attack::winning(before, known)?.filter(|missed| {
        judgement.mark().is_error() && allowed_win.is_none_or(|win| missed.length() <= win.length())
    }))
}
