//! The bundle that loads on demand: every view but the play screen.

mod bout;
mod calendar;
mod coach;
mod files;
mod i18n;
mod views;

use leptos::prelude::*;
use wasm_bindgen::JsCast;

fn main() {
    quatre_web::platform::page::report_panics();
    let slot = document()
        .get_element_by_id("study")
        .expect("the play bundle draws the slot");
    leptos::mount::mount_to(slot.unchecked_into(), views::Study).forget();
}
