//! Keeps the focus in the page. When a view opens it goes to that view's heading, and when the
//! focused control disappears it goes to the board or the heading, instead of back to the top.

use super::words;
use crate::{platform::focus, prelude::*, state::address, ui::announcer::announce};

const BOARD: &str = ".column[tabindex='0']";
/// If the view could not be loaded, the button that tries again stands for its heading.
const HEADING: &str = "#view h2, #view > .notice button";

pub fn focus_board() {
    focus::move_to(BOARD, true);
}

pub fn keep_focus() {
    let mut section = untrack(address::view).section();
    let mut is_arriving = false;
    focus::after_redraws(move |is_focus_lost| {
        let view = untrack(address::view);
        if std::mem::replace(&mut section, view.section()) != section {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            is_arriving = true;
        }
        if is_arriving {
            is_arriving = !focus::move_to(if view.is_play() { BOARD } else { HEADING }, false);
        } else if is_focus_lost && !focus::move_to(BOARD, true) {
            focus::move_to(HEADING, true);
        }
    });
    announce_views();
}

/// A screen reader does not always name what takes the focus in a view that has just been drawn.
fn announce_views() {
    let name = memo(|| words::view_name(&address::view()));
    let mut is_first_view = true;
    effect(move || {
        if let (Some(name), false) = (name.get(), std::mem::take(&mut is_first_view)) {
            announce(untrack(|| name.get()));
        }
    });
}
