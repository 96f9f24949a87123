//! Four in a row in the browser: one Leptos app, with a folder for each feature.
//!
//! Imports run one way, as `docs/architecture.md` describes and `make lint` checks.

mod analysis;
mod app;
mod apprentice;
mod chunks;
mod coach;
mod frame;
mod friend;
mod help;
mod history;
mod i18n;
mod learn;
mod people;
mod platform;
mod play;
mod reactive;
mod review;
mod state;
mod ui;

/// What nearly every module needs: Leptos, the way this app uses it, and texts in two languages.
mod prelude {
    pub use leptos::prelude::*;

    pub(crate) use crate::i18n::tr;
    pub use crate::reactive::{
        Tracked, When, effect, flag, lasting, memo, memo_from_last, tracked,
    };
}

fn main() {
    platform::page::report_panics();
    leptos::mount::mount_to_body(app::App);
    platform::placeholder::remove();
}
