//! Endings shown one disc at a time on a full-size board, until someone has to give way.

use quatre_engine::{
    Cell, Cells, Player,
    course::{Playout, Topic},
};

use super::words::playout as words;
use crate::{
    coach::{MarksKey, Speech, on_arrows},
    prelude::*,
    ui::{Button, GameBoard, Marker, Scene},
};

/// The endings of the lesson on `topic`, one after the other. A press on the board drops the next disc.
#[component]
pub fn Playouts(
    topic: Topic,
    /// Where the lesson goes on.
    onward: String,
    /// The text of that link, which takes the lead once the last disc is down.
    onward_label: Tracked<String>,
    /// What follows the buttons.
    children: Children,
) -> impl IntoView {
    let frames_of = |playout: Playout| {
        (playout.start..=playout.game.ply()).map(move |ply| (playout.clone(), ply))
    };
    let frames: Vec<_> = topic.playouts().into_iter().flat_map(frames_of).collect();
    let (last, index) = (frames.len() - 1, RwSignal::new(0_usize));
    let frame = memo(move || frames[index.get()].clone());
    let step =
        move |stride| index.update(|index| *index = index.saturating_add_signed(stride).min(last));
    on_arrows(step);
    let is_over = move || index.get() == last;

    let scene = memo(move || frame.with(|(playout, ply)| scene(topic, playout, *ply)));
    let speech = memo(move || frame.with(|(playout, ply)| words::caption(topic, playout, *ply)));
    let winner = memo(move || frame.read().0.winner());
    let told = move || {
        let (side, tone) = (winner.get(), Signal::stored(None));
        view! { <Speech side speech tone /> }.into_any()
    };
    view! {
        <div class="stage coached exercise playout" data-over=flag(is_over)>
            <div class="board-side">
                <GameBoard
                    scene
                    preview=Signal::stored(None)
                    on_press=Callback::new(move |_| step(1))
                />
            </div>
            {tracked(told)}
            <div class="coach-actions">
                <Button
                    label=words::PREVIOUS
                    on_press=Callback::new(move |()| step(-1))
                    enabled=tracked(move || index.get() > 0)
                />
                <Button
                    class="primary"
                    label=words::NEXT
                    on_press=Callback::new(move |()| step(1))
                    enabled=tracked(move || !is_over())
                />
                <a
                    class=tracked(move || {
                        if is_over() { "button primary" } else { "button" }.to_owned()
                    })
                    href=onward
                >
                    {onward_label}
                </a>
            </div>
            <MarksKey scene=Signal::from(scene) />
            {children()}
        </div>
    }
    .into_any()
}

/// The board after `ply` discs, with the threat, its line, and the trapped cell under it.
fn scene(topic: Topic, playout: &Playout, ply: usize) -> Scene {
    let (scene, threat) = (Scene::of(playout.game.prefix(ply)), playout.threat());
    if ply == playout.game.ply() {
        return scene;
    }
    let position = scene.position;
    let is_free = |cell: &Cell| position.disc(cell.place()).is_none();
    let trapped: Cells = Cell::new(threat.column(), threat.row() - 1)
        .into_iter()
        .filter(is_free)
        .collect();
    let is_yellows =
        |cell: &Cell| topic == Topic::FollowUp && cell.row() % 2 == 1 && *cell != threat;
    let yellows: Cells = (position.rules().all_cells())
        .iter()
        .filter(is_free)
        .filter(is_yellows)
        .collect();
    scene
        .marked(Marker::Line, playout.game.position().winning_cells())
        .marked(Marker::Threat(playout.winner()), threat)
        .marked(Marker::Danger, trapped)
        .marked(Marker::Share(Player::Yellow), yellows)
}
