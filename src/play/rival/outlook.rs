use quatre_engine::rules::search::Verdict;
use quatre_engine::{
    Player,
    search::{WIN, glance},
};

use crate::{
    play::words::apprentice::STRONG_FEELING,
    prelude::*,
    state::{
        opponents::Reasoning,
        session::{Activity, Session},
    },
};

/// The values that show on a face. A search that ends on the other side's move is gloomy, and
/// often gives -50 to an even game.
const AHEAD: i32 = 20;
const BEHIND: i32 = -80;
/// How far an opponent looks for itself after a move that the solver gave it.
const OWN_SIGHT: u8 = 4;

/// How a computer thinks that its game is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// It sees a win that cannot be stopped.
    Winning,
    Ahead,
    Even,
    Behind,
    /// It sees that it can be beaten by force.
    Losing,
}

impl Outlook {
    /// What `side` saw in choosing the move that it has just played. The solver's score never
    /// counts, or the face would tell a player of every mistake.
    pub fn of(session: Session, side: Player) -> Self {
        let decision = match session.activity() {
            Activity::Moved(decision) if session.turn.get() == Some(side.opponent()) => decision,
            _ => return Self::Even,
        };
        match decision.reasoning {
            Reasoning::Search { choice, .. } => Self::of_value(choice.value.unwrap_or(0)),
            Reasoning::Exact(_) => {
                let reply = session
                    .classic()
                    .and_then(|game| glance(game.position(), OWN_SIGHT));
                Self::of_value(-reply.unwrap_or(0))
            }
            Reasoning::OtherRules(choice) => match choice.verdict {
                Some(Verdict::Win(_)) => Self::Winning,
                Some(Verdict::Loss(_)) => Self::Losing,
                Some(Verdict::Estimate(value)) => Self::of_value(value),
                Some(Verdict::Draw) | None => Self::Even,
            },
            Reasoning::Apprentice { expected, .. } if expected > STRONG_FEELING => Self::Ahead,
            Reasoning::Apprentice { expected, .. } if expected < -STRONG_FEELING => Self::Behind,
            Reasoning::Apprentice { .. } => Self::Even,
        }
    }

    fn of_value(value: i32) -> Self {
        match value {
            _ if value > WIN / 2 => Self::Winning,
            _ if value < -WIN / 2 => Self::Losing,
            AHEAD.. => Self::Ahead,
            ..=BEHIND => Self::Behind,
            _ => Self::Even,
        }
    }
}
