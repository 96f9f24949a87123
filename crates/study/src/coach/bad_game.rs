use leptos::prelude::*;
use quatre_engine::NotationError;
use quatre_web::ui::{
    i18n::{Text, common},
    live::live,
};

/// Stands in for a view whose address holds an impossible game.
#[component]
pub fn BadGame(heading: Text, error: NotationError) -> impl IntoView {
    view! {
        <div class="sheet">
            <h2>{heading.live()}</h2>
            <p class="card" role="alert">
                {live(move || common::notation_error(error))}
            </p>
        </div>
    }
}
