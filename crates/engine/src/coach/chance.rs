//! The loser's chances against the four that won. They are habits, and so of the classic game.

use super::{
    Critique, Habit, Judgement, Known, Outlook, Rule, Slip, Unsolved, downfall,
    known::landings_in_order,
    lines::{UNDER_WAY, above, lines_under_way},
};
use crate::{Cell, Cells, Player, rules::AnyGame};

/// A move after which the opponent wins within this many is no way out.
pub const TOO_LATE: u8 = 3;

/// A rule that a move broke, the cells that follow it, and the lines that it is about.
type Way = (Rule, Cells, Vec<Cells>);

/// The move played from `ply`, beside one that follows a rule and stops the four that won `game`. That
/// other move is sound, no worse, and does not lose at once. The move played need not be bad.
pub fn chance(
    game: &AnyGame,
    ply: usize,
    given: usize,
    known: &Known,
) -> Result<Option<Critique>, Unsolved> {
    let (before, after) = (game.prefix(ply), game.prefix(ply + 1));
    let (position, Some(played)) = (before.position(), after.last_cell()) else {
        return Ok(None);
    };
    let judgement = known.judge(position, after.position())?;
    let fours = game.rules().lines_in(game.position().winning_cells());
    let mut ways = Vec::from_iter(fours.flat_map(|four| ways_against(four, game, ply, played)));
    // Keeping out of a column only puts the four off, which must then be worth something.
    ways.retain(|(rule, ..)| *rule != Rule::StayOut || judgement.is_bad());
    ways.extend(habits(game, &before, played, given));
    for (rule, cells, lines) in ways {
        let mut fit = Vec::new();
        for cell in landings_in_order(position, cells) {
            let other = known.judge(position, position.play_at(cell))?;
            fit.extend(is_fit(other, judgement).then_some(cell));
        }
        if let Some(&better) = fit.first() {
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

/// The ways in which `four` could be seen coming at `ply`, and kept off by another move than that to `played`.
fn ways_against(four: Cells, game: &AnyGame, ply: usize, played: Cell) -> Vec<Way> {
    let position = game.prefix(ply).position();
    let (winner, playable) = (position.turn().opponent(), position.playable());
    let (discs, cuts) = ((four & position.discs(winner)).len(), playable & four);
    let others =
        |is_out: &dyn Fn(Cell) -> bool| playable.iter().filter(|&cell| !is_out(cell)).collect();
    let opens = |cell| above(cell).is_some_and(|cell| four.contains(cell));
    let mut ways = Vec::new();
    if discs >= UNDER_WAY {
        ways.push((cutting_rule(game, cuts), cuts, vec![four]));
        if opens(played) {
            ways.push((Rule::KeepClosed, others(&opens), vec![four]));
        }
        let waiting = position.threats(winner) & four;
        let is_below = |cell: Cell| !(waiting & cell.column().cells()).is_empty();
        if is_below(played) {
            ways.push((Rule::StayOut, others(&is_below), vec![four]));
        }
    }
    for cell in cuts.iter().filter(|_| discs == 1) {
        let is_across = |line: &Cells| *line & four == cell.into();
        let crossing = lines_under_way(position, winner).find(is_across);
        ways.extend(crossing.map(|line| (Rule::TakeCrossing, cell.into(), vec![four, line])));
    }
    if discs == 1 && opens(played) {
        ways.push((Rule::KeepClosed, others(&opens), vec![four]));
    }
    ways
}

/// The habits that would have taken a cell of the four that won `game`.
fn habits(game: &AnyGame, before: &AnyGame, played: Cell, given: usize) -> Vec<Way> {
    let winning = game.position().winning_cells();
    let in_all = (game.rules().lines_in(winning)).fold(winning, |all, four| all & four);
    let apply =
        Habit::that_apply(before, given).filter(|&habit| Rule::Habit(habit).is_about_a_cell());
    let broken = apply.filter(|habit| !habit.cells(before).contains(played));
    let ways = broken.flat_map(|habit| {
        let cells = (habit.cells(before) & in_all).iter();
        cells.map(move |cell| (Rule::Habit(habit), cell.into(), habit.lines(before, cell)))
    });
    ways.collect()
}

fn is_fit(other: Judgement, played: Judgement) -> bool {
    !other.is_bad() && other.played >= played.played && other.played > Outlook::Loss(TOO_LATE)
}

/// The rule by which one of `cells` cuts the winning four.
fn cutting_rule(game: &AnyGame, cells: Cells) -> Rule {
    let winner = game.position().turn().opponent();
    let earlier = game.prefix(game.ply().saturating_sub(4)).position();
    let has_waited = |last: Cell| {
        Player::at_ply(last.row()) == winner
            && !cells.contains(last)
            && earlier.threats(winner).contains(last)
    };
    match downfall(game) == Some(Slip::Zugzwang) && game.last_cell().is_some_and(has_waited) {
        true => Rule::CutGoodRow,
        false => Rule::Habit(Habit::Cut),
    }
}
