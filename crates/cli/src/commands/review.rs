use std::process::ExitCode;

use anyhow::Result;
use quatre_engine::coach::{Fault, Known, Mark, Tactic, lesson};

use crate::{lines::Jobs, solver::SolverOptions};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    solver: SolverOptions,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let create = || options.solver.create();
    options.jobs.answer_each(create, |solver, game| {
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
            Ok(word(mark, lesson.flatten().and_then(|lesson| lesson.fault)))
        });
        let mut words = backwards.collect::<Result<Vec<_>>>()?;
        words.reverse();
        Ok(words.join(" "))
    })
}

/// The mark, then any reason: `best`, `mistake`, `blunder:allows-open-two`.
fn word(mark: Mark, fault: Option<Fault>) -> String {
    let mark = match mark {
        Mark::Best => "best",
        Mark::Good => "good",
        Mark::Mistake => "mistake",
        Mark::Blunder => "blunder",
    };
    match fault {
        None => mark.to_owned(),
        Some(Fault::Misses(attack)) => format!("{mark}:misses-{}", name(attack.tactic)),
        Some(Fault::Allows(attack)) => format!("{mark}:allows-{}", name(attack.tactic)),
        Some(Fault::PlaysUnder(_)) => format!("{mark}:plays-under"),
        Some(Fault::SpoilsThreat(_)) => format!("{mark}:spoils-threat"),
        Some(Fault::AllowsThree(_)) => format!("{mark}:allows-three"),
        Some(Fault::MissesThree(_)) => format!("{mark}:misses-three"),
        Some(Fault::HugsEdge) => format!("{mark}:hugs-edge"),
        Some(Fault::OpensCell(_)) => format!("{mark}:opens-cell"),
        Some(Fault::LeavesCell(_)) => format!("{mark}:leaves-cell"),
        Some(Fault::LeavesCentre(_)) => format!("{mark}:leaves-centre"),
    }
}

fn name(tactic: Tactic) -> &'static str {
    match tactic {
        Tactic::Four => "four",
        Tactic::OpenTwo => "open-two",
        Tactic::DoubleThreat => "double-threat",
        Tactic::ForcedSequence => "forced-sequence",
        Tactic::Trap => "trap",
        Tactic::Zugzwang => "zugzwang",
        Tactic::LastingThreat => "lasting-threat",
    }
}
