//! The computer as someone across the board: its face, its moods and what it says. None of it
//! reaches a screen reader, whose user hears the moves and the result.

mod lines;
mod outlook;
mod speech;

use quatre_club::{Opponent, game::Match};
use quatre_engine::{Outcome, Player};

use self::outlook::Outlook;
pub use self::speech::Speech;
use super::session::session;
use crate::{
    chunks,
    platform::job::Job,
    prelude::*,
    state::settings,
    ui::{Face, Mood},
};

/// The face of each computer that plays.
#[component]
pub fn Rivals() -> impl IntoView {
    let session = session();
    let seated = move |side: Player| {
        let opponent = memo(move || session.seats.read()[side].computer());
        tracked(move || {
            let rival = |opponent| view! { <Rival opponent side /> };
            opponent.get().map(rival).into_any()
        })
    };
    // Small talk is not worth a notice when its code does not load.
    let speech = RwSignal::new(None);
    Job::spawn(async move { speech.set(chunks::SPEECH.load().await.ok()) }).until_cleanup();
    let may_talk =
        memo(move || !settings().silent_rivals && session.seats.read().against().is_some());
    let bubble = move || {
        speech
            .get()
            .filter(|_| may_talk.get())
            .map(untrack)
            .into_any()
    };
    view! {
        <div class="rivals" aria-hidden="true">
            {Vec::from(Player::BOTH.map(seated))}
            {tracked(bubble)}
        </div>
    }
}

#[component]
fn Rival(opponent: Opponent, side: Player) -> impl IntoView {
    let session = session();
    let mood = memo(move || match session.outcome.get() {
        Some(Outcome::Win(winner)) if winner == side => Mood::Won,
        Some(Outcome::Win(_)) => Mood::Lost,
        Some(Outcome::Draw) => Mood::Calm,
        None if session.turn.get() == Some(side) && session.ask(Match::is_thinking) => {
            Mood::Thinking
        }
        None => match Outlook::of(session, side) {
            Outlook::Winning | Outlook::Ahead => Mood::Pleased,
            Outlook::Even => Mood::Calm,
            Outlook::Behind | Outlook::Losing => Mood::Worried,
        },
    });
    view! { <Face opponent mood /> }
}
