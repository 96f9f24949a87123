//! What a practice game leaves in the journal.

use quatre_club::{
    journal::{Fact, Run, Stop},
    learning::{Practice, is_worth_asking},
};
use quatre_engine::{Outcome, coach::Fault, course::Start, ladder::Rung};
use quatre_messages::coach::TrapIn;

use crate::learn::words::practice as words;
use crate::{
    coach::{Exercise, Phase},
    platform::job::Job,
    prelude::*,
    state::{calendar, people, solver::consult},
    ui::announcer::announce_too,
};

/// The moves of `exercise` that were played unaided so far.
pub fn run_of(exercise: &Exercise, rung: Rung) -> Run {
    let moves = exercise.unaided.as_ref().unwrap_or(&exercise.game).clone();
    Run::new(rung, exercise.side, moves, exercise.start.ply())
}

/// Records every stop, and how far the game goes unaided: a record as soon as it is set. Returns the
/// ply at which a start that was drawn could have been won, once that is found.
pub fn keep(
    exercise: RwSignal<Exercise>,
    rung: Rung,
    start: Option<Start>,
    practice: Memo<Practice>,
) -> RwSignal<Option<usize>> {
    effect(move || {
        let now = exercise.get();
        let (run, is_settled) = (
            run_of(&now, rung),
            now.unaided.is_some() || now.phase == Phase::Over,
        );
        if run.length() > practice.read_untracked().record || (is_settled && run.length() > 0) {
            people::record(Fact::Run(run));
        }
        if let Phase::Refused(moves, critique) = now.phase
            && is_worth_asking(&critique, start.is_some())
        {
            let (slip, day) = (critique.fault.as_ref().map(Fault::slip), calendar::today());
            people::record(Fact::Stop(Stop {
                moves,
                slip,
                trap: None,
                day,
            }));
        }
    });
    let drawn = memo(move || {
        Some(exercise.get().game).filter(|game| game.outcome() == Some(Outcome::Draw))
    });
    let found = RwSignal::new(None);
    effect(move || {
        found.set(None);
        if let Some((game, start)) = drawn.get().zip(start) {
            let question = TrapIn(game.clone(), (start.game().ply(), start.side()));
            Job::spawn(async move {
                if let Ok(Some((ply, column))) = consult(&question).await {
                    people::record(Fact::Stop(Stop {
                        moves: game.prefix(ply + 1),
                        slip: None,
                        trap: Some(column),
                        day: calendar::today(),
                    }));
                    announce_too(&untrack(|| words::trap(ply)));
                    found.set(Some(ply));
                }
            })
            .until_cleanup();
        }
    });
    found
}
