use leptos::prelude::*;

use crate::{coach::PasteForm, i18n::history};

/// Opens a pasted game or position.
#[component]
pub fn OpenCard() -> impl IntoView {
    view! {
        <section class="card">
            <h3>{history::OPEN_HEADING.live()}</h3>
            <PasteForm />
        </section>
    }
}
