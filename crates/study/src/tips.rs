//! The help's five tips, each with the board that shows it.

use quatre_engine::{Cell, Cells, Column, Game, Player, puzzles::Theme};
use quatre_web::ui::{Marker, Scene};

use crate::i18n::help::{self, TipTexts};

pub struct Tip {
    pub texts: TipTexts,
    /// The puzzle theme that practises it.
    pub theme: Theme,
    pub scene: Scene,
}

/// The board after `moves`, with every threat on it marked.
pub fn scene(moves: &str) -> Scene {
    let position = moves
        .parse::<Game>()
        .expect("the help's games are legal")
        .position();
    let ongoing = Player::BOTH
        .into_iter()
        .filter(|_| position.outcome().is_none());
    Scene {
        position,
        last: None,
        marks: ongoing
            .map(|player| (Marker::Threat(player), position.threats(player)))
            .collect(),
    }
}

/// Cells by column and row, both counted from 1.
fn cells(places: &[(usize, usize)]) -> Cells {
    places
        .iter()
        .filter_map(|&(column, row)| Cell::new(Column::from_number(column)?, row - 1))
        .collect()
}

pub const WON_GAME: &str = "23345445575";

pub fn tips() -> [Tip; 5] {
    [
        Tip {
            texts: help::CENTRE,
            theme: Theme::Centre,
            scene: scene("4147").marked(Marker::Target, cells(&[(4, 3)])),
        },
        Tip {
            texts: help::DOUBLE_THREAT,
            theme: Theme::DoubleThreat,
            scene: scene("44553").marked(Marker::Line, cells(&[(3, 1), (4, 1), (5, 1)])),
        },
        Tip {
            texts: help::UNDER_THREAT,
            theme: Theme::UnderThreat,
            scene: scene("4321121374")
                .marked(Marker::Line, cells(&[(2, 2), (3, 2), (4, 2)]))
                .marked(Marker::Danger, cells(&[(5, 1)])),
        },
        Tip {
            texts: help::ZUGZWANG,
            theme: Theme::Zugzwang,
            scene: scene("226623336135141116651643524223444555")
                .marked(Marker::Line, cells(&[(4, 3), (5, 3), (6, 3)])),
        },
        Tip {
            texts: help::OPEN_TWO,
            theme: Theme::OpenTwo,
            scene: scene("445")
                .marked(Marker::Line, cells(&[(4, 1), (5, 1)]))
                .marked(Marker::Target, cells(&[(3, 1), (6, 1)])),
        },
    ]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boards_show_what_their_texts_say() {
        let threats =
            tips().map(|tip| Player::BOTH.map(|player| tip.scene.position.threats(player)));
        assert_eq!(threats[1], [cells(&[(2, 1), (6, 1)]), Cells::NONE]);
        assert_eq!(threats[2], [Cells::NONE, cells(&[(5, 2)])]);
        assert_eq!(threats[3], [cells(&[(7, 3)]), Cells::NONE]);
        assert_eq!(tips()[3].scene.position.playable(), cells(&[(7, 1)]));
        assert_eq!(
            scene(WON_GAME).position.winning_cells(),
            cells(&[(2, 1), (3, 2), (4, 3), (5, 4)])
        );
    }
}
