//! The bundle that loads first: the page's frame and the play screen.

mod components;
mod i18n;
mod opponents;
mod state;

use leptos::prelude::*;

fn main() {
    quatre_web::platform::page::report_panics();
    if let Some(placeholder) = document().get_element_by_id("placeholder") {
        placeholder.remove();
    }
    mount_to_body(components::App);
}
