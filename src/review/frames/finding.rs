//! A move to learn from: what it cost, and what the better one would have brought.

use quatre_engine::{
    Cells,
    coach::{Attack, Critique, Fault, Finding, Gain, Habit, Rule, downfall},
    rules::{AnyGame, Move},
};

use super::{
    Frame, after,
    attack::{follow_plan, line_of, play_out},
    frame, moves_from, near_threats, with_threats,
};
use crate::{
    review::words::{self, captions, course_of_game},
    ui::{Marker, Scene},
};

/// What to look at, the move played and its cost, the better move and its sequel, and last the position to try.
pub fn of_finding(finding: &Finding, whole: &AnyGame) -> Vec<Frame> {
    let critique @ Critique { game, played, .. } = &finding.critique;
    let better = critique.better.expect("a finding has a better move");
    let outlined = |game: &AnyGame| outline(critique, game);
    let (worse_game, better_game) = (after(game, &[*played]), after(game, &[better]));
    // A habit's lines are those of its move, which the first frames must not show yet.
    let (start, worse) = match critique.rule {
        Rule::Habit(habit @ Habit::OpenLines) => (
            Scene::of(game),
            Scene::of(&worse_game).outlining(&habit.lines(game, *played)),
        ),
        _ => (outlined(game), outlined(&worse_game)),
    };
    // A popped disc is no longer there to be crossed out.
    let is_drop = |cell| matches!(game.position().move_at(cell), Move::Drop(_));
    let blamed = Cells::from_iter((critique.is_bad() && is_drop(*played)).then_some(*played));
    let mut frames = vec![
        frame(start, captions::look(critique)),
        frame(
            worse.marked(Marker::Danger, blamed),
            captions::played(critique),
        ),
    ];
    frames.extend(cost(critique, &worse_game, whole));
    frames.push(frame(
        outlined(&better_game).marked(
            Marker::Target,
            Cells::from_iter(is_drop(better).then_some(better)),
        ),
        captions::better(
            finding,
            critique.came_to_pass(whole)
                && !whole.rules().has_pops()
                && whole.position().winning_cells().contains(better),
        ),
    ));
    match critique.proof() {
        Some(Fault::Misses(attack)) => {
            let attack = play_out(game, attack, &line_of(game, attack), true);
            frames.extend(attack.into_iter().skip(1));
        }
        _ => frames.extend(sequel(finding, &better_game)),
    }
    let prompt = match game.mirrored().position() == game.position() {
        true => words::YOUR_TURN_AGAIN,
        false => words::YOUR_TURN,
    };
    frames.push(frame(Scene::of(game.mirrored()), prompt.to_string()));
    frames
}

/// `game` with the lines of `critique` and, if the rule is about that, the threat on them.
fn outline(critique: &Critique, game: &AnyGame) -> Scene {
    let (position, opponent) = (game.position(), critique.game.position().turn().opponent());
    // The middle cell's many lines would only be a tangle.
    let lines = if critique.rule == Rule::Habit(Habit::Centre) {
        &[]
    } else {
        &critique.lines[..]
    };
    let threats = lines.iter().fold(Cells::NONE, |all, &line| {
        all | (line & position.threats(opponent))
    });
    let shown = if critique.rule == Rule::StayOut {
        threats
    } else {
        Cells::NONE
    };
    Scene::of(game)
        .outlining(lines)
        .marked(Marker::Threat(opponent), shown)
}

/// What followed the move that made the game `worse`: in `whole`, unless a proof says more.
fn cost(critique: &Critique, worse: &AnyGame, whole: &AnyGame) -> Vec<Frame> {
    let attack = critique.proof().map(Fault::attack);
    let is_win = attack.is_some_and(|attack| attack.gain() == Gain::Win);
    match (critique.proof(), attack) {
        (Some(Fault::Misses(_)), _) => Vec::new(),
        (_, Some(attack)) if is_win && is_what_happened(attack, worse, whole) => {
            play_out(worse, attack, &moves_from(whole, worse.ply()), false)
        }
        // Pops move the discs of a line, which then cannot be followed.
        _ if critique.came_to_pass(whole) && !whole.rules().has_pops() => {
            way_to_the_four(critique, whole)
        }
        (_, Some(attack)) => {
            let line = line_of(worse, attack);
            let warning = frame(
                outline(critique, worse),
                course_of_game::ALSO_POSSIBLE.to_string(),
            );
            let mut frames = Vec::from_iter((whole.ply() > worse.ply()).then_some(warning));
            frames.extend(play_out(worse, attack, &line, false));
            if let Some(plan) = &attack.plan {
                frames.extend(follow_plan(&after(worse, &line), plan, false));
            }
            frames
        }
        _ => {
            let reply = whole.steps().nth(worse.ply()).map(|(position, cell)| {
                let lines = if critique.rule.counts_lines() {
                    &[]
                } else {
                    &critique.lines[..]
                };
                let scene = Scene::of(after(worse, &[cell])).outlining(lines);
                frame(
                    scene,
                    course_of_game::reply(critique, position.move_at(cell)),
                )
            });
            Vec::from_iter(reply)
        }
    }
}

/// Whether `whole` went from `start` to its end by `attack`.
fn is_what_happened(attack: &Attack, start: &AnyGame, whole: &AnyGame) -> bool {
    let (rest, length) = (
        moves_from(whole, start.ply()),
        2 * usize::from(attack.length()) - 1,
    );
    whole.last_cell().is_some()
        && whole.outcome().is_some()
        && rest.len() == length
        && rest.starts_with(&attack.moves)
}

/// Each disc that the opponent really added to the four that won, and how the last one got in.
fn way_to_the_four(critique: &Critique, whole: &AnyGame) -> Vec<Frame> {
    let (four, winner) = (
        whole.position().winning_cells(),
        whole.position().turn().opponent(),
    );
    let scene = |game: &AnyGame, threats| {
        let blocked = game.position().discs(winner.opponent());
        let is_theirs = |line: &Cells| critique.is_proved && (*line & blocked).is_empty();
        let others = Vec::from_iter(critique.lines.iter().copied().filter(is_theirs));
        let on_others = others.iter().fold(Cells::NONE, |all, &line| all | line)
            & game.position().threats(winner);
        let scene = Scene::of(game)
            .outlining(&others)
            .marked(Marker::Line, four);
        with_threats(scene, winner, threats | on_others)
    };
    let games = (critique.ply() + 2..whole.ply() - 1)
        .step_by(2)
        .map(|ply| whole.prefix(ply));
    let additions = games.filter_map(|game| {
        let (cell, threats) = (game.last_cell()?, game.position().threats(winner) & four);
        let old = game.prefix(game.ply() - 1).position().threats(winner);
        let made = threats.iter().filter(|&cell| !old.contains(cell)).collect();
        let caption = match critique.rule {
            _ if four.contains(cell) => course_of_game::addition(critique, &game, cell, made),
            Rule::StayOut if cell.column() == critique.played.column() => {
                course_of_game::column_rises(game.ply())
            }
            _ => return None,
        };
        Some(frame(scene(&game, threats), caption))
    });
    let last_stand = whole.prefix(whole.ply() - 2);
    let position = last_stand.position();
    let threats = near_threats(position, winner);
    let caption = downfall(whole).map(|how| course_of_game::last_stand(last_stand.ply() + 1, how));
    let end = [
        frame(scene(&last_stand, threats), caption.unwrap_or_default()),
        frame(Scene::of(whole), course_of_game::cost(critique)),
    ];
    additions.chain(end).collect()
}

/// How the game goes on from `start`, after the better move: the next two moves, and a better end.
fn sequel(finding: &Finding, start: &AnyGame) -> Vec<Frame> {
    let (line, mut frames) = (&finding.sequel[..], Vec::new());
    // A habit that only holds for this move would seem to be broken by the next.
    if let [reply, next, ..] = *line
        && (next.column() != finding.critique.played.column()
            || !matches!(
                finding.critique.rule,
                Rule::KeepClosed | Rule::KeepThreat | Rule::StayOut
            ))
    {
        let scene = Scene::of(after(start, &line[..2]));
        let moves = [
            start.position().move_at(reply),
            start.position().play_at(reply).move_at(next),
        ];
        frames.push(frame(scene, captions::goes_on(moves, finding)));
    }
    if line.len() > 2 && finding.critique.is_bad() && after(start, line).outcome().is_some() {
        let scene = Scene::of(after(start, line));
        frames.push(frame(scene, captions::best_end(finding.outlook)));
    }
    frames
}
