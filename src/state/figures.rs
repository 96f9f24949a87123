//! The scores and the level that go with the game on the board. A view or effect that reads a figure follows it.

use quatre_club::{Series, Standing, journal::Scoreboard, learning::Climb};

use super::{
    people::{current, everyone},
    session::session,
};
use crate::{
    prelude::*,
    state::{journal, room},
};

#[derive(Clone, Copy)]
pub struct Figures {
    /// It is empty until the journal is loaded.
    pub scoreboard: Memo<Scoreboard>,
    /// The latest terms of the series on the board, and its score, if two people here play it.
    pub pair: Memo<Option<(Series, Standing)>>,
    /// The score of the series on the board, and the wins that take it.
    series: Memo<Option<(Standing, Option<u8>)>>,
    /// The climb of the device's person, once the journal is loaded.
    pub climb: Memo<Option<Climb>>,
}

pub fn figures() -> Figures {
    lasting(|| {
        let session = session();
        let game = memo(move || session.moment.read().0);
        let on_board = memo(move || {
            let played = session
                .round(Series::of_round)
                .filter(|_| session.seats.read().are_both_here())?;
            let chosen = session.setup.read().series.clone();
            Some(if chosen.id == played.id {
                chosen
            } else {
                played
            })
        });
        let pair = memo(move || {
            let series = on_board.get().filter(|_| journal::is_loaded())?;
            Some(journal::with(|journal| {
                everyone(|people| series.so_far(journal, people))
            }))
        });
        let score_here = move || pair.get().map(|(terms, standing)| (standing, terms.goal));
        Figures {
            scoreboard: memo(scoreboard),
            pair,
            series: memo(
                move || match room::news().filter(|news| news.game == game.get()) {
                    Some(news) => Some((news.standing, None)),
                    None => score_here(),
                },
            ),
            climb: memo(|| journal::is_loaded().then(|| current(Climb::of))),
        }
    })
}

impl Figures {
    /// The score of the series: a room's, or that of two people here once the journal is loaded.
    pub fn standing(self) -> Option<Standing> {
        Some(self.series.get()?.0)
    }

    /// The wins that take the series, unless it is open-ended.
    pub fn series_goal(self) -> Option<u8> {
        self.series.get()?.1
    }

    /// Who has taken the series, if someone has: 0 for player 1, 1 for player 2.
    pub fn series_winner(self) -> Option<usize> {
        self.standing()?.winner(self.series_goal())
    }
}

fn scoreboard() -> Scoreboard {
    if !journal::is_loaded() {
        return Scoreboard::default();
    }
    journal::with(|journal| {
        current(|person| Scoreboard::of(journal, person, session().rules.get()))
    })
}
