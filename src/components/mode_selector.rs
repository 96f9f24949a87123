use leptos::prelude::*;
use quatre_web::{Live, components::Choices};

use crate::{game::Mode, i18n::settings};

#[component]
pub fn ModeSelector(chosen: Live<Mode>, on_choose: Callback<Mode>) -> impl IntoView {
    let options = &[Mode::Computer, Mode::TwoPlayers, Mode::Watch];
    view! { <Choices name="mode" legend=settings::MODE options label=settings::mode chosen on_choose /> }
}
