use leptos::prelude::*;
use quatre_club::game::Event;
use quatre_web::{
    live,
    platform::{address, bridge, room::RoomRequest, storage::settings},
    ui::{
        Board, Scene,
        announcer::announce,
        live::flag,
        shortcuts::{Shortcut, on_shortcut},
    },
};

use super::{
    apprentice_says::{ApprenticeSays, TrapKey},
    controls::{Controls, Redo, SendMove},
    ending::Ending,
    notices::{GameNotices, PageNotices},
    players_sheet::PlayersSheet,
    score_panel::ScorePanel,
    seat_bar::SeatBar,
    status_line::StatusLine,
    training_wheels::TrainingWheels,
    watch_controls::WatchControls,
};
use crate::{
    i18n::{play, spoken},
    state::session,
};

#[component]
pub fn PlayScreen() -> impl IntoView {
    let session = session();
    untrack(|| announce(&spoken::arrival(&session.situation(), settings().shortcuts)));
    on_shortcut(move |shortcut| {
        match shortcut {
            Shortcut::Column(column) => session.press(column),
            // A room's controls have shortcuts of their own.
            Shortcut::Letter(_) if untrack(|| session.is_in_room()) => return false,
            Shortcut::Letter('n') => session.new_game(),
            Shortcut::Letter('u') => session.send(Event::Undo),
            Shortcut::Letter('r') => session.send(Event::Redo),
            Shortcut::Letter(_) => return false,
        }
        true
    });
    // Two computers do not play on for nobody.
    on_cleanup(move || session.send(Event::Run(false)));

    let scene = Memo::new(move |_| {
        let scene = Scene {
            marks: session.marks.get(),
            ..Scene::of(&session.game.read())
        };
        if session.shows_threats() {
            scene.with_threats()
        } else {
            scene
        }
    });
    let preview = Memo::new(move |_| session.turn.get().filter(|_| session.is_persons_turn()));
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
        <div class="play">
            <SeatBar />
            <div class="board-side" data-refused=flag(move || session.refusal.read().is_some())>
                <StatusLine />
                <TrapKey />
                <Board
                    scene
                    preview
                    armed=session.armed
                    on_press=Callback::new(move |column| session.press(column))
                />
            </div>
            <div class="beside">
                {live(controls)}
                <div id="live"></div></div>
                {live(move || is_watched.get().then(|| view! { <WatchControls /> }).into_any())}
                {live(move || is_over.get().then(|| view! { <Ending /> }).into_any())}
                <Redo />
                <GameNotices />
                <ApprenticeSays />
                <PageNotices />
                <p class="aside goal" hidden=live(move || goal.get().is_none())>
                    {live(move || goal.get().map(play::series_goal).unwrap_or_default())}
                </p>
                <p class="debug" hidden=!debug>
                    {live(reasoning)}
                </p>
            </div>
            <ScorePanel />
            <PlayersSheet />
            <TrainingWheels />
        </div>
    }
}
