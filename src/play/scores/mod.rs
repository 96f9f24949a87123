//! The one score, under the board.

mod by_colour;
mod duel;
mod reset;

use self::by_colour::ByColour;
pub use self::{
    duel::{Duel, Stars},
    reset::ResetScores,
};
use super::{chunks, words::scores};
use crate::{
    prelude::*,
    state::{journal, session::session},
    ui::Eventually,
};

/// Whether the two players have a score of their own. A view that asks follows the answer.
pub fn is_duel() -> bool {
    session().round(|round| round.series.is_some() || round.seats.is_watched())
}

/// The two players' own score, with the device's tally by colour folded away, or else that tally.
#[component]
pub fn ScorePanel() -> impl IntoView {
    let is_duel = memo(is_duel);
    let score = move || match is_duel.get() {
        false => view! { <ByColour /> }.into_any(),
        true => view! {
            <Eventually chunk=chunks::DUEL />
            <details>
                <summary>{scores::BY_COLOUR.tracked()}</summary>
                <p>{scores::OF_THE_DEVICE.tracked()}</p>
                <ByColour />
                <Eventually chunk=chunks::RESET_SCORES />
            </details>
        }
        .into_any(),
    };
    view! {
        <section class="scores" data-loaded=flag(journal::is_loaded)>
            <h2 class="visually-hidden">{scores::HEADING.tracked()}</h2>
            {tracked(score)}
        </section>
    }
}
