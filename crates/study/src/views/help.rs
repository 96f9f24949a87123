use leptos::prelude::*;

use crate::i18n::help;

#[component]
pub fn Help() -> impl IntoView {
    view! { <h2>{help::HEADING.live()}</h2> }
}
