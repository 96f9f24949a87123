//! The computer as someone across the board: its face, its moods and what it says. None of it
//! reaches a screen reader, whose user hears the moves and the result.

mod lines;
mod outlook;
mod speech;

use quatre_club::{Opponent, game::Match};
use quatre_engine::{Outcome, Player};

use self::outlook::Outlook;
pub use self::speech::Speech;
use super::chunks;
use crate::{
    prelude::*,
    state::{session::session, settings},
    ui::{Eventually, Face, Mood},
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
    let may_talk =
        memo(move || !settings().silent_rivals && session.seats.read().against().is_some());
    view! {
        <div
            class="rivals"
            aria-hidden="true"
            hidden=tracked(move || session.seats.read().are_both_here())
        >
            {Vec::from(Player::BOTH.map(seated))}
            <Eventually chunk=chunks::SPEECH when=tracked(move || may_talk.get()) />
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
