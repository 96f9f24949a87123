//! The parts of a review. It opens on the move to learn from, unless its reader won.

use quatre_engine::{
    Outcome, Player,
    coach::{Critique, Finding, Review},
    rules::AnyGame,
};

use super::{
    frames::{self, Frame},
    words,
};
use crate::{coach::words::rules, ui::Scene};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chapter {
    /// What kind of thing it tells.
    pub name: String,
    /// What leads to it from another chapter, if its name would not tell them apart.
    pub link: Option<String>,
    /// The sentence that stays above the board.
    pub headline: String,
    /// At least one.
    pub frames: Vec<Frame>,
    /// The move that the reader tries again on the last frame.
    pub trial: Option<Critique>,
    /// Whether it tells how the game was won.
    pub is_victory: bool,
}

impl Chapter {
    /// A chapter with nothing to step through.
    pub fn still(game: &AnyGame, headline: String) -> Self {
        Self {
            name: words::HEADING.to_string(),
            headline,
            frames: vec![Frame {
                scene: Scene::of(game),
                caption: String::new(),
            }],
            ..Self::default()
        }
    }
}

/// The chapters of `game` for the player of `reader`: one to three.
pub fn chapters(game: &AnyGame, reader: Player, review: &Review) -> Vec<Chapter> {
    let has_won = game.outcome() == Some(Outcome::Win(reader));
    let of_finding = |finding @ Finding { critique, .. }: &Finding| Chapter {
        name: words::kind(critique).to_string(),
        headline: match critique.is_explained() {
            true => rules::rule(critique),
            false => rules::advice(critique),
        },
        frames: frames::of_finding(finding, game),
        trial: Some(critique.clone()),
        ..Chapter::default()
    };
    let mistake = review.mistake.as_ref().map(of_finding);
    let ending = review.victory.as_ref().map(|victory| Chapter {
        name: words::how_it_was_won(has_won).to_string(),
        headline: words::victory(&victory.means, has_won),
        frames: frames::of_victory(victory, game, has_won),
        is_victory: true,
        ..Chapter::default()
    });
    if has_won {
        return [ending, mistake].into_iter().flatten().collect();
    }
    let (mut first, second) = match (review.chance.as_ref().map(of_finding), mistake) {
        (Some(chance), Some(mut mistake)) => {
            mistake.link = Some(words::WHERE_IT_TURNED.to_string());
            (chance, Some(mistake))
        }
        (Some(only), None) | (None, Some(only)) => (only, None),
        (None, None) => {
            let known_lost = game.prefix(review.lost_from.unwrap_or(game.ply()));
            (
                Chapter::still(&known_lost, words::no_bad_move(game, review.lost_from)),
                None,
            )
        }
    };
    if let (Some(ply), Some(_)) = (review.lost_from, &first.trial) {
        first.frames.insert(0, frames::of_known_loss(game, ply));
    }
    if let Some(lesson) = &first.trial
        && game.outcome() == Some(Outcome::Win(reader.opponent()))
    {
        first
            .frames
            .splice(..0, frames::of_defeat(game, review.last_chance, lesson));
    }
    [first].into_iter().chain(second).chain(ending).collect()
}
