use quatre_club::game::Event;
use quatre_engine::{Cells, Outcome, Player};

use super::{
    chunks,
    feedback::situation,
    help::{Helping, help_of},
    marks::Marks,
    notices::LinkNotice,
    pair::{self, is_face_to_face},
    presses,
    rival::Rivals,
    scores::ScorePanel,
    seat_bar::SeatBar,
    side_panel::SidePanel,
    status_line::StatusLine,
    words::{apprentice::TRAP_KEY, spoken},
};
use crate::{
    platform::{chunk::Chunk, placeholder},
    prelude::*,
    state::{room, session::session},
    ui::{
        Draw, Eventually, GameBoard, Marker, Scene,
        announcer::announce,
        shortcuts::{Shortcut, on_shortcut},
    },
};

/// `room_controls` stand under the board in a live game.
#[component]
pub fn PlayScreen(room_controls: Chunk<Draw>) -> impl IntoView {
    let (session, marks) = (session(), Marks::provide());
    let helping = Helping::default();
    provide_context(helping);
    let presses = presses::take(session, helping, placeholder::press());
    provide_context(presses);
    on_shortcut(move |shortcut| {
        match shortcut {
            // A room's controls have shortcuts of their own.
            _ if untrack(|| session.is_in_room()) => return false,
            Shortcut::Letter('n') => session.new_game(),
            Shortcut::Letter('u') => session.send(Event::Undo),
            Shortcut::Letter('r') => session.send(Event::Redo),
            _ => return false,
        }
        true
    });
    // Two computers do not play on for nobody.
    on_cleanup(move || session.send(Event::Run(false)));
    effect(move || untrack(|| announce(&spoken::arrival(&situation(session)))));

    let preview = memo(move || session.turn.get().filter(|_| session.is_persons_turn()));
    let armed = memo(move || presses.armed());
    let is_unsent = || room::news().is_some_and(|news| news.is_unsent);
    let is_refused = move || presses.is_refused();
    // Only the Apprentice marks a game that is over. On a phone, what it says is below the fold.
    let has_trap =
        move || matches!(session.outcome.get(), Some(Outcome::Win(_))) && !marks.cells().is_empty();
    let rivals = move || {
        let seats = session.seats.read();
        let has_face = |&&side: &&Player| seats[side].computer().is_some() || seats.are_both_here();
        Player::BOTH.iter().filter(has_face).count().to_string()
    };
    let is_pair = memo(move || session.seats.read().are_both_here());
    let animal = |side| tracked(move || pair::emblem(side).unwrap_or_default().to_string());
    let has_help = memo(|| Player::BOTH.iter().any(|&side| !help_of(side).is_none()));
    let scene = memo(move || {
        let scene = Scene {
            marks: marks.cells(),
            ..Scene::of(session.game.get())
        };
        let advised =
            (helping.warning.get()).and_then(|warning| scene.position.cell_of(warning.advice()));
        scene.marked(Marker::Pulse, Cells::from_iter(advised))
    });
    view! {
        <div class="link-notice"><LinkNotice /></div>
        <div
            class="play"
            data-rivals=tracked(rivals)
            data-face-to-face=flag(is_face_to_face)
            data-animals=flag(move || is_pair.get() && pair::emblem(Player::Red).is_some())
            data-to-move=tracked(move || session.turn.get().map(|turn| turn.name().to_owned()))
            data-swapped=flag(move || is_pair.get() && pair::has_swapped())
            data-warned=flag(move || helping.warning.read().is_some())
            data-worried=flag(move || helping.is_worried())
            style:--red-animal=animal(Player::Red)
            style:--yellow-animal=animal(Player::Yellow)
        >
            <SeatBar />
            <Rivals />
            <Eventually chunk=chunks::TABLE when=tracked(move || is_pair.get()) />
            <div class="board-side" data-refused=flag(is_refused) data-unsent=flag(is_unsent)>
                <StatusLine presses helping />
                <p class="trap-key" aria-hidden="true" hidden=tracked(move || !has_trap())>
                    {TRAP_KEY.tracked()}
                </p>
                <GameBoard
                    scene
                    preview
                    armed
                    is_locked=Signal::derive(move || preview.get().is_none())
                    on_press=Callback::new(move |play| presses.press(play))
                />
            </div>
            <ScorePanel />
            <SidePanel room_controls />
            <Eventually chunk=chunks::HELPER when=tracked(move || has_help.get()) />
            <Eventually chunk=chunks::CELEBRATION />
        </div>
    }
}
