use std::fmt;

use quatre_club::{GameId, game::Versus, people::PersonId};
use quatre_engine::solver::Verdict;

const ALL: &str = "all";
const RESULTS: [(Verdict, &str); 3] = [
    (Verdict::Win, "wins"),
    (Verdict::Draw, "draws"),
    (Verdict::Loss, "losses"),
];

/// `#/history/<person>/<opponent>/<result>/<game>`: the games that pass three filters, each of which
/// may be `all`. `#/history` shows every game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HistoryPage {
    /// Whose games.
    pub person: Option<PersonId>,
    /// Against whom.
    pub versus: Option<Versus>,
    /// With what result.
    pub result: Option<Verdict>,
    /// The game that was opened from the list, which Back returns to.
    pub opened: Option<GameId>,
}

impl HistoryPage {
    pub(super) fn read([person, versus, result, opened]: [&str; 4]) -> Self {
        let result = RESULTS.into_iter().find(|&(_, name)| name == result);
        Self {
            person: person.parse().ok().map(PersonId),
            versus: Versus::named(versus),
            result: result.map(|(result, _)| result),
            opened: opened.parse().ok(),
        }
    }
}

/// What follows `#/history`.
impl fmt::Display for HistoryPage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::default() {
            return Ok(());
        }
        let result = RESULTS
            .iter()
            .find(|(result, _)| Some(*result) == self.result);
        let filters = [
            self.person.map(|person| person.0.to_string()),
            self.versus.map(|versus| versus.to_string()),
            result.map(|(_, name)| (*name).to_owned()),
        ];
        for filter in filters {
            write!(formatter, "/{}", filter.as_deref().unwrap_or(ALL))?;
        }
        (self.opened).map_or(Ok(()), |game| write!(formatter, "/{game}"))
    }
}
