//! Tells the match what follows from the journal: the person's level, everyone's name, and the
//! series that the next game joins.

use quatre_club::{
    Series,
    game::{Event, Round},
};

use super::Session;
use crate::{
    prelude::*,
    state::{
        figures::figures,
        journal,
        people::{self, everyone},
    },
};

pub fn follow_journal(session: Session) {
    tell(session, || {
        // The match forgets the level when the player changes, and the next may have the same one.
        people::chosen_id();
        Some(Event::Level(
            figures().climb.read().as_ref()?.rating.opponent(),
        ))
    });

    let seated = memo(move || {
        let chosen = session.setup.read().seated().into_iter().map(|who| who.id);
        chosen
            .chain(session.round(|round| round.people).into_iter().flatten())
            .collect::<Vec<_>>()
    });
    let game = memo(move || session.moment.read().0);
    tell(session, move || {
        game.get();
        let named = |&id| everyone(|people| Some((id, people.get(id)?.who())));
        Some(Event::Named(
            seated.read().iter().filter_map(named).collect(),
        ))
    });

    let series = memo(move || session.setup.read().series.clone());
    tell(session, move || {
        let next = journal::with(|journal| {
            everyone(|people| series.read().for_next_game(journal, people))
        });
        (next != *series.read()).then_some(Event::Series(next))
    });

    // A game that was left unfinished may outlast its series, and is then played for its own sake.
    let is_series_over =
        memo(move || figures().series_winner().is_some() && session.turn.get().is_some());
    tell(session, move || {
        let round = is_series_over.get().then(|| session.round(Round::clone))?;
        let is_left_over = round.is_resumable() && !people::is_counted(&round);
        is_left_over.then(|| Event::Follow(round.without_series()))
    });
}

/// Sends each event that `derive` gives, once the journal is loaded.
fn tell(session: Session, derive: impl Fn() -> Option<Event> + 'static) {
    effect(move || {
        if let Some(event) = journal::is_loaded().then(&derive).flatten() {
            session.send(event);
        }
    });
}

/// Two people who have just finished a game that they had resumed go on together.
pub fn keep_pair_for_rematch(session: Session) {
    let played = session
        .round(Series::of_round)
        .filter(|_| session.outcome.get().is_some());
    let theirs = played.and_then(|played| {
        journal::with(|journal| {
            everyone(|people| {
                let is_another_pair = !session
                    .setup
                    .read()
                    .series
                    .is_between(&played.people, people);
                is_another_pair.then(|| Series::of_pair(&played.people, journal, people))?
            })
        })
    });
    if let Some(series) = theirs.filter(|_| !session.is_in_room()) {
        session.send(Event::Series(series));
    }
}
