use quatre_club::game::Event;
use quatre_engine::{Column, Game, Outcome, Player};

use super::{
    chunks,
    feedback::situation,
    marks::Marks,
    presses,
    rival::Rivals,
    score_panel::ScorePanel,
    seat_bar::{SeatBar, is_face_to_face},
    side_panel::SidePanel,
    status_line::StatusLine,
    training_wheels::{TrainingWheels, shows_threats},
    words::{apprentice::TRAP_KEY, spoken},
};
use crate::{
    platform::{chunk::Chunk, placeholder},
    prelude::*,
    state::{
        room,
        session::{Session, session},
    },
    ui::{
        AnyBoard, ClassicBoard, Draw, Eventually, Scene,
        announcer::announce,
        shortcuts::{Shortcut, on_shortcut},
    },
};

/// `room_controls` stand under the board in a live game.
#[component]
pub fn PlayScreen(room_controls: Chunk<Draw>) -> impl IntoView {
    let (session, marks) = (session(), Marks::provide());
    let questioned = RwSignal::new(None);
    let presses = presses::take(session, questioned, placeholder::press());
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
        Player::BOTH
            .iter()
            .filter_map(|&side| seats[side].computer())
            .count()
            .to_string()
    };
    let board = move || match (session.rules.get(), untrack(|| session.classic())) {
        (_, Some(game)) => untrack(|| {
            let scene = classic_scene(session, marks, game);
            view! {
                <ClassicBoard
                    scene
                    preview
                    armed=Signal::derive(move || armed.get()?.classic())
                    on_press=Callback::new(move |column: Column| presses.press(column.into()))
                />
            }
            .into_any()
        }),
        (rules, None) => untrack(|| {
            view! {
                <AnyBoard
                    rules
                    game=session.game
                    preview
                    armed
                    marks=Signal::derive(move || marks.moves())
                    on_move=Callback::new(move |play| presses.press(play))
                />
            }
            .into_any()
        }),
    };
    view! {
        <div class="play" data-rivals=tracked(rivals) data-face-to-face=flag(is_face_to_face)>
            <SeatBar />
            <Rivals />
            <div class="board-side" data-refused=flag(is_refused) data-unsent=flag(is_unsent)>
                <StatusLine presses />
                <p class="trap-key" aria-hidden="true" hidden=tracked(move || !has_trap())>
                    {TRAP_KEY.tracked()}
                </p>
                {tracked(board)}
            </div>
            <SidePanel room_controls />
            <ScorePanel />
            <TrainingWheels questioned />
            <Eventually chunk=chunks::CELEBRATION />
        </div>
    }
}

/// What the classic board shows, from the `first` game on it until the rules change.
fn classic_scene(session: Session, marks: Marks, first: Game) -> Memo<Scene> {
    memo_from_last(move |last: Option<&Scene>| {
        // The rules change an instant before this board is removed.
        let Some(game) = session.classic() else {
            return last.cloned().unwrap_or_else(|| Scene::of(&first));
        };
        let scene = Scene {
            marks: marks.cells(),
            ..Scene::of(&game)
        };
        if shows_threats(session) {
            scene.with_threats()
        } else {
            scene
        }
    })
}
