//! A review as boards that follow one another, each with a line of text.

mod attack;
mod finding;
mod victory;

use quatre_engine::{Column, Game};

pub use self::{
    finding::of_finding,
    victory::{of_defeat, of_victory},
};
use crate::ui::Scene;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub scene: Scene,
    pub caption: String,
}

const fn frame(scene: Scene, caption: String) -> Frame {
    Frame { scene, caption }
}

fn after(game: &Game, columns: &[Column]) -> Game {
    let mut next = game.clone();
    for &column in columns {
        next.play(column).expect("the coach's moves are legal");
    }
    next
}
