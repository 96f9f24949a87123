use quatre_club::{Series, game::Event};

use crate::{
    play::{
        pair,
        words::{help as words, play::seat_name},
    },
    prelude::*,
    state::{journal, people::everyone, session::session},
    ui::{Button, Emblem, announcer::announce},
};

/// After two wins running, offers the pair to even out their help.
#[component]
pub fn HelpOffer() -> impl IntoView {
    let session = session();
    let offer = memo(move || {
        let series = session.setup.read().series.clone();
        let offer = journal::with(|journal| everyone(|people| series.help_offer(journal, people)))?;
        let is_due = offer.after == session.moment.read().0 && session.rules.get().is_classic();
        is_due.then_some((offer, offer.help > series.help[offer.player]))
    });
    let accepted = RwSignal::new(None);
    let shown = move || {
        let (offer, is_more) = accepted.get().or(offer.get())?;
        let side = pair::side_at(offer.player);
        let name = session.round(|round| seat_name(round, side));
        let (label, outcome) = (
            words::offer(&name, is_more),
            words::accepted(&name, offer.help),
        );
        let body = if accepted.read().is_some() {
            view! { <p>{outcome}</p> }.into_any()
        } else {
            let accept = move |()| {
                accepted.set(Some((offer, is_more)));
                untrack(|| amend(|series| series.help[offer.player] = offer.help));
                announce(&outcome);
            };
            let label = tracked(move || label.clone());
            view! { <Button class="icon-buoy" label on_press=Callback::new(accept) /> }.into_any()
        };
        let emblem = pair::emblem(side).map(|number| view! { <Emblem number /> });
        Some(view! { <div class="help-offer">{emblem} {body}</div> })
    };
    tracked(move || shown().into_any())
}

/// Changes the terms of the series that the next game joins.
fn amend(change: impl FnOnce(&mut Series)) {
    let former = session().setup.read().series.clone();
    let mut series = former.clone();
    change(&mut series);
    let amendment = journal::with(|journal| series.amendment(&former, journal));
    journal::record(former.opening_fact());
    amendment.into_iter().for_each(journal::record);
    session().send(Event::Series(series));
}
