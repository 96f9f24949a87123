use quatre_club::Mode;

use super::words::settings;
use crate::{prelude::*, ui::Choices};

#[component]
pub fn ModeSelector(chosen: Tracked<Mode>, on_choose: Callback<Mode>) -> impl IntoView {
    let options = &[Mode::Computer, Mode::TwoPlayers, Mode::Watch];
    let label: fn(Mode) -> String = |mode| settings::mode(mode).to_string();
    view! { <Choices name="mode" legend=settings::MODE options label chosen on_choose /> }
}
