use quatre_engine::{Outcome, Player};
use quatre_messages::other_rules::{Purpose, SurveyOf};
use quatre_page::route::{OtherPage, View};
use quatre_rules::search::first_blunder;

use super::words;
use crate::{
    coach::{Coach, CoachDown, Speech, awaited, is_live, note_help, words::hints},
    prelude::*,
    state::{address, reviewed, solver::consult},
    ui::{AnyBoard, LinkButton, Marker},
};

/// The first move that lost by force, beside a better one.
#[component]
pub fn Review(page: OtherPage) -> impl IntoView {
    let (coach, game) = (Coach::provide(), StoredValue::new(page.game.clone()));
    if page.game.outcome().is_none() && is_live(&page.game, &page.game) {
        return view! {
            <p class="card" role="alert">
                {hints::LIVE_GAME.tracked()}
            </p>
        }
        .into_any();
    }
    note_help(page.game.position());
    let side = match page.game.outcome() {
        Some(Outcome::Win(winner)) => winner.opponent(),
        _ => page.side.unwrap_or(page.game.turn().opponent()),
    };
    let found = RwSignal::new(None);
    coach.work(move || async move {
        let (game, mut surveys) = (game.get_value(), Vec::new());
        for ply in (0..game.ply())
            .rev()
            .filter(|&ply| Player::at_ply(ply) == side)
        {
            surveys.push((
                ply,
                consult(&SurveyOf {
                    game: game.prefix(ply),
                    purpose: Purpose::Review,
                })
                .await?,
            ));
        }
        found.set(Some(first_blunder(&game, &surveys)));
        Ok(())
    });
    let blunder = move || found.get().flatten();
    let shown = memo(move || {
        game.read_value()
            .prefix(blunder().map_or(usize::MAX, |blunder| blunder.ply))
    });
    let marks = move || {
        blunder()
            .map(|blunder| {
                vec![
                    (Marker::Danger, game.read_value().moves()[blunder.ply]),
                    (Marker::Target, blunder.better.0),
                ]
            })
            .unwrap_or_default()
    };
    let speech = memo(move || match found.get() {
        None => (words::REVIEW.to_string(), awaited()),
        Some(None) => (words::REVIEW.to_string(), words::no_blunder(side)),
        Some(Some(blunder)) => words::blunder(&game.read_value(), blunder),
    });
    let seats = reviewed::seats_of(&page.game);
    let players = move || seats.as_ref().map(words::who_played).unwrap_or_default();
    let (rules, page) = (page.game.rules(), StoredValue::new(page));
    let analysis = move || View::Other(page.get_value().at(shown.get()));
    view! {
        <h2 class="visually-hidden">{words::REVIEW.tracked()}</h2>
        <div class="stage coached other-rules" data-complete=flag(move || found.read().is_some())>
            <div class="board-side">
                <AnyBoard
                    rules
                    game=shown
                    preview=Signal::stored(None)
                    marks=Signal::derive(marks)
                    on_move=Callback::new(move |_| address::go(&untrack(analysis)))
                />
            </div>
            <Speech side speech tone=Signal::stored(None) />
            <p class="aside">{tracked(players)}</p>
            <CoachDown coach />
            <div class="actions">
                <LinkButton
                    class="primary"
                    label=words::TRY_FROM_HERE
                    href=tracked(move || analysis().to_string())
                />
            </div>
        </div>
    }
    .into_any()
}
