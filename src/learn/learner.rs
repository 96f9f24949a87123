//! The person who is learning, and the coach's look through their latest games.

use quatre_club::{
    Name,
    journal::{Examined, Fact, Flaw, Played, Revision},
    learning::{Notebook, games_to_examine},
    people::Person,
};
use quatre_engine::{Game, Outcome, Player, coach::Judgement, puzzles::Day, solver::Book};
use quatre_messages::coach::{BadMovesOf, OutlookOf};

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

/// The device's person, as a learner.
#[derive(Clone, Copy)]
pub struct Learner {
    pub name: Memo<Name>,
    pub today: Memo<Day>,
    /// `None` until their latest games have been gone through, so that nothing offered changes
    /// under the pointer.
    pub notebook: Memo<Option<Notebook>>,
}

impl Learner {
    pub fn watch() -> Self {
        let (id, name) = (
            memo(|| current(Person::id)),
            memo(|| current(|person| person.name.clone())),
        );
        let (today, is_loaded) = (calendar::watch_today(), memo(journal::is_loaded));
        let examined = RwSignal::new(None);
        effect(move || {
            let who = id.get();
            if is_loaded.get() {
                Job::spawn(async move {
                    // Without the coach, what is already known will do.
                    _ = examine_latest_games().await;
                    examined.set(Some(who));
                })
                .until_cleanup();
            }
        });
        let notebook = memo(move || {
            examined.get().filter(|&who| who == id.get())?;
            Some(journal::with(|journal| {
                current(|person| Notebook::of(journal, person, today.get()))
            }))
        });
        Self {
            name,
            today,
            notebook,
        }
    }

    /// Records their go at the position after `game`, where they once went wrong.
    pub fn revise(self, game: &Game, right: bool) {
        people::record(Fact::Revision(Revision {
            who: self.name.get_untracked(),
            key: game.position().symmetric_key(),
            day: calendar::today(),
            right,
        }));
    }
}

async fn examine_latest_games() -> Result<(), WorkerDown> {
    let games: Vec<(Played, _)> = untrack(|| {
        journal::with(|journal| {
            current(|person| {
                let latest = games_to_examine(journal, person)
                    .into_iter()
                    .take(GAMES_AT_A_VISIT);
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
    let bad_moves = consult(&BadMovesOf(moves.clone(), (game.began, vec![side]))).await?;
    let flaws = bad_moves.into_iter().filter_map(|critique| {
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
        opening_error: opening_error(&moves, game.began, side).await?,
    })
}

async fn opening_error(
    moves: &Game,
    began: usize,
    side: Player,
) -> Result<Option<usize>, WorkerDown> {
    for (position, _) in moves.steps().take(Book::PLIES).skip(began) {
        if position.turn() == side {
            let best = consult(&OutlookOf(moves.prefix(position.ply()))).await?;
            let reached = consult(&OutlookOf(moves.prefix(position.ply() + 1))).await?;
            if (Judgement {
                best,
                played: reached.one_move_earlier(),
            })
            .is_bad()
            {
                return Ok(Some(position.ply()));
            }
        }
    }
    Ok(None)
}
