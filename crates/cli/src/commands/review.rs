use std::process::ExitCode;

use anyhow::{Result, bail};
use quatre_engine::{
    Outcome, Player,
    coach::{
        Budget, Critique, Finding, Known, Mark, Unsolved, bad_moves, critique, review, victory,
    },
    rules::AnyGame,
    solver::Solver,
};

use crate::{
    lines::Jobs,
    solver::{SolverOptions, known_about},
};

/// Up to this many discs, a move whose reason is out of sight is a matter of knowing the opening.
const OPENING_PLIES: usize = 10;

#[derive(clap::Args)]
pub struct Options {
    /// Tell a finished game's story instead: where it was lost, the moment to learn from, and how it was won
    #[arg(long)]
    story: bool,
    /// Give the most instructive mistake of a won game's loser instead: the move's number, a better column and the reason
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
    options.jobs.answer_each(|| options.solver.create(), answer)
}

/// Each move's mark, then any reason: `best`, `mistake`, `blunder:allows-open-two`.
fn mark_each(solver: &mut Solver, game: &AnyGame) -> Result<String> {
    let mut known = known_about(game, Budget::GAME);
    // The end is quick to solve, and speeds up what comes before.
    let backwards = (0..game.ply()).rev().map(|ply| {
        known.complete(solver, |known| {
            let mark = mark(game, ply, known)?;
            let found = match mark.is_error() {
                true => critique(game.prefix(ply + 1), 0, known)?,
                false => None,
            };
            Ok(match found.and_then(|found| found.fault) {
                Some(fault) => format!("{}:{}", name(mark), fault.name()),
                None => name(mark).to_owned(),
            })
        })
    });
    let mut words: Vec<_> = backwards.collect();
    words.reverse();
    Ok(words.join(" "))
}

fn mark(game: &AnyGame, ply: usize, known: &Known) -> Result<Mark, Unsolved> {
    let (before, after) = (game.prefix(ply), game.prefix(ply + 1));
    Ok(known.judge(before.position(), after.position())?.mark())
}

/// The critique of the last move of `side` that is proved not to be a best move.
fn last_inexact(game: &AnyGame, side: Player, known: &Known) -> Result<Option<Critique>, Unsolved> {
    for ply in (0..game.ply()).rev() {
        if Player::at_ply(ply) == side
            && !matches!(mark(game, ply, known)?, Mark::Best | Mark::Unproved)
        {
            return critique(game.prefix(ply + 1), 0, known);
        }
    }
    Ok(None)
}

const fn name(mark: Mark) -> &'static str {
    match mark {
        Mark::Best => "best",
        Mark::Good => "good",
        Mark::Mistake => "mistake",
        Mark::Blunder => "blunder",
        Mark::Unproved => "unproved",
    }
}

/// The fields `lost`, `moment` and `won` that the game has, or `-` if it has none.
fn tell(solver: &mut Solver, game: &AnyGame) -> Result<String> {
    let loser = match game.outcome() {
        Some(Outcome::Win(winner)) => Some(winner.opponent()),
        Some(Outcome::Draw) => None,
        None => bail!("the game is not over, so it has no story yet; review it without --story"),
    };
    let (mut known, mut fields) = (known_about(game, Budget::GAME), Vec::new());
    let sides = loser.map_or(Player::BOTH.to_vec(), |loser| vec![loser]);
    let bad = known.complete(solver, |known| bad_moves(game, 0, &sides, known));

    let errors = bad.iter().filter(|one| one.judgement.mark().is_error());
    if let Some(lost) = errors
        .max_by_key(|one| one.ply())
        .filter(|_| loser.is_some())
    {
        let reason = match &lost.fault {
            Some(fault) => fault.name(),
            None if lost.ply() < OPENING_PLIES && game.rules().is_classic() => "opening".to_owned(),
            None => "deep".to_owned(),
        };
        fields.push(format!("lost:{}:{reason}", lost.ply() + 1));
    }
    fields.extend(bad.iter().find_map(|one| {
        let (reason, better) = (
            one.fault.as_ref()?.name(),
            one.game.position().move_at(one.better?),
        );
        Some(format!("moment:{}:{reason}:{better}", one.ply() + 1))
    }));
    let won = known.complete(solver, |known| victory(game, 0, known));
    fields.extend(won.map(|won| format!("won:{}:{}", won.ply + 1, won.name())));
    Ok(if fields.is_empty() {
        "-".to_owned()
    } else {
        fields.join(" ")
    })
}

/// The move that the loser's review finds worse than another, else its last that could be bettered, else `-`.
fn teach(solver: &mut Solver, game: &AnyGame) -> Result<String> {
    let Some(Outcome::Win(winner)) = game.outcome() else {
        bail!("nobody has won this game, so it has no loser to teach; review it without --teach");
    };
    let loser = winner.opponent();
    let found = known_about(game, Budget::GAME).complete(solver, |known| {
        let found = review(game, 0, loser, known)?;
        match found
            .chance
            .filter(Finding::is_improvement)
            .or(found.mistake)
        {
            None => last_inexact(game, loser, known),
            Some(found) => Ok(Some(found.critique)),
        }
    });
    let line = found.and_then(|found| {
        let (number, better) = (
            found.ply() + 1,
            found.game.position().move_at(found.better?),
        );
        Some(format!("{number} {better} {}", found.name()))
    });
    Ok(line.unwrap_or_else(|| "-".to_owned()))
}
