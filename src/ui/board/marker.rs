use quatre_engine::Player;

/// Something drawn on cells to explain a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// Play here: a tick.
    Target,
    /// Do not play here: a cross.
    Danger,
    /// The cells of a line of four that is being talked about: a loop round them.
    Line,
    /// The one cell that is being talked about: a dotted ring.
    Key,
    /// A free cell that would give this side four in a row: a warning sign.
    Threat(Player),
    /// A move of this side still to come, with its number in the line, or 0 if it is alone: a square tag.
    Step(Player, u8),
    /// A free cell that a plan gives to this side: a small square or diamond.
    Share(Player),
    /// The cell that a player's help points at: a pulsing ring.
    Pulse,
}

impl Marker {
    /// The number that a step shows.
    pub const fn step(self) -> Option<u8> {
        match self {
            Self::Step(_, number) => Some(number),
            _ => None,
        }
    }

    /// The same marker, for the side that `colour` gives.
    pub fn painted(self, colour: impl Fn(Player) -> Player) -> Self {
        match self {
            Self::Threat(side) => Self::Threat(colour(side)),
            Self::Step(side, number) => Self::Step(colour(side), number),
            Self::Share(side) => Self::Share(colour(side)),
            Self::Target | Self::Danger | Self::Line | Self::Key | Self::Pulse => self,
        }
    }

    /// The name that `style/ui/marks.css` draws.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Target => "target",
            Self::Danger => "danger",
            Self::Line => "line",
            Self::Key => "key",
            Self::Threat(Player::Red) => "red-threat",
            Self::Threat(Player::Yellow) => "yellow-threat",
            Self::Step(Player::Red, _) => "red-step",
            Self::Step(Player::Yellow, _) => "yellow-step",
            Self::Share(Player::Red) => "red-share",
            Self::Share(Player::Yellow) => "yellow-share",
            Self::Pulse => "pulse",
        }
    }
}
