use super::help_of;
use crate::{
    play::{pair, words::help},
    prelude::*,
    state::session::session,
};

/// Shows both players that the one at `place` has help, and how many rescues they have left.
#[component]
pub fn HelpBadge(place: usize) -> impl IntoView {
    let side = memo(move || pair::side_at(place));
    let help = memo(move || help_of(side.get()));
    let left = memo(move || {
        let (given, used) = (
            help.get().rescues(),
            session().round(|round| round.rescues_of(side.get())),
        );
        (given > 0).then_some(given.saturating_sub(used))
    });
    view! {
        <span class="help-badge icon-buoy">
            <span class="visually-hidden">{help::HAS_HELP.tracked()} " "</span>
            {tracked(move || left.get().map(|left| left.to_string()).unwrap_or_default())}
            <span class="visually-hidden">
                " " {tracked(move || left.get().map(help::rescues_left).unwrap_or_default())}
            </span>
        </span>
    }
}
