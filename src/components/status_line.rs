use leptos::prelude::*;
use quatre_engine::Outcome;
use quatre_web::{announcer::announce, components::LinkButton, i18n::common, live, route};

use crate::{game::Match, i18n::play, state::session};

/// Whose turn it is, or who won.
#[component]
pub fn StatusLine() -> impl IntoView {
    let session = session();
    let status = move || play::status(&session.game.read(), session.setup.get());
    announce(&untrack(status));
    let passing = move || {
        let failure = || session.failure.get().map(|_| play::STALLED.to_string());
        let progress = || session.progress.get().map(play::progress);
        session
            .refusal
            .get()
            .map(common::illegal_move)
            .or_else(failure)
            .or_else(progress)
    };
    let player = move || match session.game.read().outcome() {
        Some(Outcome::Win(winner)) => Some(winner),
        Some(Outcome::Draw) => None,
        None => Some(session.game.read().position().turn()),
    };
    let is_over = move || session.game.read().outcome().is_some();
    let phase = move || match (
        is_over(),
        session.is(Match::is_thinking),
        session.failure.get(),
    ) {
        (true, ..) => "over",
        (_, true, None) => "thinking",
        _ => "waiting",
    };
    let review = move || {
        route::review_href(
            &session.game.read(),
            session.setup.get().against().map(|(_, side)| side),
        )
    };
    view! {
        <div class="status-line" data-phase=live(move || phase().to_owned())>
            <span class="disc" data-player=live(move || player().map(|player| player.name().to_owned()))></span>
            <p>{live(move || passing().unwrap_or_else(status))}</p>
            <LinkButton class="primary icon-review" label=play::REVIEW href=live(review) />
        </div>
    }
}
