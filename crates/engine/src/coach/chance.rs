//! The loser's chances against the four that won.

use super::{
    Critique, Habit, Judgement, Known, Outlook, Rule, SIGHT, Unsolved,
    known::landings_in_order,
    lines::{UNDER_WAY, above},
    plan::fours_in,
};
use crate::{Cell, Cells, Game, Player};

/// The move played from `ply`, beside one that follows a rule and stops the four that won `game`. That
/// other move is sound, no worse, and does not lose within [`SIGHT`]. The move played need not be bad.
pub fn chance(
    game: &Game,
    ply: usize,
    given: usize,
    known: &Known,
) -> Result<Option<Critique>, Unsolved> {
    let (before, after) = (game.prefix(ply), game.prefix(ply + 1));
    let (position, Some(played)) = (before.position(), after.last_cell()) else {
        return Ok(None);
    };
    let judgement = known.judge(position, after.position())?;
    for (rule, cells, four) in ways(game, &before, played, given) {
        let mut fit = Vec::new();
        for cell in landings_in_order(position, cells) {
            let other = known.judge(position, position.play_unchecked(cell.column()))?;
            fit.extend(is_fit(other, judgement).then_some(cell));
        }
        if let Some(&better) = fit.first() {
            let lines = match rule {
                Rule::Habit(habit) if four.is_none() => habit.lines(&before, better),
                _ => Vec::from_iter(four),
            };
            return Ok(Some(Critique {
                game: before,
                played,
                judgement,
                better: Some(better),
                rule,
                by_rule: fit.into_iter().collect(),
                fault: None,
                is_proved: false,
                lines,
            }));
        }
    }
    Ok(None)
}

/// Each rule that the move to `played` broke, with the cells that follow it and stop a four that won
/// `game`. The four is given if the rule is about it, and it could be seen coming.
fn ways(
    game: &Game,
    before: &Game,
    played: Cell,
    given: usize,
) -> Vec<(Rule, Cells, Option<Cells>)> {
    let (position, winning) = (before.position(), game.position().winning_cells());
    let (theirs, mut ways) = (position.discs(position.turn().opponent()), Vec::new());
    let fours = fours_in(winning.into()).map(Cells::from);
    for four in fours.filter(|&four| (four & theirs).len() >= UNDER_WAY) {
        let cuts = position.playable() & four;
        ways.push((cutting_rule(game, cuts), cuts, Some(four)));
        let opens = |cell| above(cell).is_some_and(|cell| four.contains(cell));
        if opens(played) && game.moves()[before.ply() + 1] == played.column() {
            let others = position.playable().iter().filter(|&cell| !opens(cell));
            ways.push((Rule::KeepClosed, others.collect(), Some(four)));
        }
    }
    let in_all = fours_in(winning.into()).fold(winning, |all, four| all & four.into());
    for habit in Habit::that_apply(before, given) {
        let cells = habit.cells(before);
        if !cells.contains(played) {
            ways.push((Rule::Habit(habit), cells & in_all, None));
        }
    }
    ways
}

fn is_fit(other: Judgement, played: Judgement) -> bool {
    !other.is_bad() && other.played >= played.played && other.played > Outlook::Loss(SIGHT)
}

/// The rule by which one of `cells` cuts the winning four.
fn cutting_rule(game: &Game, cells: Cells) -> Rule {
    let winner = game.position().turn().opponent();
    let earlier = game.prefix(game.ply().saturating_sub(4)).position();
    let has_waited = |last: Cell| {
        Player::at_ply(last.row()) == winner
            && !cells.contains(last)
            && earlier.threats(winner).contains(last)
    };
    match game.last_cell().is_some_and(has_waited) {
        true => Rule::CutGoodRow,
        false => Rule::Habit(Habit::Cut),
    }
}
