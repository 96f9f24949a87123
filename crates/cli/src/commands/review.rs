use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use quatre_engine::{
    Game, Outcome,
    coach::{Known, Mark, lesson, story, teaching},
    solver::Solver,
};

use crate::{lines::Jobs, solver::SolverOptions};

#[derive(clap::Args)]
pub struct Options {
    /// Tell a finished game's story instead: where it was lost, the moment to learn from, and how it was won
    #[arg(long)]
    story: bool,
    /// Give the one lesson of a won game for its loser instead: the move's number, a better column and the reason
    #[arg(long, conflicts_with = "story")]
    teach: bool,
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let answer = match options {
        Options { story: true, .. } => tell,
        Options { teach: true, .. } => teach,
        _ => mark_each,
    };
    options.jobs.answer_each(
        || options.solver.create(),
        move |solver, game| answer(solver, &crate::lines::classic(game)?),
    )
}

/// Each move's mark, then any reason: `best`, `mistake`, `blunder:allows-open-two`.
fn mark_each(solver: &mut Solver, game: &Game) -> Result<String> {
    let mut known = Known::default();
    let steps: Vec<_> = game.steps().collect();
    // The end is quick to solve, and speeds up what comes before.
    let backwards = steps.into_iter().rev().map(|(position, column)| {
        let after = position.play(column)?;
        let mark = known
            .complete(solver, |known| known.judge(position, after))
            .mark();
        let lesson = mark
            .is_error()
            .then(|| known.complete(solver, |known| lesson(position, column, known)));
        Ok(match lesson.flatten().and_then(|lesson| lesson.fault) {
            Some(fault) => format!("{}:{}", name(mark), fault.name()),
            None => name(mark).to_owned(),
        })
    });
    let mut words = backwards.collect::<Result<Vec<_>>>()?;
    words.reverse();
    Ok(words.join(" "))
}

const fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::Best => "best",
        Mark::Good => "good",
        Mark::Mistake => "mistake",
        Mark::Blunder => "blunder",
    }
}

/// The fields `lost`, `moment` and `won` that the game has, or `-` if it has none.
fn tell(solver: &mut Solver, game: &Game) -> Result<String> {
    ensure!(
        game.outcome().is_some(),
        "the game is not over, so it has no story yet; review it without --story"
    );
    let story = Known::default().complete(solver, |known| story(game, None, known));
    let lost = story.turn.filter(|_| game.outcome() != Some(Outcome::Draw));
    let fields = [
        lost.map(|turn| format!("lost:{}:{}", turn.ply + 1, turn.cause.name())),
        story.moment.map(|moment| {
            let (number, better) = (moment.game.ply() + 1, moment.better.column());
            format!("moment:{number}:{}:{better}", moment.fault.name())
        }),
        (story.victory).map(|victory| format!("won:{}:{}", victory.ply + 1, victory.name())),
    ];
    let line = fields
        .into_iter()
        .flatten()
        .reduce(|line, field| line + " " + &field);
    Ok(line.unwrap_or_else(|| "-".to_owned()))
}

/// The loser's lesson, or `-` if it never had a better move.
fn teach(solver: &mut Solver, game: &Game) -> Result<String> {
    let Some(Outcome::Win(winner)) = game.outcome() else {
        bail!("nobody has won this game, so it has no loser to teach; review it without --teach");
    };
    let found = Known::default().complete(solver, |known| teaching(game, winner.opponent(), known));
    Ok(found.map_or_else(
        || "-".to_owned(),
        |found| {
            format!(
                "{} {} {}",
                found.game.ply() + 1,
                found.better.column(),
                found.name()
            )
        },
    ))
}
