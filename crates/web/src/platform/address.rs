//! The browser's address bar, as a [`Route`].

use leptos::prelude::*;
use quatre_club::route::{Route, View};

use super::bridge::{Cached, PageEvent, bridge, emit};

/// The present address. A view or effect that asks follows it.
pub fn route() -> Route {
    thread_local! {
        static ROUTE: Cached<Route> = const { Cached::empty() };
    }
    ROUTE.with(|cached| cached.get(&PageEvent::Address, read))
}

/// The view that the address names. A view or effect that asks follows it.
pub fn view() -> View {
    route().view
}

fn read() -> Route {
    let Ok(route) = bridge().address().parse();
    route
}

/// Goes to `view`. Back returns from it.
pub fn go(view: &View) {
    bridge().set_hash(&view.to_string());
    emit(&PageEvent::Address);
}

/// Shows `view` in place of the present one. Back skips it.
pub fn replace(view: View) {
    change(|route| route.view = view);
}

/// Changes the address in place.
pub fn change(change: impl FnOnce(&mut Route)) {
    let before = read();
    let mut route = before.clone();
    change(&mut route);
    if route != before {
        write(&route);
    }
}

fn write(route: &Route) {
    let address = format!("{}{route}", location().pathname().unwrap_or_default());
    bridge().replace_address(&address);
    emit(&PageEvent::Address);
}

/// The whole address of `route` on this site, to give to someone else.
pub fn absolute(route: &Route) -> String {
    let mut path = location().pathname().unwrap_or_default();
    while path.pop().is_some_and(|last| last != '/') {}
    format!("{}{path}/{route}", location().origin().unwrap_or_default())
}
