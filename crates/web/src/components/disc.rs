use leptos::prelude::*;
use quatre_engine::{Cell, Cells, Column, Game, Player, Position};

use crate::live;

/// Something drawn on cells to explain a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Play here: a tick.
    Target,
    /// Do not play here: a cross.
    Danger,
    /// Discs that belong to the line being talked about: a dashed ring.
    Line,
    /// A free cell that would give this side four in a row: its emblem, small.
    Threat(Player),
    /// A move of this side still to come, with its number in the line: a pale disc.
    Step(Player, u8),
}

impl Mark {
    const fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Danger => "danger",
            Self::Line => "line",
            Self::Threat(Player::Red) => "red-threat",
            Self::Threat(Player::Yellow) => "yellow-threat",
            Self::Step(Player::Red, _) => "red-step",
            Self::Step(Player::Yellow, _) => "yellow-step",
        }
    }
}

/// What a board shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    /// The discs.
    pub position: Position,
    /// The disc marked as the last move.
    pub last: Option<Cell>,
    /// What is drawn over them. A cell can carry several marks.
    pub marks: Vec<(Mark, Cells)>,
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
    pub fn marked(mut self, mark: Mark, cells: impl Into<Cells>) -> Self {
        self.marks.push((mark, cells.into()));
        self
    }

    fn step_on(&self, cell: Cell) -> Option<String> {
        self.marks.iter().find_map(|&(mark, cells)| match mark {
            Mark::Step(_, number) if cells.contains(cell) => Some(number.to_string()),
            _ => None,
        })
    }

    fn marks_on(&self, cell: Cell) -> Option<String> {
        let on_cell = self.marks.iter().filter(|(_, cells)| cells.contains(cell));
        let last = (self.last == Some(cell)).then_some("last");
        let winning = self
            .position
            .winning_cells()
            .contains(cell)
            .then_some("winning");
        on_cell
            .map(|(mark, _)| mark.name())
            .chain(last)
            .chain(winning)
            .map(str::to_owned)
            .reduce(|names, name| names + " " + &name)
    }
}

/// A disc as an icon in a line of text. Screen readers skip it.
#[component]
pub fn Disc(
    /// Whose it is.
    player: Player,
) -> impl IntoView {
    view! { <span class="disc" data-player=player.name()></span> }
}

/// The six cells of `column`, from the bottom up.
pub(super) fn cells(scene: Signal<Scene>, column: Column) -> impl IntoView {
    let one = move |cell: Cell| {
        let attribute =
            |value: fn(&Scene, Cell) -> Option<String>| live(move || value(&scene.read(), cell));
        view! {
            <span class="cell" data-marks=attribute(Scene::marks_on) data-step=attribute(Scene::step_on)>
                <span
                    class="disc"
                    data-player=attribute(|scene, cell| scene.position.disc(cell).map(|player| player.name().to_owned()))
                    data-winning=attribute(|scene, cell| scene.position.winning_cells().contains(cell).then(String::new))
                ></span>
            </span>
        }
    };
    column.cells().iter().map(one).collect_view()
}
