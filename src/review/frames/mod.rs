//! A review as boards that follow one another, each with a line of text.

mod attack;
mod counting;
mod course_of_game;
mod finding;
mod victory;

use quatre_engine::{Cell, Cells, coach::Critique, rules::AnyGame};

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

/// `scene` with a ring round the key cell of `critique`, if it has one.
fn key_marked(scene: Scene, critique: &Critique) -> Scene {
    scene.marked(Marker::Key, Cells::from_iter(critique.key_cell()))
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
