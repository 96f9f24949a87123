//! A review as boards that follow one another, each with a line of text.

mod attack;
mod finding;
mod victory;

use quatre_engine::{
    Cell, Cells, Player,
    rules::{AnyGame, AnyPosition},
};

pub use self::{
    finding::of_finding,
    victory::{of_defeat, of_known_loss, of_victory},
};
use crate::ui::{Marker, Scene};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub scene: Scene,
    pub caption: String,
}

const fn frame(scene: Scene, caption: String) -> Frame {
    Frame { scene, caption }
}

/// `scene` with these `threats` of `side`, and the line behind each.
fn with_threats(scene: Scene, side: Player, threats: Cells) -> Scene {
    let lines = Vec::from_iter(
        threats
            .iter()
            .map(|cell| scene.position.lines_with(side, cell)),
    );
    scene
        .outlining(&lines)
        .marked(Marker::Threat(side), threats)
}

/// The threats of `side` that decide the next moves: those that can be played, or lie right above a cell that can.
fn near_threats(position: AnyPosition, side: Player) -> Cells {
    let is_near = |cell: &Cell| cell.row() <= position.height(cell.column().index()) + 1;
    position.threats(side).iter().filter(is_near).collect()
}

/// `game` after the moves that these `cells` name.
fn after(game: &AnyGame, cells: &[Cell]) -> AnyGame {
    let mut next = game.clone();
    for &cell in cells {
        // A repetition may end a game of PopOut before the coach's line does.
        _ = next.play(next.position().move_at(cell));
    }
    next
}

/// The moves of `game` from `ply` on.
fn moves_from(game: &AnyGame, ply: usize) -> Vec<Cell> {
    game.steps().skip(ply).map(|(_, cell)| cell).collect()
}
