use quatre_club::{Opponent, game::Event, route::LearnPage};
use quatre_engine::Outcome;

use super::{session::session, words::ladder as words};
use crate::{
    prelude::*,
    ui::{Button, LinkButton},
};

/// After a game against the computer: a win invites the next rung, and a loss leads to Learn.
#[component]
pub fn WayUp() -> impl IntoView {
    let session = session();
    let result = memo(move || {
        let (opponent, side) = session.seats.read().against()?;
        let Outcome::Win(winner) = session.outcome.get()? else {
            return None;
        };
        session
            .round(|round| round.counts())
            .then_some((opponent, winner == side))
    });
    // The rematch may already lead higher.
    let is_promoted =
        memo(move || session.ask(|state| state.next_opponent() > state.setup().opponent));
    tracked(move || match result.get() {
        Some((Opponent::Rung(rung), true)) if !is_promoted.get() => {
            let invitation = rung.above().map(|next| {
                let label = tracked(move || words::take_on(Opponent::Rung(next)));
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
                href=tracked(|| LearnPage::Home.href())
            />
        }
        .into_any(),
        _ => ().into_any(),
    })
}
