use leptos::prelude::*;
use quatre_web::{
    live,
    platform::{address, bridge, room::RoomRequest},
    ui::announcer::announce,
};

use super::{
    apprentice_says::ApprenticeSays,
    controls::{Controls, Redo, SendMove},
    ending::Ending,
    notices::{GameNotices, PageNotices},
    players_sheet::PlayersSheet,
    score_panel::ScorePanel,
    training_wheels::TrainingWheels,
    watch_controls::WatchControls,
};
use crate::{
    i18n::{play, spoken},
    state::session,
};

/// All of the play screen but the seats and the board.
#[component]
pub fn AroundTheBoard() -> impl IntoView {
    let session = session();
    untrack(|| announce(&spoken::arrival(&session.situation())));
    let is_over = Memo::new(move |_| session.outcome.get().is_some() && !session.is_in_room());
    let is_watched = Memo::new(move |_| session.seats.read().is_watched());
    let goal = Memo::new(move |_| session.series_goal());
    let is_in_room = Memo::new(move |_| session.is_in_room());
    // A room draws its own controls in `#live`.
    let controls = move || match is_in_room.get() {
        true => ().into_any(),
        false => view! {
            <Controls />
            <SendMove />
        }
        .into_any(),
    };
    Effect::new(|| bridge::send(&RoomRequest::Draw));
    let debug = untrack(address::route).debug;
    let reasoning = move || {
        let decision = debug.then(|| session.decision.get()).flatten();
        decision
            .map(|decision| play::reasoning(&decision.reasoning))
            .unwrap_or_default()
    };
    view! {
        <div class="beside">
            {live(controls)} <div id="live"></div>
            {live(move || is_watched.get().then(|| view! { <WatchControls /> }).into_any())}
            {live(move || is_over.get().then(|| view! { <Ending /> }).into_any())} <Redo />
            <GameNotices /> <ApprenticeSays /> <PageNotices />
            <p class="aside goal" hidden=live(move || goal.get().is_none())>
                {live(move || goal.get().map(play::series_goal).unwrap_or_default())}
            </p> <p class="debug" hidden=!debug>
                {live(reasoning)}
            </p>
        </div>
        <ScorePanel />
        <PlayersSheet />
        <TrainingWheels />
    }
}
