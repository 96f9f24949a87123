//! Changing who plays. A person who comes back to the computer finds their own choices and their game.

use quatre_club::{
    GameId, Mode, Setup,
    game::{Event, Match},
    people::{Person, PersonId},
    records::EveryonesChoices,
};

use super::{
    people::{self, everyone},
    session::{resume, session},
};
use crate::{platform::storage, prelude::*};

/// The present choices, with the person `id` as the player and their own choices.
pub fn setup_for(id: PersonId) -> Setup {
    let (mut setup, stored) = (session().setup.get(), storage::load::<EveryonesChoices>());
    people::person(id, |person| {
        if !person.ids.contains(&setup.player.id) {
            setup.player = person.who();
            setup.set_own_choices(stored.of(&person.ids).unwrap_or_default());
        }
    });
    setup
}

/// Makes the person `id` the device's person.
pub fn switch_to(id: PersonId) {
    configure(untrack(|| setup_for(id)));
}

/// Takes new choices. If they change who plays, another game comes to the board.
pub fn configure(setup: Setup) {
    let session = session();
    untrack(|| match game_to_come_back_to(&setup) {
        Some(game) => {
            session.send(Event::Adopt(setup));
            resume(session, game);
        }
        None => session.send(Event::Configure(setup)),
    });
}

/// The game that the player of `setup` had left, if they return to the computer with the same choices.
fn game_to_come_back_to(setup: &Setup) -> Option<GameId> {
    let ids = everyone(|people| people.get(setup.player.id).map(|person| person.ids.clone()))?;
    let is_playing =
        session().ask(Match::is_players_game) && ids.contains(&people::current(Person::id));
    if setup.mode != Mode::Computer || is_playing {
        return None;
    }
    let stored = storage::load::<EveryonesChoices>();
    let unfinished = people::unfinished_of(Some(setup.player.id)).into_iter();
    let mut own = (unfinished.map(|saved| saved.round))
        .filter(|round| round.seats.against().is_some() && round.people != [None, None]);
    // Someone who last played under an earlier release has no choices stored.
    let (choices, round) = match stored.of(&ids) {
        Some(choices) => (
            choices,
            own.find(|round| Some(round.id) == stored.game_of(&ids))?,
        ),
        None => (Default::default(), own.next()?),
    };
    (choices == setup.own_choices()).then_some(round.id)
}
