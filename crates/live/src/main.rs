//! The bundle that loads for live play. It runs a room, tells the play screen what to put on the
//! board, and draws the room's controls in a slot of that screen.

mod desk;
mod i18n;
mod shown;
mod socket;
mod views;
mod visit;

use leptos::prelude::*;
use quatre_web::platform::{bridge, page, room::RoomRequest};
use wasm_bindgen::JsCast;

fn main() {
    page::report_panics();
    // The play screen is drawn anew at each visit to it, so the controls live in an element that moves.
    let controls = document()
        .create_element("div")
        .expect("div is a valid name");
    controls.set_class_name("room");
    leptos::mount::mount_to(controls.clone().unchecked_into(), views::Room).forget();
    bridge::listen_to(move |request| {
        if let RoomRequest::Host | RoomRequest::Enter(_) | RoomRequest::Draw = request
            && let Some(slot) = document()
                .get_element_by_id("live")
                .filter(|slot| !slot.has_child_nodes())
        {
            _ = slot.append_child(&controls);
        }
    });
}
