//! Counts finished games, and derives the play screen's figures from the journal.

use leptos::prelude::*;
use quatre_club::{
    Seats, Setup,
    game::{Event, Round},
    journal::{Fact, Played, Scoreboard, Standing},
};
use quatre_web::platform::{journal, room::RoomNews, storage::Memento};

use super::session::Session;

/// The figures as last derived, to show while a long journal is still being read.
const LAST_SCOREBOARD: Memento = Memento::shared("last-scoreboard");

/// Counts `round` if it is over, unless it has been counted.
pub(super) fn count(round: &Round) {
    Played::of(round)
        .into_iter()
        .map(Fact::Game)
        .for_each(journal::record);
}

impl Session {
    /// A series that has been won takes no more games, however the next one comes to the board.
    pub(super) fn close_won_series(self) {
        // The score of a room lingers for a moment after leaving it, and is not this pair's.
        let is_due = Memo::new(move |_| {
            self.round(Round::is_blank)
                && self.room_news.read().is_none()
                && self.series_winner().is_some()
        });
        Effect::new(move || {
            if is_due.get() {
                self.send(Event::NewSeries);
            }
        });
    }
}

pub(super) fn scoreboard() -> Memo<Scoreboard> {
    Memo::new(|shown: Option<&Scoreboard>| {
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
    })
}

pub(super) fn series(
    seats: Memo<Seats>,
    setup: Memo<Setup>,
    room: RwSignal<Option<RoomNews>>,
) -> Memo<Option<Standing>> {
    Memo::new(move |_| {
        if let Some(news) = &*room.read() {
            return Some(Standing {
                wins: news.wins,
                draws: 0,
            });
        }
        let is_due = seats.read().is_shared() && journal::is_loaded();
        is_due.then(|| journal::with(|journal| Standing::of_series(journal, &setup.read().pair)))
    })
}
