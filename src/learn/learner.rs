//! Fills the queue of the device's person, by having the coach go through their latest games.

use quatre_club::{
    journal::{Examined, Fact, Flaw, Played},
    learning::{Queue, games_to_examine, is_worth_asking},
    people::Person,
};
use quatre_engine::{Game, Outcome, Player, puzzles::Day};
use quatre_messages::coach::{BadMovesOf, HintFor};

use crate::{
    platform::{job::Job, worker::WorkerDown},
    prelude::*,
    state::{
        calendar, journal,
        people::{self, current},
        solver::consult,
    },
};

/// Few enough that Learn opens quickly on a phone. The next visit does more.
const GAMES_AT_A_VISIT: usize = 3;

/// The person's queue. It is `None` until their latest games have been gone through, so that nothing
/// offered changes under the pointer.
pub fn watch_queue() -> Memo<Option<Queue>> {
    let (id, today) = (memo(|| current(Person::id)), calendar::watch_today());
    let ready = RwSignal::new(None);
    effect(move || {
        let (who, day) = (id.get(), today.get());
        Job::spawn(async move {
            // Without the coach, what is already known will do.
            if examine_latest_games().await.is_ok() {
                _ = vet(day).await;
            }
            ready.set(Some(who));
        })
        .until_cleanup();
    });
    memo(move || (ready.get() == Some(id.get())).then(|| queue(today.get())))
}

fn queue(today: Day) -> Queue {
    journal::with(|journal| current(|person| Queue::of(journal, person, today)))
}

async fn examine_latest_games() -> Result<(), WorkerDown> {
    let games: Vec<(Played, _)> = untrack(|| {
        journal::with(|journal| {
            current(|person| {
                let latest = games_to_examine(journal, person).into_iter();
                let latest = latest.take(GAMES_AT_A_VISIT);
                latest.map(|(game, side)| (game.clone(), side)).collect()
            })
        })
    });
    for (game, side) in games {
        if let Some(moves) = game.moves.classic() {
            journal::record(Fact::Examined(examine(&game, moves, side).await?));
        }
    }
    Ok(())
}

async fn examine(game: &Played, moves: Game, side: Player) -> Result<Examined, WorkerDown> {
    let kept = if game.outcome() == Some(Outcome::Win(side)) {
        1
    } else {
        2
    };
    let bad_moves = consult(&BadMovesOf(moves, (game.began, vec![side]))).await?;
    let worthy = bad_moves
        .into_iter()
        .filter(|critique| is_worth_asking(critique, false));
    let flaws = worthy.filter_map(|critique| {
        Some(Flaw {
            ply: critique.ply(),
            good: critique.by_rule.iter().map(|cell| cell.column()).collect(),
            slip: critique.fault?.slip(),
        })
    });
    Ok(Examined {
        game: game.id,
        side,
        flaws: flaws.take(kept).collect(),
        vetted: true,
        opening_error: None,
    })
}

/// Drops those of the positions due `today` that an earlier release kept, and that are not fit.
async fn vet(today: Day) -> Result<(), WorkerDown> {
    let mut seen = Vec::new();
    loop {
        let mut due = untrack(|| queue(today)).due.into_iter();
        let Some(mistake) = due.find(|one| !one.is_vetted && !seen.contains(&one.key())) else {
            return Ok(());
        };
        seen.push(mistake.key());
        let hint = consult(&HintFor((&mistake.game).into(), 0)).await?;
        if !hint.is_some_and(|hint| mistake.is_fit(&hint)) {
            people::record(Fact::Dropped(mistake.key()));
        }
    }
}
