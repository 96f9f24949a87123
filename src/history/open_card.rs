use super::words::games as history;
use crate::{analysis::PasteForm, prelude::*};

/// Opens a pasted game or position.
#[component]
pub fn OpenCard() -> impl IntoView {
    view! {
        <section class="card">
            <h3>{history::OPEN_HEADING.tracked()}</h3>
            <PasteForm />
        </section>
    }
}
