//! What the play screen derives from the journal. A view or effect that reads a figure follows it.

use quatre_club::{
    game::{Event, Round},
    journal::{Scoreboard, Standing},
    learning::Climb,
};

use super::session::{Session, session};
use crate::{
    platform::storage::Memento,
    prelude::*,
    state::{journal, room},
};

/// The figures as last derived, to show while a long journal is still being read.
const LAST_SCOREBOARD: Memento = Memento::of_device("last-scoreboard");

#[derive(Clone, Copy)]
pub struct Figures {
    pub scoreboard: Memo<Scoreboard>,
    /// The score of the series: a room's, or that of two people here once the journal is loaded.
    pub series: Memo<Option<Standing>>,
    /// The climb of whoever faces the computer, once the journal is loaded.
    pub climb: Memo<Option<Climb>>,
}

pub fn figures() -> Figures {
    lasting(|| {
        let session = session();
        let who = memo(move || session.setup.read().player.clone());
        let climb = move || journal::with(|journal| Climb::of(journal, &who.get()));
        let game = memo(move || session.moment.read().0);
        Figures {
            scoreboard: memo_from_last(scoreboard),
            series: memo(
                move || match room::news().filter(|news| news.game == game.get()) {
                    Some(news) => Some(Standing {
                        wins: news.wins,
                        draws: 0,
                    }),
                    None => series_here(session),
                },
            ),
            climb: memo(move || journal::is_loaded().then(climb)),
        }
    })
}

impl Figures {
    /// The wins that take the series. A room's is open-ended.
    pub fn series_goal(self) -> Option<u8> {
        let session = session();
        let series = self.series.get().filter(|_| !session.is_in_room());
        series.and(session.setup.read().pair.goal)
    }

    /// Who has taken the series, if someone has: 0 for player 1, 1 for player 2.
    pub fn series_winner(self) -> Option<usize> {
        self.series.get()?.winner(self.series_goal())
    }

    /// Tells the match which rung is at the person's level, and when a series is over.
    pub fn guide(self, session: Session) {
        let level = memo(move || Some(self.climb.read().as_ref()?.rating.opponent()));
        effect(move || {
            if let Some(rung) = level.get() {
                session.send(Event::Level(rung));
            }
        });
        // A series that has been won takes no more games, however the next one comes to the board.
        let is_due = memo(move || session.round(Round::is_blank) && self.series_winner().is_some());
        effect(move || {
            if is_due.get() {
                session.send(Event::NewSeries);
            }
        });
    }
}

fn scoreboard(shown: Option<&Scoreboard>) -> Scoreboard {
    if !journal::is_loaded() {
        let remembered = LAST_SCOREBOARD
            .get()
            .and_then(|json| serde_json::from_str(&json).ok());
        return remembered.unwrap_or_default();
    }
    let scoreboard = journal::with(Scoreboard::of);
    if shown.unwrap_or(&Scoreboard::default()) != &scoreboard {
        LAST_SCOREBOARD.set(&serde_json::to_string(&scoreboard).unwrap_or_default());
    }
    scoreboard
}

fn series_here(session: Session) -> Option<Standing> {
    let is_due = session.seats.read().are_both_here() && journal::is_loaded();
    is_due
        .then(|| journal::with(|journal| Standing::of_series(journal, &session.setup.read().pair)))
}
