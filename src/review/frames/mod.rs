//! A review as boards that follow one another, each with a line of text.

mod attack;
mod finding;
mod victory;

use quatre_engine::{Cell, Cells, Column, Game, Player, Position};

pub use self::{
    finding::of_finding,
    victory::{of_defeat, of_victory},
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
            .map(|cell| scene.position.fours_with(side, cell)),
    );
    scene
        .outlining(&lines)
        .marked(Marker::Threat(side), threats)
}

/// The threats of `side` that decide the next moves: those that can be played, or lie right above a cell that can.
fn near_threats(position: Position, side: Player) -> Cells {
    let is_near = |cell: &Cell| cell.row() <= position.height(cell.column()) + 1;
    position.threats(side).iter().filter(is_near).collect()
}

fn after(game: &Game, columns: &[Column]) -> Game {
    let mut next = game.clone();
    for &column in columns {
        next.play(column).expect("the coach's moves are legal");
    }
    next
}
