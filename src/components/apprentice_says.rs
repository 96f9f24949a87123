use leptos::prelude::*;
use quatre_engine::Level;
use quatre_web::{apprentice::trouble_text, components::LinkButton, live};

use super::notice::Notice;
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
    let absent = move || !session.setup.get().involves(Level::Apprentice);
    let sentence = move || match session.decision.get().map(|decision| decision.reasoning) {
        Some(Reasoning::Apprentice { reason, .. }) => texts::reason(reason).to_string(),
        _ if session.game.read().ply() == 0 => texts::GREETING.to_string(),
        _ => String::new(),
    };
    let warning = move || match saving() {
        _ if absent() => None,
        Ok(trouble) => trouble.map(|trouble| trouble_text(trouble).to_string()),
        Err(_) => Some(texts::NOT_LEARNED.to_string()),
    };
    view! {
        <div class="apprentice-says" hidden=live(absent)>
            <p aria-live="polite">{live(sentence)}</p>
            <LinkButton label=texts::PANEL href=live(|| "#/apprentice".to_owned()) />
        </div>
        <Notice message=live(warning) />
    }
}
