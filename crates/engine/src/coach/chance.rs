//! The loser's chances against the lines that won. Each is one cell, which the loser left to the winner
//! or opened for them. They are habits, and so of the classic game.

use super::{
    Critique, Finish, Habit, Judgement, Known, Outlook, Rule, SIGHT, Unsolved,
    known::landings_in_order,
    lines::{
        UNDER_WAY, above, is_forced_open, opens_a_three, own_threats_over, threes, waiting_threes,
    },
};
use crate::{
    Cell, Cells, Column, Player,
    rules::{AnyGame, AnyPosition},
    sorted::sorted,
};

/// A move after which the opponent wins within this many is no way out.
pub const TOO_LATE: u8 = 3;

/// A rule that a move broke, the cells that follow it, and the lines that it is about.
type Way = (Rule, Cells, Vec<Cells>);

/// The move played from `ply`, beside each move that follows a rule and keeps from the winner a cell of
/// the `finish` of `game`. That other move is sound, no worse, and does not lose at once. The move
/// played need not be bad.
pub fn chances(
    game: &AnyGame,
    finish: &Finish,
    ply: usize,
    known: &Known,
) -> Result<Vec<Critique>, Unsolved> {
    let (before, after) = (game.prefix(ply), game.prefix(ply + 1));
    let (position, Some(played)) = (before.position(), after.last_cell()) else {
        return Ok(Vec::new());
    };
    let judgement = known.judge(position, after.position())?;
    let left = position.playable().iter().filter(|&cell| cell != played);
    let mut ways = Vec::new();
    for cell in left {
        ways.extend(cutting(cell, position, finish));
        ways.extend(holding_the_middle(cell, played, position, finish));
    }
    ways.extend(keeping_closed(played, position, finish));
    // Keeping out of a column only puts the four off, which must then be worth something.
    ways.extend(staying_out(played, position, finish).filter(|_| judgement.is_bad()));
    ways.extend(keeping_own_threat(played, position).filter(|_| judgement.is_bad()));

    // A quick win for the opponent is urgent, whatever the middle is worth.
    let is_urgent = judgement.played <= Outlook::Loss(SIGHT);
    ways.retain(|(rule, ..)| !(is_urgent && rule.is_about_the_middle()));

    let mut found = Vec::new();
    for (rule, cells, lines) in ways {
        let mut fit = Vec::new();
        for cell in landings_in_order(position, cells) {
            let other = known.judge(position, position.play_at(cell))?;
            fit.extend(is_fit(other, judgement).then_some(cell));
        }
        let fit = sorted(fit, |&cell| {
            let is_lost_anyway = rule == Rule::KeepClosed && is_forced_open(position, cell, played);
            (is_lost_anyway, opens_a_three(position, cell))
        });
        found.extend(fit.first().map(|&better| Critique {
            game: before.clone(),
            played,
            judgement,
            better: Some(better),
            rule,
            by_rule: fit.iter().copied().collect(),
            fault: None,
            is_proved: false,
            lines,
        }));
    }
    Ok(found)
}

fn is_fit(other: Judgement, played: Judgement) -> bool {
    !other.is_bad() && other.played >= played.played && other.played > Outlook::Loss(TOO_LATE)
}

/// How many discs the opponent of the side to move has in `line`.
fn discs_in(line: Cells, position: AnyPosition) -> usize {
    (line & position.discs(position.turn().opponent())).len()
}

/// The lines of `finish` through `cell`, the fullest first. There are none if `cell` is
/// a threat already, since a proof then says it better.
fn lines_through(cell: Cell, position: AnyPosition, finish: &Finish) -> Vec<Cells> {
    let is_wanted = !position.threats(position.turn().opponent()).contains(cell);
    let lines = finish.lines.iter().copied();
    sorted(
        lines.filter(|line| is_wanted && line.contains(cell)),
        |&line| std::cmp::Reverse(discs_in(line, position)),
    )
}

/// The most telling reason to take `cell`, if it is on a line that is under way.
fn cutting(cell: Cell, position: AnyPosition, finish: &Finish) -> Option<Way> {
    let through = lines_through(cell, position, finish);
    // A cell that ended as a threat was never the third disc that these rules warn of.
    let line = *through.first().filter(|_| !finish.threats.contains(cell))?;
    let is_under_way = |&line: &Cells| discs_in(line, position) >= UNDER_WAY;
    let is_across = |&other: &Cells| other & line == cell.into();
    let is_stacked = |&other: &Cells| {
        let [own, its] = [line, other].map(|line| Cells::from(finish.threat_of(line)));
        own.above() == its || its.above() == own
    };
    let (rule, other) = if discs_in(line, position) == 0 {
        return None;
    } else if !is_under_way(&line) {
        (
            Rule::TakeCrossing,
            Some(threes(position, cell).find(is_across)?),
        )
    } else if let Some(other) = through.into_iter().filter(is_across).find(is_under_way) {
        (Rule::TakeCrossing, Some(other))
    } else if let Some(other) = (finish.lines.iter().copied().filter(is_stacked)).find(is_under_way)
    {
        (Rule::CutStacked, Some(other))
    } else if waiting_threes(position, cell).any(|three| three == line) {
        (Rule::CutWaiting, None)
    } else {
        (Rule::Habit(Habit::Cut), None)
    };
    Some((rule, cell.into(), [line].into_iter().chain(other).collect()))
}

/// The reason to take `cell` rather than `played` that needs no line to be seen coming, if there is one.
fn holding_the_middle(
    cell: Cell,
    played: Cell,
    position: AnyPosition,
    finish: &Finish,
) -> Option<Way> {
    let through = lines_through(cell, position, finish);
    let row = (through.iter().copied()).find(|&row| is_even_row(cell, row, position));
    let [better, worse] = [cell, played].map(|cell| position.rules().off_centre(cell));
    let (rule, lines) = match (better, worse, row) {
        _ if through.is_empty() => return None,
        (0, ..) => (Rule::Habit(Habit::Centre), through),
        // The move played may have cut that row on the other side.
        _ if played.row() == cell.row() && row.is_some() => return None,
        (.., Some(row)) => (Rule::EvenRow, vec![row]),
        (1, 2.., _) => (Rule::NearMiddle, through),
        _ => return None,
    };
    Some((rule, cell.into(), lines))
}

/// Whether `line` lies along an even row whose middle is Yellow's, and Yellow could get all its other
/// free cells but `cell` by playing on top of Red, who is to move.
fn is_even_row(cell: Cell, line: Cells, position: AnyPosition) -> bool {
    let middle = line & Column::CENTRE.cells() & position.discs(Player::Yellow);
    position.turn() == Player::Red
        && cell.row() % 2 == 1
        && middle.iter().any(|middle| middle.row() == cell.row())
        && (line & position.playable()).iter().all(|free| free == cell)
}

/// The most telling reason to keep closed the cell above `played`, if a line through it was begun.
fn keeping_closed(played: Cell, position: AnyPosition, finish: &Finish) -> Option<Way> {
    let cell = above(played)?;
    let through = lines_through(cell, position, finish);
    let line = *through.first()?;
    let row = (through.iter().copied()).find(|&row| is_even_row(cell, row, position));
    let three = threes(position, cell).find(|three| !three.contains(played));
    let (rule, lines) = match (discs_in(line, position), three, row) {
        (UNDER_WAY.., ..) => (Rule::KeepClosed, vec![line]),
        (_, _, Some(row)) => (Rule::EvenRow, vec![row]),
        (_, Some(three), _) => (Rule::KeepClosed, vec![three, line]),
        (0, ..) => return None,
        _ => (Rule::KeepClosed, vec![line]),
    };
    let opens = |cell| above(cell).is_some_and(|cell| lines.iter().any(|line| line.contains(cell)));
    let others = position.playable().iter().filter(|&cell| !opens(cell));
    Some((rule, others.collect(), lines))
}

/// The way to keep the player's own threat, if `played` is right under it.
fn keeping_own_threat(played: Cell, position: AnyPosition) -> Option<Way> {
    let lines = own_threats_over(position, played);
    let keeps = |&other: &Cell| own_threats_over(position, other).is_empty();
    let others = position.playable().iter().filter(keeps);
    (!lines.is_empty()).then(|| (Rule::KeepThreat, others.collect(), lines))
}

/// The way to keep out of the column of `played`, if the winning cell was waiting higher up.
fn staying_out(played: Cell, position: AnyPosition, finish: &Finish) -> Option<Way> {
    let is_waiting = position
        .threats(position.turn().opponent())
        .contains(finish.cell)
        && finish.cell.column() == played.column()
        && finish.cell.row() > played.row() + 1;
    let line = *finish.lines.first()?;
    let others = position.playable().iter().filter(|&cell| cell != played);
    is_waiting.then(|| (Rule::StayOut, others.collect(), vec![line]))
}
