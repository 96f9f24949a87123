use leptos::prelude::*;
use quatre_club::{Opponent, game::Event, route::LearnPage};
use quatre_engine::Outcome;
use quatre_web::{
    live,
    ui::{Button, LinkButton},
};

use crate::{i18n::ladder as words, state::session};

/// After a game against the computer: a win invites the next rung, and a loss leads to Learn.
#[component]
pub fn WayUp() -> impl IntoView {
    let session = session();
    let result = Memo::new(move |_| {
        let (opponent, side) = session.seats.read().against()?;
        let Outcome::Win(winner) = session.outcome.get()? else {
            return None;
        };
        session
            .round(|round| round.counts)
            .then_some((opponent, winner == side))
    });
    // The rematch may already lead higher.
    let is_promoted =
        Memo::new(move |_| session.is(|state| state.next_opponent() > state.setup().opponent));
    live(move || match result.get() {
        Some((Opponent::Rung(rung), true)) if !is_promoted.get() => {
            let invitation = rung.above().map(|next| {
                let label = live(move || words::take_on(Opponent::Rung(next)));
                view! {
                    <Button
                        class="quiet icon-next way-up"
                        label
                        on_press=session.sender(Event::Challenge(next))
                    />
                }
            });
            invitation.into_any()
        }
        Some((_, false)) => view! {
            <LinkButton
                class="quiet icon-learn way-up"
                label=words::HOW_TO_IMPROVE
                href=live(|| LearnPage::Home.href())
            />
        }
        .into_any(),
        _ => ().into_any(),
    })
}
