//! Changing who plays. A person who comes back to the computer finds their own choices and their game.

use quatre_club::{
    GameId, Mode, Series, Setup,
    game::{Event, Match, Round},
    people::{Person, PersonId},
    records::{EveryonesChoices, OwnChoices},
};

use super::{
    people::{self, everyone},
    rounds,
    session::{GameNotice, PAIRS_GAME, resume, session},
};
use crate::{
    platform::{random, storage},
    prelude::*,
};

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

/// Goes to the computer or to a game for two, with the choices and the game that were left there.
pub fn set_mode(mode: Mode) {
    let session = session();
    untrack(|| {
        let mut setup = Setup {
            mode,
            ..session.setup.get()
        };
        let stored = storage::load::<EveryonesChoices>();
        if let Some(own) = people::current(|person| stored.of(&person.ids)) {
            setup.set_own_choices(own);
        }
        if let Some(round) = pairs_game(&setup) {
            setup.rules = round.rules();
        }
        // The last pair may have been merged since.
        if let [Some(one), Some(two)] = &setup.series.people
            && everyone(|people| people.main_id(one.id) == people.main_id(two.id))
        {
            setup.series = Series {
                id: random::seed(),
                ..Series::default()
            };
        }
        let comes_back =
            session.ask(|state| state.is_players_game() || state.round().series.is_some());
        configure(setup);
        if comes_back && !matches!(session.notice(), Some(GameNotice::GivenUp(_))) {
            session.clear_notice();
        }
    });
}

/// The game that the pair of `setup` left on the board, if they are to play.
fn pairs_game(setup: &Setup) -> Option<Round> {
    let round = rounds::find(PAIRS_GAME.get()?.parse().ok()?)?;
    let is_theirs = round.series?.id == setup.series.id && setup.mode == Mode::TwoPlayers;
    (is_theirs && round.is_resumable() && !people::is_counted(&round)).then_some(round)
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

/// The game that the players of `setup` had left, if they come back with the same choices.
fn game_to_come_back_to(setup: &Setup) -> Option<GameId> {
    if let Some(round) = pairs_game(setup) {
        let is_back =
            session().setup.read().mode != Mode::TwoPlayers && round.rules() == setup.rules;
        return is_back.then_some(round.id);
    }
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
    let asked = OwnChoices {
        help: choices.help,
        ..setup.own_choices()
    };
    (choices == asked).then_some(round.id)
}
