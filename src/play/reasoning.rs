use super::words::play;
use crate::{
    prelude::*,
    state::session::{Activity, session},
};

/// Why the computer made its last move, for `?debug`.
#[component]
pub fn Reasoning() -> impl IntoView {
    let text = || match session().activity() {
        Activity::Moved(decision) => play::reasoning(&decision.reasoning),
        _ => String::new(),
    };
    view! { <p class="debug">{tracked(text)}</p> }
}
