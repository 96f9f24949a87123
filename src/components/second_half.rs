//! The bundle comes in two halves. The first shows the game and takes a move. The second, fetched
//! as soon as the first is on screen, does all that follows from a move and draws all the rest.
//!
//! Whatever only [`second_half`] leads to is in the second half: see `scripts/split-play.sh`.

use leptos::prelude::*;
use quatre_web::{
    live,
    platform::bridge::{self, PageEvent},
};
use wasm_split_helpers::SplitLoaderError;

use super::{
    apprentice_says::TrapKey,
    around_board::AroundTheBoard,
    later::{Paint, Painter, Part},
    more_sheet::MoreSheet,
    notices::PageNotices,
    study_slot::StudySlot,
};
use crate::state::Session;

struct SecondHalf {
    start: fn(Session),
    paint: Paint,
}

#[cfg_attr(
    feature = "split",
    wasm_split_helpers::wasm_split(second_half, fallible)
)]
fn second_half() -> Result<SecondHalf, SplitLoaderError> {
    Ok(SecondHalf {
        start: Session::complete,
        paint,
    })
}

fn paint(part: Part) -> AnyView {
    match part {
        Part::AroundTheBoard => view! { <AroundTheBoard /> }.into_any(),
        Part::TrapKey => view! { <TrapKey /> }.into_any(),
        Part::MoreSheet(open) => view! { <MoreSheet open /> }.into_any(),
        Part::OtherViews(playing) => view! {
            {live(move || (!playing.get()).then(|| view! { <PageNotices /> }).into_any())}
            <StudySlot playing />
        }
        .into_any(),
    }
}

/// Fetches the second half, and joins it to `session` and to the page.
pub fn load(session: Session) {
    let (owner, painter) = (
        Owner::current().expect("the app is mounted"),
        Painter::default(),
    );
    provide_context(painter);
    leptos::task::spawn_local(async move {
        #[cfg(feature = "split")]
        let loaded = second_half().await;
        #[cfg(not(feature = "split"))]
        let loaded = second_half();
        match loaded {
            Ok(SecondHalf { start, paint }) => {
                owner.with(|| start(session));
                painter.0.set(Some(paint));
            }
            Err(_) => bridge::emit(&PageEvent::Panic),
        }
    });
}
