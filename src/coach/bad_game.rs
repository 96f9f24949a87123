use quatre_engine::rules::BadNotation;

use crate::{
    i18n::{Text, rules},
    prelude::*,
};

/// Stands in for a view whose address holds an impossible game.
#[component]
pub fn BadGame(heading: Text, error: BadNotation) -> impl IntoView {
    view! {
        <div class="sheet">
            <h2>{heading.tracked()}</h2>
            <p class="card" role="alert">
                {tracked(move || rules::bad_notation(error))}
            </p>
        </div>
    }
}
