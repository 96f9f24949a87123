use quatre_engine::{Outcome, ladder::Rung};

use super::earned::first_win;
use crate::{
    prelude::*,
    state::session::session,
    ui::sound::{self, Sound},
};

/// Confetti over the whole screen, when someone here wins. There is more of it, and a fanfare, for
/// a first win over a rung, and most of all from Hard up.
#[component]
pub fn Celebration() -> impl IntoView {
    let session = session();
    // A win that was already on the board, after a reload or a visit to its review, is old news.
    let has_seen_play =
        memo_from_last(move |seen| seen == Some(&true) || session.turn.get().is_some());
    let pieces = memo(move || {
        let is_news = has_seen_play.get();
        let Outcome::Win(winner) = session.outcome.get()? else {
            return None;
        };
        let is_ours = session.round(|round| round.counts() && round.seats[winner].is_here());
        (is_news && is_ours).then(|| match first_win(session) {
            Some(rung) if rung >= Rung::HARD => 140_usize,
            Some(_) => 60,
            None => 24,
        })
    });
    effect(move || {
        if pieces.get().is_some() && untrack(|| first_win(session)).is_some() {
            sound::play(Sound::Fanfare);
        }
    });
    tracked(move || {
        let piece = |number: usize| view! { <i style:--piece=number.to_string()></i> };
        let confetti =
            |count| view! { <div class="confetti">{(0..count).map(piece).collect_view()}</div> };
        pieces.get().map(confetti).into_any()
    })
}
