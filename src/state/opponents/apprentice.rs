//! The Apprentice, which thinks and learns in its worker.

use quatre_club::{Opponent, Seat, game::Round};
use quatre_engine::{Column, Game};
use quatre_messages::apprentice::{Choose, FinishedGame, MemoryFault, Regret};

use super::{
    chunks,
    decision::{Decision, MoveFailure, Reasoning},
};
use crate::{
    platform::{
        random, storage,
        worker::{self, WorkerDown},
    },
    prelude::*,
    state::apprentice::{self as apprentice, ApprenticeRecord},
};

/// Whether what the Apprentice learns is being saved.
pub type Saving = Result<Option<MemoryFault>, WorkerDown>;

fn signal() -> RwSignal<Saving> {
    lasting(|| RwSignal::new(Ok(None)))
}

/// How the last exchange with the worker went. A view that asks follows it.
pub fn saving() -> Saving {
    signal().get()
}

fn set_saving(saving: Saving) {
    signal().set(saving);
}

fn question(game: &Game) -> Choose {
    Choose {
        scope: storage::scope(),
        game: game.clone(),
        style: storage::load::<ApprenticeRecord>().approach.style,
        seed: random::seed(),
    }
}

pub async fn choose(game: Game) -> Result<Decision, MoveFailure> {
    let unsaved = apprentice::hand_over()
        .await
        .map_err(|_| MoveFailure::Worker)?;
    let answer = worker::ask(&question(&game))
        .await
        .map_err(|_| MoveFailure::Worker)?;
    set_saving(Ok(unsaved.or(answer.fault)));
    Ok(Decision {
        play: answer.column.into(),
        reasoning: Reasoning::Apprentice {
            reason: answer.reason,
            expected: answer.expected,
            table: answer.table,
        },
        remembers: false,
    })
}

/// Has it learn from an ending of a game that it played. A resignation teaches it nothing.
pub fn learn(round: &Round) {
    let Some(game) = round.game().classic() else {
        return;
    };
    if game.outcome().is_none() {
        return;
    }
    // The side to move has lost or drawn. Where it plays itself, that side has more to learn.
    let loser = game.position().turn();
    let has_lost = round.seats[loser] == Seat::Computer(Opponent::Apprentice);
    let finished = FinishedGame {
        id: round.id,
        side: if has_lost { loser } else { loser.opponent() },
        given: round.began,
        game,
    };
    apprentice::note(finished.to_string());
    // A new warning is due even if the player closed the last one.
    set_saving(Ok(None));
    leptos::task::spawn_local(async {
        match chunks::APPRENTICE_STUDY.load().await {
            Ok(study) => study().await,
            Err(_) => set_saving(Err(WorkerDown)),
        }
    });
}

/// Gives it the games that are waiting.
pub async fn study() {
    set_saving(apprentice::hand_over().await);
}

/// What it would change in `game`, which it has lost: how many moves came before its mistake, and
/// the column that it now plays there.
pub async fn regret(game: &Game) -> Option<(u8, Column)> {
    apprentice::hand_over().await.ok()?;
    worker::ask(&Regret(question(game))).await.ok()?
}
