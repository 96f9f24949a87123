use quatre_engine::{Cell, Cells, Column, Game, HEIGHT, Player, Position};

/// Something drawn on cells to explain a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// Play here: a tick.
    Target,
    /// Do not play here: a cross.
    Danger,
    /// Discs that belong to the line being talked about: a dashed ring.
    Line,
    /// A free cell that would give this side four in a row: its emblem, small.
    Threat(Player),
    /// A move of this side still to come, with its number in the line, or 0 if it is alone: a pale disc.
    Step(Player, u8),
    /// A free cell that a plan gives to this side: a dot.
    Share(Player),
    /// A free cell that a plan gives to neither side: an equals sign.
    Spare,
}

impl Marker {
    /// The number that a step shows.
    pub const fn step(self) -> Option<u8> {
        match self {
            Self::Step(_, number) => Some(number),
            _ => None,
        }
    }

    /// The name that `style/components/marks.css` draws.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Danger => "danger",
            Self::Line => "line",
            Self::Threat(Player::Red) => "red-threat",
            Self::Threat(Player::Yellow) => "yellow-threat",
            Self::Step(Player::Red, _) => "red-step",
            Self::Step(Player::Yellow, _) => "yellow-step",
            Self::Share(Player::Red) => "red-share",
            Self::Share(Player::Yellow) => "yellow-share",
            Self::Spare => "spare",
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

    /// The same scene with the threats of both sides.
    #[must_use]
    pub fn with_threats(self) -> Self {
        let position = self.position;
        let mark = |scene: Self, side| scene.marked(Marker::Threat(side), position.threats(side));
        Player::BOTH.into_iter().fold(self, mark)
    }

    /// What the cells of `column` show, from the bottom up.
    pub(super) fn column(&self, column: Column) -> [CellLook; HEIGHT] {
        let winning = self.position.winning_cells();
        std::array::from_fn(|row| {
            let cell = Cell::new(column, row).expect("the row is on the board");
            let on_cell = self.marks.iter().filter(|(_, cells)| cells.contains(cell));
            let markers = on_cell.map(|&(marker, _)| marker);
            let names = (markers.clone().map(Marker::name))
                .chain((self.last == Some(cell)).then_some("last"))
                .chain(winning.contains(cell).then_some("winning"));
            CellLook {
                disc: self.position.disc(cell),
                winning: winning.contains(cell),
                marks: names
                    .map(str::to_owned)
                    .reduce(|all, name| all + " " + &name),
                step: markers.into_iter().find_map(Marker::step),
            }
        })
    }
}

/// What one cell shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CellLook {
    pub disc: Option<Player>,
    pub winning: bool,
    /// The names that `style/components/marks.css` draws.
    pub marks: Option<String>,
    pub step: Option<u8>,
}
