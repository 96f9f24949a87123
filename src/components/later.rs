use leptos::prelude::*;
use quatre_web::live;

/// The parts of the page that come with the bundle's second half.
#[derive(Clone, Copy)]
pub enum Part {
    /// All of the play screen but the seats and the board.
    AroundTheBoard,
    /// The key to the Apprentice's marks, above the board.
    TrapKey,
    /// The sheet that the navigation's last button opens.
    MoreSheet(RwSignal<bool>),
    /// The place of the other views, which is hidden while this says that the play screen is on show.
    OtherViews(Memo<bool>),
}

/// Draws a part.
pub type Paint = fn(Part) -> AnyView;

/// Holds the way to draw a part, once the second half has come.
#[derive(Clone, Copy, Default)]
pub struct Painter(pub RwSignal<Option<Paint>>);

/// The place of `part`, which is empty until the second half has come.
#[component]
pub fn Later(part: Part) -> impl IntoView {
    let Painter(painter) = expect_context();
    live(move || {
        painter
            .get()
            .map_or_else(|| ().into_any(), |paint| untrack(|| paint(part)))
    })
}
