//! Who a person plays against.

use quatre_engine::Level;

/// The other side of a game opened from a link or another view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Versus {
    /// A second person.
    Human,
    /// The computer.
    Computer(Level),
}

impl Versus {
    /// Its name in links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
        }
    }

    /// The opponent with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        if name == Self::Human.name() {
            Some(Self::Human)
        } else {
            Level::named(name).map(Self::Computer)
        }
    }
}
