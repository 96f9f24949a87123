//! Has the computer think, and plays its move after a natural pause.

use futures::future::OptionFuture;
use gloo_timers::future::TimeoutFuture;
use quatre_club::{
    Opponent,
    game::{Event, Request},
};
use quatre_engine::Game;
use quatre_messages::solver::SolverProgress;
use quatre_page::Speed;

use super::Session;
use crate::{
    platform::{job::Job, page, random},
    prelude::*,
    state::{
        address,
        opponents::{self, Decision, MoveFailure},
        people, settings,
    },
};

/// How long a tab leaves another, which shows the same game, to play the computer's move.
const STANDBY_MS: u32 = 3000;

/// What there is to show of the computer's work.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Activity {
    #[default]
    Quiet,
    /// A long search has got this far.
    Searching(SolverProgress),
    /// It has just made this move.
    Moved(Decision),
    Failed(MoveFailure),
}

#[derive(Clone, Copy, Default)]
pub struct ComputerTurn {
    activity: RwSignal<Activity>,
    job: StoredValue<Option<Job>>,
}

impl ComputerTurn {
    pub fn activity(self) -> Activity {
        self.activity.get()
    }

    /// Stops the thinking under way, and starts on `request` if there is one. `paused_ms` of the
    /// pause before the move have already passed.
    pub fn think(self, session: Session, request: Option<Request>, paused_ms: u32) {
        self.show(Activity::Quiet);
        let job = request.map(|request| {
            let pause = pause_ms(session)
                .checked_sub(paused_ms)
                .map(TimeoutFuture::new);
            Job::spawn(async move {
                // The player's disc is drawn first, unless they have been looking at it for the whole pause.
                if pause.is_some() {
                    TimeoutFuture::new(if request.standby { STANDBY_MS } else { 0 }).await;
                }
                let report = move |progress| self.show(Activity::Searching(progress));
                let lost = untrack(|| games_lost_by(request.opponent, session));
                let decided = match request.game.classic() {
                    Some(game) => opponents::choose(request.opponent, game, &lost, report).await,
                    None => {
                        opponents::choose_under_other_rules(request.opponent, request.game).await
                    }
                };
                match decided {
                    Ok(decision) => {
                        self.show(Activity::Quiet);
                        OptionFuture::from(pause).await;
                        session.send(Event::Reply(request.ticket, decision.play));
                        self.show(Activity::Moved(decision));
                    }
                    Err(failure) => self.show(Activity::Failed(failure)),
                }
            })
        });
        self.job.set_value(job);
    }

    fn show(self, activity: Activity) {
        if *self.activity.read_untracked() != activity {
            self.activity.set(activity);
        }
    }
}

/// The games that `opponent` remembers losing to the person across the board, if there is one.
fn games_lost_by(opponent: Opponent, session: Session) -> Vec<Game> {
    match (opponent, session.seats.read().against()) {
        (Opponent::Rung(rung), Some((_, side))) if rung.remembers() => {
            let seated = session.round(|round| round.people[side as usize]);
            let id = seated.unwrap_or_else(|| session.setup.read().player.id);
            people::everyone(|people| {
                let wins = people.get(id).map(|person| person.wins_over(opponent));
                wins.into_iter().flatten().collect()
            })
        }
        _ => Vec::new(),
    }
}

/// Has the solver think on the player's time, while the player is there.
pub fn ponder(session: Session) {
    effect(move || {
        let opponent = session.seats.read().against();
        if matches!(opponent, Some((Opponent::Rung(rung), _)) if rung.uses_solver())
            && session.is_persons_turn()
            && page::is_visible()
            && address::view().is_play()
            && let Some(game) = session.classic()
        {
            Job::spawn(opponents::ponder(game)).until_cleanup();
        }
    });
}

/// How long the computer waits before its move shows. Against a person this outlasts the fall
/// of their disc, and the second half of a double press.
fn pause_ms(session: Session) -> u32 {
    match (session.seats.read().is_watched(), settings().speed) {
        (true, Speed::Slow) => 2000,
        (true, Speed::Normal) => 800,
        (true, Speed::Fast) => 150,
        (false, _) => 550 + (random::seed() % 200) as u32,
    }
}
