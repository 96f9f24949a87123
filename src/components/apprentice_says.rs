use leptos::prelude::*;
use quatre_club::{Opponent, route::View};
use quatre_web::{
    live,
    ui::{LinkButton, i18n::apprentice::trouble_text},
};

use super::notice::{Message, Notice};
use crate::{
    i18n::apprentice as texts,
    opponents::{Reasoning, apprentice::saving},
    state::session,
};

/// While the Apprentice plays: why it made its last move, a link to its panel, and a warning if what
/// it learns is not saved.
#[component]
pub fn ApprenticeSays() -> impl IntoView {
    let session = session();
    let absent = move || !session.seats.read().involve(Opponent::Apprentice);
    let sentence = move || match session.decision.get().map(|decision| decision.reasoning) {
        Some(Reasoning::Apprentice { reason, .. }) => texts::reason(reason).to_string(),
        _ if session.game.read().ply() == 0 => texts::GREETING.to_string(),
        _ => String::new(),
    };
    let warning = move || match saving() {
        _ if absent() => None,
        Ok(trouble) => trouble.map(|trouble| Message::new("not saved", trouble_text(trouble))),
        Err(_) => Some(Message::new("not learned", texts::NOT_LEARNED)),
    };
    view! {
        <div class="apprentice-says" hidden=live(absent)>
            <p aria-live="polite">{live(sentence)}</p>
            <LinkButton label=texts::PANEL href=live(|| View::Apprentice.to_string()) />
        </div>
        <Notice message=live(warning) />
    }
}
