use quatre_engine::NotationError;

use crate::{
    i18n::{Text, common},
    prelude::*,
};

/// Stands in for a view whose address holds an impossible game.
#[component]
pub fn BadGame(heading: Text, error: NotationError) -> impl IntoView {
    view! {
        <div class="sheet">
            <h2>{heading.tracked()}</h2>
            <p class="card" role="alert">
                {tracked(move || common::notation_error(error))}
            </p>
        </div>
    }
}
