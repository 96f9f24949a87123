use quatre_club::Opponent;

use super::{
    chunks,
    controls::{Controls, Redo, SendMove},
    ending::Ending,
    notices::GameNotices,
    words::play,
};
use crate::{
    frame::PageNotices,
    i18n::rules,
    platform::chunk::Chunk,
    prelude::*,
    state::{
        address,
        figures::figures,
        room,
        session::{Activity, session},
    },
    ui::{Draw, Eventually, Lazy},
};

/// The controls, and all that is said beside the board or under it.
#[component]
pub fn SidePanel(room_controls: Chunk<Draw>) -> impl IntoView {
    let session = session();
    // Until a room has answered, the usual controls are the way out of it.
    let has_room_controls =
        memo_from_last(|had| room::news().is_some() || (had == Some(&true) && room::is_wanted()));
    let goal = memo(|| figures().series_goal());
    let how_to_play = move || rules::how_to_play(session.rules.get());
    let debug = untrack(address::route).debug;
    let reasoning = move || match debug.then(|| session.activity()) {
        Some(Activity::Moved(decision)) => play::reasoning(&decision.reasoning),
        _ => String::new(),
    };
    view! {
        <div class="beside">
            <When is=tracked(move || !has_room_controls.get())>
                <Controls />
                <SendMove />
            </When>
            <When is=tracked(room::is_wanted)>
                <Lazy chunk=room_controls />
            </When>
            <When is=tracked(move || session.seats.read().is_watched())>
                <Lazy chunk=chunks::WATCH_CONTROLS />
            </When>
            <When is=tracked(move || session.outcome.get().is_some() && !session.is_in_room())>
                <Ending />
            </When>
            <Redo />
            <p class="aside goal" hidden=tracked(move || how_to_play().is_empty())>
                {tracked(how_to_play)}
            </p>
            <GameNotices />
            <When is=tracked(move || session.seats.read().involve(Opponent::Apprentice))>
                <Lazy chunk=chunks::APPRENTICE_SAYS />
            </When>
            <PageNotices />
            <p class="aside goal" hidden=tracked(move || goal.get().is_none())>
                {tracked(move || goal.get().map(play::series_goal).unwrap_or_default())}
            </p>
            <When is=tracked(move || session.seats.read().against().is_some())>
                <Eventually chunk=chunks::DAILY_LINK />
            </When>
            <p class="debug" hidden=!debug>
                {tracked(reasoning)}
            </p>
        </div>
    }
}
