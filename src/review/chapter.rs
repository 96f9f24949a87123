//! The two parts of a review. It opens on the bad move, unless its reader won.

use quatre_engine::{
    Game, Outcome, Player,
    coach::{Critique, Means, Victory},
};

use super::{
    frames::{self, Frame},
    words,
};
use crate::{coach::words::rules, ui::Scene};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chapter {
    /// What kind of thing it tells, and so what leads to it.
    pub name: String,
    /// The sentence that stays above the board.
    pub headline: String,
    /// At least one.
    pub frames: Vec<Frame>,
    /// The move that the reader tries again on the last frame.
    pub trial: Option<Critique>,
    /// The number of moves after which a plan stood, which can be tried.
    pub plan: Option<usize>,
}

impl Chapter {
    /// A chapter with nothing to step through.
    pub fn still(game: &Game, headline: String) -> Self {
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

/// The chapters of `game` for the player of `reader`: one or two.
pub fn chapters(
    game: &Game,
    reader: Player,
    critique: Option<&Critique>,
    victory: Option<&Victory>,
) -> Vec<Chapter> {
    let has_won = game.outcome() == Some(Outcome::Win(reader));
    let mistake = critique.map(|critique| Chapter {
        name: words::kind(critique).to_string(),
        headline: rules::rule(critique.rule, reader),
        frames: frames::of_critique(critique, game),
        trial: Some(critique.clone()),
        plan: None,
    });
    let ending = victory.map(|victory| Chapter {
        name: words::how_it_was_won(has_won).to_string(),
        headline: words::victory(&victory.means, has_won),
        frames: frames::of_victory(victory, game, has_won),
        trial: None,
        plan: matches!(victory.means, Means::Plan(_)).then_some(victory.ply + 1),
    });
    let faultless = || Chapter::still(game, words::NO_BAD_MOVE.to_string());
    let chapters = if has_won {
        [ending, mistake]
    } else {
        [mistake.or_else(|| Some(faultless())), ending]
    };
    chapters.into_iter().flatten().collect()
}
