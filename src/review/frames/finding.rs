//! A move to learn from: what it cost, and what the better one would have brought.

use quatre_engine::{
    Cell, Cells,
    coach::{Attack, Critique, Fault, Finding, Finish, Habit, Rule, Tactic},
    rules::{AnyGame, Move},
};

use super::{
    Frame, after,
    attack::{follow_plan, line_of, marked_threats, play_out},
    counting,
    course_of_game::{count_threats, the_four, way_to_the_four},
    frame, key_marked, moves_from,
};
use crate::{
    review::words::{
        self, course_of_game,
        finding::{self as captions, Sequel},
    },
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
                && !critique.opens_key_cell()
                && Finish::of(whole).is_some_and(|finish| finish.is_stopped_by(better)),
        ),
    ));
    match critique.proof() {
        Some(Fault::Misses(attack)) if attack.tactic == Tactic::Zugzwang => {
            frames.extend(counting::as_it_could_have_gone(game, attack));
        }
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
    if critique.rule == Rule::KeepSafeMove {
        return Scene::of(game).with_threats();
    }
    // The middle cell's many lines would only be a tangle.
    let lines = if matches!(critique.rule, Rule::NearMiddle | Rule::Habit(Habit::Centre)) {
        &[]
    } else {
        &critique.lines[..]
    };
    let threats = lines.iter().fold(Cells::NONE, |all, &line| {
        all | (line & position.threats(opponent))
    });
    let is_about_a_threat = matches!(critique.rule, Rule::StayOut | Rule::NotUnder);
    let scene = Scene::of(game).outlining(lines);
    match is_about_a_threat {
        true => scene.marked(Marker::Threat(opponent), threats),
        false => key_marked(scene, critique),
    }
}

/// What followed the move that made the game `worse`: in `whole`, unless a proof says more.
fn cost(critique: &Critique, worse: &AnyGame, whole: &AnyGame) -> Vec<Frame> {
    match (critique.proof(), Finish::of(whole)) {
        (Some(Fault::Misses(attack)), _) if attack.tactic == Tactic::Zugzwang => {
            Vec::from_iter(counting::as_played(worse, whole).into_iter().flatten())
        }
        (Some(Fault::Misses(_)), _) => Vec::new(),
        (Some(fault), _) if critique.was_punished(whole) => {
            punishment(critique, fault.attack(), worse, whole)
        }
        (_, Some(finish)) if critique.came_to_pass(whole) => {
            way_to_the_four(critique, whole, &finish)
        }
        (Some(fault), _) => {
            let (attack, line) = (fault.attack(), line_of(worse, fault.attack()));
            let warning = frame(
                outline(critique, worse),
                course_of_game::also_possible(critique),
            );
            let mut frames = Vec::from_iter((whole.ply() > worse.ply()).then_some(warning));
            frames.extend(play_out(worse, attack, &line, false));
            if let Some(plan) = &attack.plan {
                frames.extend(follow_plan(&after(worse, &line), plan, false));
            }
            frames
        }
        (None, _) => {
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

/// The rest of `whole`, which went from `worse` by `attack`, with the part that the key cell had in it.
fn punishment(
    critique: &Critique,
    attack: &Attack,
    worse: &AnyGame,
    whole: &AnyGame,
) -> Vec<Frame> {
    let mut frames = play_out(worse, attack, &moves_from(whole, worse.ply()), false);
    let Some(key) = critique.key_cell() else {
        return frames;
    };
    for (index, (frame, &cell)) in frames.iter_mut().zip(&attack.moves).enumerate() {
        let is_last = index + 1 == attack.moves.len();
        if cell == key && index % 2 == 0 {
            let position = frame.scene.position;
            let threats = marked_threats(attack, position, is_last);
            let effect = match threats.is_empty() {
                true => course_of_game::WATCH_THE_LINE,
                false => count_threats(threats, position),
            };
            let taken = course_of_game::takes_key_cell(critique, position.ply());
            frame.caption = format!("{taken} {effect}");
        } else if is_last && critique.opens_key_cell() && attack.threats.contains(key) {
            frame.caption = format!("{} {}", frame.caption, course_of_game::ONE_WAS_OPENED);
        }
        frame.scene = key_marked(frame.scene.clone(), critique);
    }
    let end = match attack.tactic {
        Tactic::Four => (whole.last_cell() != Some(key)).then(|| {
            let scene = key_marked(Scene::of(whole), critique);
            frame(scene, course_of_game::wins_above_instead(critique))
        }),
        _ => Finish::of(whole).and_then(|finish| the_four(critique, whole, &finish)),
    };
    if let Some(end) = end {
        frames.pop();
        frames.push(end);
    }
    frames
}

/// How the game goes on from `start`, after the better move, unless that would blur the rule.
fn sequel(finding: &Finding, start: &AnyGame) -> Option<Frame> {
    let (critique, position, cells @ [reply, next]) =
        (&finding.critique, start.position(), finding.sequel?);
    let (answered, opponent) = (position.play_at(reply), start.turn());
    let moves = [position.move_at(reply), answered.move_at(next)];
    let has_new_threat =
        answered.threats(opponent) & position.threats(opponent) != answered.threats(opponent);
    let off_centre = |cell: Cell| position.rules().off_centre(cell);
    let breaks_the_rule = next == critique.played
        || critique.rule.counts_lines()
            && critique
                .better
                .is_some_and(|cell| off_centre(next) > off_centre(cell));
    let (how, shown) = match next {
        _ if answered.wins().contains(next) => (Sequel::Won(moves), &cells[..]),
        _ if critique.opens_key_cell() && critique.key_cell() == Some(next) => {
            (Sequel::CellChangesHands, &cells[..])
        }
        // A cell that cannot be kept closed for long would blur the rule.
        _ if critique.opens_key_cell() && reply == critique.played => return None,
        _ if next != critique.played && answered.winning_moves(opponent).contains(next) => {
            (Sequel::Blocked(moves), &cells[..])
        }
        // The next threat is another story.
        _ if has_new_threat && (breaks_the_rule || finding.outlook.sign() < 0) => return None,
        _ if breaks_the_rule => (Sequel::Reply(moves[0]), &cells[..1]),
        _ => (Sequel::Quiet(moves), &cells[..]),
    };
    let game = after(start, shown);
    let scene = match how {
        Sequel::Won(_) => Scene::of(&game),
        Sequel::Blocked(_) => {
            Scene::of(&game).marked(Marker::Line, answered.lines_with(opponent, next))
        }
        _ => outline(critique, &game),
    };
    Some(frame(scene, captions::goes_on(how, finding)))
}
