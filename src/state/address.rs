//! The page's address, as a [`Route`].

use quatre_page::route::{Preamble, Route, View};

use crate::{
    platform::{address_bar, page},
    prelude::*,
};

#[derive(Clone, Copy)]
struct Address {
    route: RwSignal<Route>,
    view: Memo<View>,
    start: Memo<Preamble>,
}

fn address() -> Address {
    lasting(|| {
        page::listen("hashchange", refresh);
        let route = RwSignal::new(read());
        let view = memo(move || route.read().view.clone());
        let start = memo(move || match &*view.read() {
            View::Analysis(page) => page.start,
            View::Review(page) => page.start,
            _ => Preamble::default(),
        });
        Address { route, view, start }
    })
}

fn read() -> Route {
    let Ok(route) = address_bar::address().parse();
    route
}

fn refresh() {
    let (signal, route) = (address().route, read());
    if *signal.read_untracked() != route {
        signal.set(route);
    }
}

/// The present address.
pub fn route() -> Route {
    address().route.get()
}

/// The view that the address names.
pub fn view() -> View {
    address().view.get()
}

/// Who began the game that the view is about, and where its known moves begin.
pub fn start() -> Preamble {
    address().start.get()
}

/// Goes to `view`. Back returns from it.
pub fn go(view: &View) {
    address_bar::set_hash(&view.to_string());
    refresh();
}

/// Shows `view` in place of the present one. Back skips it.
pub fn replace(view: View) {
    change(|route| route.view = view);
}

/// Changes the address in place.
pub fn change(change: impl FnOnce(&mut Route)) {
    // A link that was just followed has changed the bar, and the browser has yet to say so.
    let before = read();
    let mut route = before.clone();
    change(&mut route);
    if route != before {
        write(&route);
    }
}

fn write(route: &Route) {
    // The path alone would be read as another host if it began with two slashes.
    let address = address_bar::address();
    let page = address.split(['?', '#']).next().unwrap_or_default();
    address_bar::replace(&format!("{page}{route}"));
    refresh();
}

/// The whole address of `route` on this site, to give to someone else.
pub fn absolute(route: &Route) -> String {
    let origin = location().origin().unwrap_or_default();
    format!("{origin}{}{route}", address_bar::folder())
}
