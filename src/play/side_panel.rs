use quatre_club::Opponent;

use super::{
    chunks,
    controls::{Controls, Redo},
    mode_selector::ModeSelector,
    notices::GameNotices,
    scores::is_duel,
};
use crate::{
    frame::PageNotices,
    i18n::rules,
    platform::chunk::Chunk,
    prelude::*,
    state::{address, room, seating, session::session},
    ui::{Draw, Eventually, Lazy, is_sheet_open},
};

/// The controls, and all that is said beside the board or under it.
#[component]
pub fn SidePanel(room_controls: Chunk<Draw>) -> impl IntoView {
    let session = session();
    // Until a room has answered, the usual controls are the way out of it.
    let has_room_controls =
        memo_from_last(|had| room::news().is_some() || (had == Some(&true) && room::is_wanted()));
    let how_to_play = move || rules::how_to_play(session.rules.get());
    let debug = untrack(address::route).debug;
    view! {
        <div class="beside">
            <When is=tracked(move || !has_room_controls.get())>
                <Controls />
                <Eventually
                    chunk=chunks::SEND_MOVE
                    when=tracked(move || session.seats.read().is_remote())
                />
            </When>
            <When is=tracked(room::is_wanted)>
                <Lazy chunk=room_controls />
            </When>
            <When is=tracked(move || session.seats.read().is_watched())>
                <Lazy chunk=chunks::WATCH_CONTROLS />
            </When>
            <Eventually
                chunk=chunks::ENDING
                when=tracked(move || session.outcome.get().is_some() && !session.is_in_room())
            />
            <Redo />
            <p class="aside goal" hidden=tracked(move || how_to_play().is_empty())>
                {tracked(how_to_play)}
            </p>
            <GameNotices />
            <When is=tracked(move || session.seats.read().involve(Opponent::Apprentice))>
                <Lazy chunk=chunks::APPRENTICE_SAYS />
            </When>
            <PageNotices />
            <When is=tracked(move || !session.is_in_room())>
                // The sheet of players has a selector of its own.
                <div
                    class="front-door"
                    aria-hidden=tracked(|| is_sheet_open().then(|| "true".to_owned()))
                >
                    <ModeSelector
                        name="play-mode"
                        chosen=tracked(move || session.setup.read().mode)
                        on_choose=Callback::new(seating::set_mode)
                    />
                </div>
            </When>
            <Eventually
                chunk=chunks::DAILY_LINK
                when=tracked(move || session.seats.read().against().is_some())
            />
            <Eventually chunk=chunks::RESET_SCORES when=tracked(|| !is_duel()) />
            <Eventually chunk=chunks::REASONING when=tracked(move || debug) />
        </div>
    }
}
