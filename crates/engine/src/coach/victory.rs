//! How a game was won.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Known, Outlook, Plan, SIGHT, Slip, Tactic, Unsolved, attack::last_stand,
    forcing::forcing_tactic,
};
use crate::{
    Cell, Outcome,
    rules::{AnyGame, AnyPosition},
};

/// The move that settled a game, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Victory {
    /// The ply that the winner's move was played from.
    pub ply: usize,
    /// How it won from there.
    pub means: Means,
}

/// What settles a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Means {
    /// The move starts this attack, which is how the game went on.
    Attack(Attack),
    /// After the move the winner had this plan, and it never let the win go.
    Plan(Plan),
}

/// How `game` was won; `None` if it was not won by a drop, or if it was settled within the first `given` moves.
pub fn victory(
    game: impl Into<AnyGame>,
    given: usize,
    known: &Known,
) -> Result<Option<Victory>, Unsolved> {
    let game = game.into();
    let (Some(Outcome::Win(_)), Some(last)) = (game.outcome(), game.last_cell()) else {
        return Ok(None);
    };
    let steps = Vec::from_iter(game.steps());
    let (attack_ply, attack) = final_attack(&steps);
    let mut victory = Victory {
        ply: attack_ply,
        means: Means::Attack(attack.clone()),
    };
    for ply in (0..steps.len() - 1).rev().skip(1).step_by(2) {
        let after = steps[ply + 1].0;
        if ply < given || !game.rules().is_classic() || known.outlook(after)?.sign() >= 0 {
            break;
        }
        // A plan that would have made another four is not this game's story.
        let fits = |plan: &Plan| plan.fours.contains(last) || attack.tactic == Tactic::Zugzwang;
        let comes_first = ply < attack_ply || attack.tactic == Tactic::Zugzwang;
        if let Some(plan) = Plan::of(after).filter(|plan| comes_first && fits(plan)) {
            let means = Means::Plan(plan);
            victory = Victory { ply, means };
        }
    }
    Ok(Some(victory).filter(|victory| victory.ply >= given))
}

/// What the loser of `game` fell to in its last moves, if a drop won it. It takes no solver.
///
/// ```
/// use quatre_engine::{Game, coach::{Slip, downfall}};
///
/// assert_eq!(downfall("6644537".parse::<Game>()?), Some(Slip::OpenTwo));
/// # Ok::<(), quatre_engine::NotationError>(())
/// ```
pub fn downfall(game: impl Into<AnyGame>) -> Option<Slip> {
    let game = game.into();
    let (Some(Outcome::Win(_)), [.., reply, last], Some(_)) =
        (game.outcome(), game.moves(), game.last_cell())
    else {
        return None;
    };
    Some(match final_attack(&Vec::from_iter(game.steps())).1.tactic {
        Tactic::Four if reply == last => Slip::PlayedUnder,
        Tactic::Four => Slip::Unblocked,
        Tactic::OpenTwo => Slip::OpenTwo,
        Tactic::ForcedSequence => Slip::ForcedSequence,
        Tactic::Zugzwang => Slip::Zugzwang,
        _ if reply == last => Slip::StackedThreats,
        _ => Slip::DoubleThreat,
    })
}

impl Victory {
    /// The name of its means in commands.
    pub fn name(&self) -> &'static str {
        match &self.means {
            Means::Attack(attack) => attack.name(),
            Means::Plan(_) => "plan",
        }
    }
}

/// The attack by which `game` was won from `ply` on, if each side played as well as it could and the
/// winner needed no more than [`SIGHT`] discs, or left the loser no choice. A lone four is not one.
pub(super) fn attack_from(
    game: &AnyGame,
    ply: usize,
    known: &Known,
) -> Result<Option<Attack>, Unsolved> {
    let steps = Vec::from_iter(game.steps());
    let (first, last) = final_attack(&steps);
    let (start, discs) = (steps[ply].0, (steps.len() - ply).div_ceil(2) as u8);
    if ply > first || (ply < first && discs > SIGHT) {
        return Ok(None);
    }
    for (index, &(position, _)) in steps.iter().enumerate().skip(ply).step_by(2) {
        if known.outlook(position)? != Outlook::Win((steps.len() - index).div_ceil(2) as u8) {
            return Ok(None);
        }
    }
    let tactic = match last.tactic {
        Tactic::Four => return Ok(None),
        _ if ply == first => return Ok(Some(last)),
        Tactic::Zugzwang => last.tactic,
        _ => Tactic::Trap,
    };
    let moves = steps[ply..steps.len() - 2].iter().map(|&(_, cell)| cell);
    Ok(Some(Attack::new(
        tactic,
        start,
        last.attacker,
        moves.collect(),
        last.threats,
    )))
}

/// The last moves of a won game, as far back as the loser had no choice, and their first ply.
fn final_attack(steps: &[(AnyPosition, Cell)]) -> (usize, Attack) {
    let last = steps.len() - 1;
    let winner = steps[last].0.turn();
    let (ending, threats) = last_stand(steps[last - 1].0);
    let is_drop = |ply: usize| steps[ply].0.playable().contains(steps[ply].1);
    if threats.is_empty() || !is_drop(last - 1) || !is_drop(last - 2) {
        let (position, cell) = steps[last];
        let four = Attack::new(Tactic::Four, position, winner, Vec::new(), cell.into());
        return (last, four);
    }
    let is_forced_block = |ply: usize| {
        let (position, cell) = steps[ply];
        position.winning_moves(winner) == cell.into()
            && is_drop(ply - 1)
            && position.winning_moves(winner.opponent()).is_empty()
    };
    let mut first = last - 2;
    while ending != Tactic::Zugzwang && first >= 2 && is_forced_block(first - 1) {
        first -= 2;
    }
    let start = steps[first].0;
    let moves: Vec<_> = steps[first..last - 1]
        .iter()
        .map(|&(_, cell)| cell)
        .collect();
    let tactic = match ending {
        Tactic::Zugzwang => ending,
        _ => forcing_tactic(start, winner, &moves, threats),
    };
    (first, Attack::new(tactic, start, winner, moves, threats))
}
