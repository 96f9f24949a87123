use leptos::prelude::*;
use quatre_club::game::Match;
use quatre_engine::Outcome;
use quatre_web::{live, ui::i18n::common};

use crate::{i18n::status, state::session};

/// How many pieces `style/second-half/celebration.css` throws.
const CONFETTI: usize = 14;

/// Whose turn it is, or who won.
#[component]
pub fn StatusLine() -> impl IntoView {
    let session = session();
    let text = Memo::new(move |_| {
        (session.refusal.get().map(common::illegal_move))
            .or_else(|| session.armed.get().map(status::confirm_move))
            .or_else(|| session.progress.get().map(status::progress))
            .or_else(|| session.room_says(|news| &news.headline))
            .or_else(|| {
                (session.is_entering_room() && !session.room_failed.get())
                    .then(|| common::LOADING.to_string())
            })
            .unwrap_or_else(|| status::status(&session.situation()))
    });
    let phase = Memo::new(move |_| match session.outcome.get() {
        Some(_) => "over",
        None if session.is(Match::is_thinking) && session.failure.read().is_none() => "thinking",
        None => "waiting",
    });
    let has_won_here = Memo::new(move |_| match session.outcome.get() {
        Some(Outcome::Win(winner)) => {
            session.round(|round| round.counts && round.seats[winner].is_here())
        }
        _ => false,
    });
    let confetti = move || {
        let piece = |number: usize| view! { <i style:--piece=number.to_string()></i> };
        let pieces = || (0..CONFETTI).map(piece).collect_view();
        has_won_here
            .get()
            .then(|| view! { <span class="confetti">{pieces()}</span> })
            .into_any()
    };
    view! {
        <div
            class="status-line"
            data-phase=live(move || phase.get().to_owned())
            data-moves=live(move || session.game.read().to_string())
        >
            <p>{live(move || text.get())}</p>
            {live(confetti)}
        </div>
    }
}
