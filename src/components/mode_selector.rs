use leptos::prelude::*;
use quatre_club::Mode;
use quatre_web::{Live, ui::Choices};

use crate::i18n::settings;

#[component]
pub fn ModeSelector(chosen: Live<Mode>, on_choose: Callback<Mode>) -> impl IntoView {
    let options = &[Mode::Computer, Mode::TwoPlayers, Mode::Watch];
    let label: fn(Mode) -> String = |mode| settings::mode(mode).to_string();
    view! { <Choices name="mode" legend=settings::MODE options label chosen on_choose /> }
}
