use quatre_engine::{Cell, Cells, Column, Game, Player, Position};
use quatre_page::route::Preamble;

use super::lines::{lines_in, winning_lines};
use crate::ui::board::{CellLook, ColumnLook, Contents, Marker};

/// What a board of the classic game shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// The discs.
    pub position: Position,
    /// The disc marked as the last move.
    pub last: Option<Cell>,
    /// What is drawn over them. A cell can carry several marks.
    pub marks: Vec<(Marker, Cells)>,
}

impl Scene {
    /// `game` as it stands.
    pub fn of(game: &Game) -> Self {
        Self {
            position: game.position(),
            last: game.last_cell(),
            marks: Vec::new(),
        }
    }

    /// The same scene with `mark` on `cells`.
    #[must_use]
    pub fn marked(mut self, mark: Marker, cells: impl Into<Cells>) -> Self {
        self.marks.push((mark, cells.into()));
        self
    }

    /// The same scene with a loop round each of `lines`.
    #[must_use]
    pub fn outlining(self, lines: &[Cells]) -> Self {
        lines
            .iter()
            .fold(self, |scene, &line| scene.marked(Marker::Line, line))
    }

    /// The same scene with the threats of both sides.
    #[must_use]
    pub fn with_threats(self) -> Self {
        let position = self.position;
        let mark = |scene: Self, side| scene.marked(Marker::Threat(side), position.threats(side));
        Player::BOTH.into_iter().fold(self, mark)
    }

    /// The scene as a board is told it, in the colours of its game's `start`.
    pub(super) fn contents(&self, start: Preamble) -> Contents {
        let winning = self.position.winning_cells();
        let look = |cell: Cell| {
            let on_cell = self.marks.iter().filter(|(_, cells)| cells.contains(cell));
            CellLook {
                disc: self.position.disc(cell).map(|side| start.colour(side)),
                is_last: self.last == Some(cell) && self.position.ply() > start.given,
                is_winning: winning.contains(cell),
                markers: on_cell
                    .map(|&(marker, _)| marker.painted(|side| start.colour(side)))
                    .collect(),
            }
        };
        let column = |column: Column| ColumnLook {
            is_open: self.position.has_room(column),
            has_fallen: false,
            cells: column.cells().iter().map(look).collect(),
        };
        Contents {
            columns: Vec::from(Column::ALL.map(column)),
            lines: winning_lines(self.position),
            outlined: self
                .marks
                .iter()
                .filter(|(marker, _)| *marker == Marker::Line)
                .flat_map(|&(_, cells)| lines_in(cells))
                .collect(),
        }
    }
}
