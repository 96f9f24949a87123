use quatre_engine::{
    Cell, Cells, Player,
    rules::{AnyGame, AnyPosition, Move, Rules},
};
use quatre_page::route::Preamble;

use crate::ui::board::{CellLook, ColumnLook, Contents, Line, Marker};

/// What a board shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// The discs.
    pub position: AnyPosition,
    /// The disc marked as the last move.
    pub last: Option<Cell>,
    /// The column of the last move, if it was a pop.
    pub popped: Option<usize>,
    /// What is drawn over them. A cell can carry several marks.
    pub marks: Vec<(Marker, Cells)>,
}

impl Scene {
    /// `game` as it stands.
    pub fn of(game: impl Into<AnyGame>) -> Self {
        let game = game.into();
        let pop = game
            .moves()
            .last()
            .filter(|play| matches!(play, Move::Pop(_)));
        Self {
            position: game.position(),
            last: game.last_cell(),
            popped: pop.and_then(|pop| pop.column()),
            marks: Vec::new(),
        }
    }

    pub(super) fn empty(rules: Rules) -> Self {
        Self::of(AnyGame::new(rules))
    }

    /// The marker that says to play `play`, or not to.
    pub(super) fn advice_on(&self, play: Move) -> Option<Marker> {
        let cell = self.position.cell_of(play)?;
        let is_advice = |marker| matches!(marker, Marker::Target | Marker::Danger | Marker::Pulse);
        let mut marks = self.marks.iter().copied();
        marks
            .rfind(|&(marker, cells)| is_advice(marker) && cells.contains(cell))
            .map(|(marker, _)| marker)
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
        let (rules, winning) = (self.position.rules(), self.position.winning_cells());
        let look = |cell: Cell| {
            let on_cell = self.marks.iter().filter(|(_, cells)| cells.contains(cell));
            CellLook {
                disc: self
                    .position
                    .disc(cell.place())
                    .map(|side| start.colour(side)),
                is_last: self.last == Some(cell) && self.position.ply() > start.given,
                is_winning: winning.contains(cell),
                markers: on_cell
                    .map(|&(marker, _)| marker.painted(|side| start.colour(side)))
                    .collect(),
            }
        };
        let column = |column: usize| ColumnLook {
            is_open: self.position.height(column) < rules.height(),
            has_fallen: self.popped == Some(column),
            cells: (0..rules.height())
                .filter_map(|row| rules.cell((column, row)))
                .map(look)
                .collect(),
        };
        let lines = |cells| (rules.runs_in(cells).into_iter()).map(|(from, to)| Line { from, to });
        let talked_about = self
            .marks
            .iter()
            .filter(|(marker, _)| *marker == Marker::Line);
        let outlined = talked_about
            .map(|&(_, cells)| cells)
            .chain([self.position.losing_line()]);
        Contents {
            columns: (0..rules.width()).map(column).collect(),
            lines: lines(winning).collect(),
            outlined: outlined.flat_map(lines).collect(),
        }
    }
}
