//! The address. Views live after the `#`, so Back and reload work on any static host.

use leptos::prelude::*;
use quatre_engine::{Game, Player};
use wasm_bindgen::JsValue;
use web_sys::Url;

use crate::{host, players::Versus};

const CHANGED: &str = "quatre:route";

/// The first part of the path after `#/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    /// `#/`, and any path that names no other section.
    Play,
    /// `#/help`
    Help,
    /// `#/history`
    History,
    /// `#/review/<moves>/<side>`
    Review,
    /// `#/puzzles`
    Puzzles,
    /// `#/apprentice`
    Apprentice,
}

/// The section on show. Reactive.
pub fn section() -> Section {
    match segment(0).as_str() {
        "help" => Section::Help,
        "history" => Section::History,
        "review" => Section::Review,
        "puzzles" => Section::Puzzles,
        "apprentice" => Section::Apprentice,
        _ => Section::Play,
    }
}

/// One part of the path after `#/`, or an empty string. Reactive.
pub fn segment(index: usize) -> String {
    thread_local! {
        static ADDRESS: ArcTrigger = host::trigger_on(&["hashchange", CHANGED]);
    }
    ADDRESS.with(Track::track);
    let hash = location().hash().unwrap_or_default();
    hash.split('/')
        .nth(index + 1)
        .unwrap_or_default()
        .to_owned()
}

/// Goes to `href`, such as `#/help`. Back returns from it.
pub fn go(href: &str) {
    _ = location().set_hash(href);
    host::broadcast(CHANGED, "");
}

/// Goes to `href` in place of the current address.
pub fn replace(href: &str) {
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(href));
    }
    host::broadcast(CHANGED, "");
}

/// The review of `game`, from the point of view of `side` if the player had one.
pub fn review_href(game: &Game, side: Option<Player>) -> String {
    format!(
        "#/review/{}/{}",
        moves_segment(game),
        side.map_or("both", Player::name)
    )
}

/// The play screen, going on from `game` with the player to move.
pub fn play_href(game: &Game, versus: Versus) -> String {
    format!("#/play/{}/{}", moves_segment(game), versus.name())
}

fn moves_segment(game: &Game) -> String {
    if game.ply() == 0 {
        "-".to_owned()
    } else {
        game.to_string()
    }
}

fn address() -> Option<Url> {
    Url::new(&location().href().ok()?).ok()
}

/// The value of the parameter `name` after the `?`.
pub fn parameter(name: &str) -> Option<String> {
    address()?.search_params().get(name)
}

/// Takes the parameter `name` out of the address.
pub fn remove_parameter(name: &str) {
    if let Some(address) = address().filter(|address| address.search_params().has(name)) {
        address.search_params().delete(name);
        replace(&address.href());
    }
}

/// The folder that this copy of the site is served from, such as `/games/quatre/`.
pub fn folder() -> String {
    let mut path = location().pathname().unwrap_or_default();
    while path.pop().is_some_and(|last| last != '/') {}
    path + "/"
}
