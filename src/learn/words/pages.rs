//! The texts round a lesson.

use quatre_engine::{Game, Player, course::Topic};

use super::course::title;
use crate::{
    i18n::{Text, common, players, text},
    prelude::*,
};

pub const START: Text = text("Commencer", "Start");
pub const RESUME: Text = text("Reprendre", "Carry on");
pub const MORE_PUZZLES: Text = text("Défis sur ce thème", "Puzzles on this idea");
pub const SEE_THE_LESSON: Text = text("Voir la leçon", "See the lesson");
pub const BACK_TO_PATH: Text = text("Revenir au parcours", "Back to the path");

pub fn lesson(topic: Topic) -> String {
    let (number, title) = (topic.number(), title(topic));
    tr!("Leçon {number}\u{a0}: {title}", "Lesson {number}: {title}")
}

pub fn step(topic: Topic, step: usize, steps: usize) -> String {
    format!("{} ({step}/{steps})", title(topic))
}

/// A lesson's example, for those who cannot see it: the last move, the four or the threats.
pub fn picture(game: &Game) -> String {
    let (position, mut sentences) = (game.position(), vec![common::last_move(game)]);
    match game.outcome() {
        Some(outcome) => sentences.push(common::outcome(outcome)),
        None => sentences.extend(Player::BOTH.map(|side| players::threats(position, side))),
    }
    sentences.join(" ")
}
