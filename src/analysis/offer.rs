use quatre_club::route::{AnalysisPage, Start};
use quatre_engine::Game;

use super::{
    desk::{Desk, analyse},
    words::board as words,
};
use crate::{
    people::{self, current},
    prelude::*,
    ui::{Button, sheet_closer},
};

/// The person's game in progress, or else their last game, and whether it is the first.
fn own_game() -> Option<(AnalysisPage, bool)> {
    let page = |game: Game, given, side| AnalysisPage {
        start: Start::after(given),
        side,
        ..AnalysisPage::of(game)
    };
    let mut rounds = people::unfinished_of(current(|person| person.id()))
        .into_iter()
        .map(|saved| saved.round);
    // A game against a distant friend gets no help.
    let in_progress = rounds.find(|round| round.seats.allow_hints());
    let in_progress = in_progress.map(|round| {
        (
            page(round.game(), round.began, round.seats.own_side()),
            true,
        )
    });
    in_progress.or_else(|| {
        let last = current(|person| {
            person
                .entries()
                .rev()
                .find_map(|entry| entry.game())
                .cloned()
        })?;
        Some((page(last.moves, last.began, last.seats.own_side()), false))
    })
}

/// Opens the person's own game, unless it is on the board already.
#[component]
pub fn Offer(desk: Desk) -> impl IntoView {
    let close = sheet_closer();
    let offer = memo(move || {
        own_game().filter(|(own, _)| {
            desk.page
                .read()
                .lines
                .line_through(own.lines.main())
                .is_none()
        })
    });
    let button = move |(page, is_in_progress): (AnalysisPage, bool)| {
        let open = move |()| {
            close.run(());
            analyse(page.clone());
        };
        let label = if is_in_progress {
            words::GAME_IN_PROGRESS
        } else {
            words::LAST_GAME
        };
        view! {
            <div class="offer">
                <Button label on_press=Callback::new(open) />
                {is_in_progress
                    .then(|| view! { <p class="aside">{words::WILL_BE_ASSISTED.tracked()}</p> })}
            </div>
        }
    };
    tracked(move || offer.get().map(button).into_any())
}
