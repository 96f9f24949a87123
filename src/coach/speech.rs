use quatre_engine::Player;

use super::words::sides::colour;
use crate::{prelude::*, ui::announcer::announce};

/// What the coach says to the player of `side` in an exercise. It is also read out.
#[component]
pub fn Speech(
    #[prop(into)] side: Signal<Player>,
    /// A title, and the detail under it.
    speech: Memo<(String, String)>,
    /// `good` or `bad`, once there is a verdict.
    tone: Signal<Option<&'static str>>,
) -> impl IntoView {
    effect(move || speech.with(|(title, detail)| announce(&format!("{title} {detail}"))));
    view! {
        <div class="speech" data-tone=tracked(move || tone.get().map(str::to_owned))>
            <p class="speech-title">
                <span
                    class="disc"
                    data-player=tracked(move || colour(side.get()).name().to_owned())
                ></span>
                {tracked(move || speech.get().0)}
            </p>
            <p>{tracked(move || speech.get().1)}</p>
        </div>
    }
}
