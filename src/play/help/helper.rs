use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use quatre_club::game::{Event, Round};
use quatre_engine::{
    Player,
    help::{Help, Warning},
    rules::{AnyGame, Move},
};
use quatre_messages::coach::MovesOf;

use super::{Helping, help_of};
use crate::{
    platform::job::Job,
    play::{presses::play, words::help as words},
    prelude::*,
    state::{
        session::{Session, session},
        solver::consult,
    },
    ui::{
        announcer::{announce, announce_too},
        sound::{self, Sound},
    },
};

/// A press waits no longer than this for the solver. It is then judged without it.
const PATIENCE_MS: u32 = 2000;

/// Gives the side to move its help, and marks the game as played with help.
#[component]
pub fn Helper() -> impl IntoView {
    let (session, helping) = (session(), expect_context::<Helping>());
    let due = memo(move || {
        let help = help_of(session.turn.get()?);
        (!help.is_none()).then_some((session.moment.read().0, session.game.get(), help))
    });
    let judging = StoredValue::new(None::<Job>);
    effect(move || {
        let due = due.get();
        let warning = due
            .as_ref()
            .and_then(|(_, game, help)| help.forewarning(game.position()));
        judging.set_value(None);
        helping.held.set(None);
        helping.warning.set(warning);
        if let Some(warning) = warning {
            announce_too(&untrack(|| words::warning(warning)));
        }
        // The solver works while the player thinks, so that their press need not wait.
        if let Some((_, game, _)) = due.filter(|(.., help)| help.rescues() > 0) {
            Job::spawn(async move { _ = consult(&MovesOf(game)).await }).until_cleanup();
        }
    });
    let take = move |chosen| {
        let Some((_, game, help)) = due.get_untracked() else {
            return false;
        };
        let is_new = helping.held.get_untracked() != Some(chosen);
        let judge = move || Job::spawn(judge(session, helping, help, game, chosen));
        judging.set_value(is_new.then(judge));
        is_new
    };
    helping.take_press.set_value(Some(Callback::new(take)));
    on_cleanup(move || {
        helping.held.try_set(None);
        helping.warning.try_set(None);
    });
    effect(move || {
        let is_unmarked =
            |round: &Round| !round.assisted && !round.is_blank() && round.turn().is_some();
        if session.round(is_unmarked) && Player::BOTH.iter().any(|&side| !help_of(side).is_none()) {
            session.send(Event::Assisted);
        }
    });
}

/// Plays `chosen`, or holds it back and says why.
async fn judge(session: Session, helping: Helping, help: Help, game: AnyGame, chosen: Move) {
    let position = game.position();
    let used = |round: &Round| round.rescues_of(position.turn()) - usize::from(round.is_rescued());
    let mut outlooks = Vec::new();
    if help.may_rescue(game.ply(), untrack(|| session.round(used))) {
        let question = MovesOf(game.clone());
        let asking = select(
            Box::pin(consult(&question)),
            TimeoutFuture::new(PATIENCE_MS),
        );
        if let Either::Left((answer, _)) = asking.await {
            outlooks = answer.unwrap_or_default();
        }
    }
    untrack(|| {
        let Some(warning) = help.objection(&game, chosen, &outlooks) else {
            return play(session, chosen);
        };
        if matches!(warning, Warning::Rescue(_)) {
            session.send(Event::Rescued);
        }
        helping.held.set(Some(chosen));
        helping.warning.set(Some(warning));
        announce(&words::objection(chosen, warning));
        sound::play(Sound::Refusal);
    });
}
