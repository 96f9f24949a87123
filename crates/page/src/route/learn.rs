use std::fmt;

use quatre_engine::{
    Player,
    course::{Start, Topic},
    ladder::Rung,
};

/// A page under `#/learn`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnPage {
    /// `#/learn`
    Home,
    /// `#/learn/<topic>` and `#/learn/<topic>/<step>`. Step 0 presents the idea; then come the
    /// drills, and the finale.
    Lesson(Topic, usize),
    /// `#/learn/mistakes` and `#/learn/mistakes/<step>`, where a new step shows the next one due.
    Mistakes(usize),
    /// `#/learn/practice/<colour>-<rung>`: a game with the coach at hand. `#/learn/openings/<colour>`
    /// is an earlier address of the one against Hard.
    Practice(Player, Rung),
    /// `#/learn/start/<moves>`: the practice of one of the eight starts.
    Start(Start),
    /// `#/learn/placement`
    Placement,
}

impl LearnPage {
    /// The `href` that leads to it.
    pub fn href(self) -> String {
        format!("#/learn{self}")
    }

    pub(super) fn read(name: &str, detail: &str) -> Self {
        match (name, Topic::named(name)) {
            (_, Some(topic)) => Self::Lesson(topic, detail.parse().unwrap_or(0)),
            ("mistakes", _) => Self::Mistakes(detail.parse().unwrap_or(0)),
            ("start", _) => Start::named(detail).map_or(Self::Home, Self::Start),
            ("placement", _) => Self::Placement,
            ("practice" | "openings", _) => {
                let (colour, rung) = detail.split_once('-').unwrap_or((detail, ""));
                let side = if colour == Player::Yellow.name() {
                    Player::Yellow
                } else {
                    Player::Red
                };
                Self::Practice(side, Rung::named(rung).unwrap_or(Rung::HARD))
            }
            _ => Self::Home,
        }
    }
}

/// What follows `#/learn`.
impl fmt::Display for LearnPage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => Ok(()),
            Self::Lesson(topic, 0) => write!(formatter, "/{}", topic.name()),
            Self::Lesson(topic, step) => write!(formatter, "/{}/{step}", topic.name()),
            Self::Mistakes(0) => formatter.write_str("/mistakes"),
            Self::Mistakes(step) => write!(formatter, "/mistakes/{step}"),
            Self::Start(start) => write!(formatter, "/start/{start}"),
            Self::Placement => formatter.write_str("/placement"),
            Self::Practice(side, rung) => {
                write!(formatter, "/practice/{}-{}", side.name(), rung.number())
            }
        }
    }
}
