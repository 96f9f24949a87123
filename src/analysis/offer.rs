use quatre_club::{journal::Played, people::Person};
use quatre_engine::Player;
use quatre_engine::rules::AnyGame;
use quatre_page::route::{AnalysisPage, Preamble};

use super::{
    state::{AnalysisState, analyse},
    words::board as words,
};
use crate::{
    prelude::*,
    state::{
        journal,
        people::{self, current, everyone},
    },
    ui::{Button, sheet_closer},
};

/// The analysis of the person's game in progress, or else of their last game, and whether it is the first.
fn own_game() -> Option<(AnalysisPage, bool)> {
    let page = |game: AnyGame, given, side| AnalysisPage {
        start: Preamble::after(given),
        side,
        ..AnalysisPage::of(game)
    };
    let mut rounds = people::unfinished_of(Some(current(Person::id)))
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
        // A game of guests is anyone's.
        let is_own = |game: &&Played| {
            let seated =
                everyone(|people| Player::BOTH.map(|side| people.at(game, side).map(Person::id)));
            seated == [None, None] || seated.contains(&Some(current(Person::id)))
        };
        let last = journal::with(|journal| journal.games().rfind(is_own).cloned())?;
        Some((page(last.moves, last.began, last.seats.own_side()), false))
    })
}

/// Opens the person's own game, unless it is on the board already.
#[component]
pub fn Offer(analysis: AnalysisState) -> impl IntoView {
    let close = sheet_closer();
    let is_on_board = move |own: &AnalysisPage| {
        analysis
            .page
            .read()
            .lines
            .line_through(own.lines.main())
            .is_some()
    };
    let offer = memo(move || own_game().filter(|(page, _)| !is_on_board(page)));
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
