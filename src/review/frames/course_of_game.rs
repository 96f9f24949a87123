//! The real game, from a move to learn from to the four that it led to.

use quatre_engine::{
    Cell, Cells,
    coach::{Critique, Finish, Rule, Slip, downfall},
    rules::{AnyGame, AnyPosition},
};

use super::{Frame, frame, key_marked};
use crate::{
    i18n::Text,
    review::words::course_of_game::{self as words, Part},
    ui::{MOST_LOOPS, Marker, Scene},
};

/// How `game` ended, as its last two moves show it.
pub fn ending(game: &AnyGame, finish: &Finish) -> Option<Slip> {
    let last_stand = game.prefix(game.ply() - 2).position();
    let is_double = last_stand.winning_moves(finish.winner()).len() > 1;
    downfall(game).map(|how| match how {
        Slip::Zugzwang | Slip::PlayedUnder => how,
        _ if is_double => Slip::DoubleThreat,
        _ if finish.threats.len() > 1 => Slip::StackedThreats,
        _ => Slip::Unblocked,
    })
}

/// The lines of `finish` that run through the key cell of `critique`, and that its rule is about.
fn key_lines(critique: &Critique, finish: &Finish) -> Vec<Cells> {
    let is_its = |line: &Cells| critique.key_cell().is_some_and(|key| line.contains(key));
    let mut lines = Vec::from_iter(finish.lines.iter().copied().filter(is_its));
    if lines.iter().any(|line| critique.lines.contains(line)) {
        lines.retain(|line| critique.lines.contains(line));
    }
    lines
}

/// The threats of `finish` that the story of `critique` follows. Where the loser ran out of moves, the
/// others only matter at the end.
pub fn followed(critique: &Critique, finish: &Finish) -> Cells {
    let mut told = key_lines(critique, finish);
    told.extend(finish.lines.first());
    // The two ends of one three are made at once.
    let is_told = |line: &&Cells| {
        told.iter()
            .any(|&other| (**line & other).len() + 1 >= line.len())
    };
    let lines = finish
        .lines
        .iter()
        .filter(|line| !finish.is_zugzwang || is_told(line));
    lines.map(|&line| finish.threat_of(line)).collect()
}

/// `game`, with those of `threats` that the winner has there. Each has its line, unless they are a crowd.
pub fn with_threats_of(finish: &Finish, game: &AnyGame, threats: Cells) -> Scene {
    let (position, winner) = (game.position(), finish.winner());
    let standing = threats & position.threats(winner);
    let line_to =
        |threat| (finish.lines.iter().copied()).find(|&line| finish.threat_of(line) == threat);
    let lines = (standing.iter())
        .filter(|&threat| standing.len() <= MOST_LOOPS || threat == finish.cell)
        .filter_map(line_to);
    (Scene::of(game).outlining(&Vec::from_iter(lines))).marked(Marker::Threat(winner), standing)
}

/// The opponent's disc on the key cell of `critique`, each that made a threat of the `finish`, and the last two moves.
pub fn way_to_the_four(critique: &Critique, whole: &AnyGame, finish: &Finish) -> Vec<Frame> {
    let (own, followed) = (key_lines(critique, finish), followed(critique, finish));
    let end = whole.ply();
    let scene = |game: &AnyGame, threats| {
        let blocked = game.position().discs(finish.winner().opponent());
        let mut scene = with_threats_of(finish, game, threats);
        // The lines that the rule was about stay in view for as long as they are open.
        let told = critique
            .lines
            .iter()
            .filter(|_| !critique.rule.is_about_a_cell());
        for &line in own
            .iter()
            .chain(told)
            .filter(|&&line| (line & blocked).is_empty())
        {
            let drawn = scene
                .marks
                .iter()
                .filter(|(marker, _)| *marker == Marker::Line);
            if drawn.count() < MOST_LOOPS && !scene.marks.contains(&(Marker::Line, line)) {
                scene = scene.marked(Marker::Line, line);
            }
        }
        key_marked(scene, critique)
    };
    let step = |ply: usize| {
        let game = whole.prefix(ply);
        if let Some(threat) = side_threat(critique, whole, finish, ply) {
            let taken = words::takes_key_cell(critique, ply);
            let pressed = scene(&game, followed).marked(Marker::Threat(finish.winner()), threat);
            let blocked = scene(&whole.prefix(ply + 1), followed);
            return vec![
                (
                    ply,
                    frame(pressed, format!("{taken} {}", words::BOTH_LINES_GROW)),
                ),
                (ply + 1, frame(blocked, words::forced_block(critique))),
            ];
        }
        let caption = addition(critique, &game, finish, &own, followed);
        Vec::from_iter(caption.map(|caption| (ply, frame(scene(&game, followed), caption))))
    };
    let (plies, mut frames): (Vec<_>, Vec<_>) = (critique.ply() + 2..end - 1)
        .step_by(2)
        .flat_map(step)
        .unzip();
    let (Some(how), Some(last)) = (ending(whole, finish), whole.prefix(end - 1).last_cell()) else {
        return frames;
    };
    let stand = scene(&whole.prefix(end - 2), finish.threats);
    if finish.threats != followed && plies.last() != Some(&(end - 2)) {
        frames.push(frame(stand, words::more_traps(critique, end - 1)));
    } else if plies.last() != Some(&(end - 2)) {
        frames.push(frame(stand, words::last_stand(critique, end - 1, how)));
    } else if finish.is_zugzwang {
        frames.push(frame(stand, words::NO_SAFE_MOVE.to_string()));
    }
    let is_under = last.column() == finish.cell.column();
    frames.push(frame(
        scene(&whole.prefix(end - 1), finish.threats),
        words::last_move(finish.threats.contains(last), is_under, how).to_string(),
    ));
    frames.extend(the_four(critique, whole, finish));
    frames
}

/// The end of `whole`, and the part that the key cell of `critique` had in it.
pub fn the_four(critique: &Critique, whole: &AnyGame, finish: &Finish) -> Option<Frame> {
    let (key, lines) = (critique.key_cell()?, key_lines(critique, finish));
    let (part, other) = match lines.first() {
        _ if finish.is_stopped_by(key) => (Part::OnTheFour, None),
        line if finish.began_with(key) => (Part::OnTheFirstFour, line.copied()),
        line if !whole.position().discs(finish.winner()).contains(key) => {
            (Part::Helped, line.copied())
        }
        Some(&line) if finish.is_zugzwang => (
            Part::ClosedColumn(finish.threat_of(line).column()),
            Some(line),
        ),
        Some(&line) if finish.needs(key) => (Part::SecondThreat, Some(line)),
        line => (Part::Helped, line.copied()),
    };
    let scene = Scene::of(whole).outlining(other.as_slice());
    Some(frame(
        key_marked(scene, critique),
        words::cost(critique, part),
    ))
}

/// If the disc that made `ply` moves took the key cell of `critique`, and the next had to block another
/// of its lines: where that block landed.
fn side_threat(critique: &Critique, whole: &AnyGame, finish: &Finish, ply: usize) -> Option<Cell> {
    let (game, block) = (whole.prefix(ply), whole.prefix(ply + 1).last_cell()?);
    let is_key = game.last_cell() == critique.key_cell() && !critique.rule.is_about_a_cell();
    let is_forced = game
        .position()
        .winning_moves(finish.winner())
        .contains(block);
    let is_on_a_line = critique.lines.iter().any(|line| line.contains(block));
    (is_key && is_forced && is_on_a_line && !finish.threats.contains(block)).then_some(block)
}

/// What the last disc of `game` does for the [key `lines`](key_lines) or the `followed` threats, if anything.
fn addition(
    critique: &Critique,
    game: &AnyGame,
    finish: &Finish,
    lines: &[Cells],
    followed: Cells,
) -> Option<String> {
    let (cell, number, position) = (game.last_cell()?, game.ply(), game.position());
    let [before, now] = [game.prefix(number - 1).position(), position]
        .map(|position| position.threats(finish.winner()) & followed);
    let made: Option<Cell> = now.iter().find(|&threat| !before.contains(threat));
    let is_on_top = game.prefix(number - 1).last_cell()?.column() == cell.column();
    let own = position.discs(finish.winner());
    // A rule about a cell has named no line until that cell is taken.
    let is_named = !critique.rule.is_about_a_cell()
        || critique.key_cell().is_some_and(|key| own.contains(key));
    let is_on_its_line = is_named
        && (lines.first()).is_some_and(|&line| line.contains(cell) && (line & own).len() == 2);
    let is_elsewhere = |threat| !lines.iter().any(|line| line.contains(threat));
    let deed = match made {
        _ if critique.key_cell() == Some(cell) => words::takes_key_cell(critique, number),
        Some(_) if now.iter().all(is_elsewhere) => {
            words::other_line(critique, number, cell.column())
        }
        Some(_) if is_on_top => words::disc_on_top(critique, number, cell.column()),
        Some(_) => words::third_disc(critique, number, cell.column()),
        None if critique.rule == Rule::StayOut && cell.column() == critique.played.column() => {
            words::column_rises(critique, number)
        }
        None if is_on_its_line => words::second_disc(critique, number, cell.column()),
        None => return None,
    };
    Some(match made {
        Some(_) => format!("{deed} {}", count_threats(now, position)),
        None if critique.key_cell() == Some(cell) => format!("{deed} {}", words::WATCH_THE_LINE),
        None => deed,
    })
}

/// What to say of `threats`, the last of which has just been made in `position`.
pub fn count_threats(threats: Cells, position: AnyPosition) -> Text {
    match threats.len() {
        1 => words::one_threat((threats & position.playable()).is_empty()),
        count => words::more_threats(count == 2 && !(threats & threats.above()).is_empty()),
    }
}
