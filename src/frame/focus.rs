//! Keeps the focus in the page. When a view opens it goes to that view's heading, and when the
//! focused control disappears it goes to the board, its card or the heading.

use gloo_timers::future::TimeoutFuture;
use quatre_page::route::View;

use super::words;
use crate::{
    platform::{focus, job::Job},
    prelude::*,
    state::address,
    ui::announcer::{announce, repeat_announcement},
};

const BOARD: &str = ".column[tabindex='0']";
/// If the view could not be loaded, the button that tries again stands for its heading.
const HEADING: &str = "#view h2, #view > .notice button";

/// The link by which a view was left, when Back returns to it.
const OPENED: &str = "#view [data-opened]";

/// When a view takes the focused control away with it, Orca stays silent about a focus placed sooner.
const READER_CATCHES_UP_MS: u32 = 400;

pub fn focus_board() {
    focus::move_to(BOARD, true);
}

/// A view, and how far down it was scrolled.
#[derive(Clone, Copy, Default)]
struct KeptPlace(StoredValue<Option<(View, f64)>>);

/// Makes the present address open where it is scrolled to now, rather than at the top.
pub fn keep_place() {
    let place = (untrack(address::view), window().scroll_y().unwrap_or(0.0));
    lasting(KeptPlace::default).0.set_value(Some(place));
}

pub fn keep_focus() {
    let mut shown = untrack(address::view);
    let is_arriving = StoredValue::new(false);
    let pause = StoredValue::new(None::<Job>);
    let place = move |is_focus_lost: bool| {
        if is_arriving.get_value() {
            let target = if untrack(address::view).is_play() {
                BOARD
            } else {
                HEADING
            };
            // On a slow device the player can reach a control before the frame that follows its drawing.
            let is_placed = (!is_focus_lost && focus::is_on("#view *"))
                || focus::move_to(OPENED, false)
                || focus::move_to(target, false);
            is_arriving.set_value(!is_placed);
        } else if is_focus_lost && !focus::move_to(BOARD, true) && !focus::move_nearby() {
            focus::move_to(HEADING, true);
        }
    };
    let place_after_pause = async move || {
        TimeoutFuture::new(READER_CATCHES_UP_MS).await;
        pause.set_value(None);
        if document().active_element() == document().body().map(Into::into) {
            place(true);
            // Naming the focus cuts short whatever the view had begun to say.
            repeat_announcement();
        } else {
            is_arriving.set_value(false);
        }
    };
    focus::after_redraws(move |is_focus_lost| {
        let former = std::mem::replace(&mut shown, untrack(address::view));
        if former.section() != shown.section() {
            let kept = lasting(KeptPlace::default).0.get_value();
            let kept = kept.filter(|(view, _)| *view == shown);
            window().scroll_to_with_x_and_y(0.0, kept.map_or(0.0, |(_, top)| top));
            // Orca would follow the caret into a view that is still empty, and then not read its heading.
            focus::move_caret_out_of("main");
            is_arriving.set_value(true);
        }
        if is_focus_lost && former != shown {
            pause.set_value(Some(Job::spawn(async move { place_after_pause().await })));
        } else if pause.read_value().is_none() {
            place(is_focus_lost);
        }
    });
    announce_views();
}

/// Names each view as it opens, since its heading may be long in coming.
fn announce_views() {
    let name = memo(|| words::view_name(&address::view()));
    let mut is_first_view = true;
    effect(move || {
        if let (Some(name), false) = (name.get(), std::mem::take(&mut is_first_view)) {
            announce(untrack(|| name.get()));
        }
    });
}
