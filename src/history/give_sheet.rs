use quatre_club::{
    game::Event,
    journal::Fact,
    people::{PersonId, Profile},
};
use quatre_engine::Player;

use super::{game_row::Row, words::games as history};
use crate::{
    frame::words::GUEST,
    i18n::{common, players},
    platform::random,
    prelude::*,
    state::{
        journal,
        people::{everyone, to_choose_from},
        session::session,
    },
    ui::{Button, Chip, announcer::announce, sheet_closer},
};

/// Says who really played the game of `row`.
#[component]
pub fn GiveGame(row: Row) -> impl IntoView {
    let (close, game) = (sheet_closer(), row.game.clone());
    let present = row
        .people
        .each_ref()
        .map(|profile| Some(profile.as_ref()?.id));
    let chosen = RwSignal::new(present);
    let people = untrack(|| to_choose_from(&Vec::from_iter(present.into_iter().flatten())));
    // Choosing the other side's person swaps the two.
    let choose = move |side: Player, id: Option<PersonId>| {
        let mut chosen = chosen.write();
        if id.is_some() && chosen[side.opponent() as usize] == id {
            chosen.swap(0, 1);
        }
        chosen[side as usize] = id;
    };
    let picker = |side: Player| {
        let chip = move |profile: Option<Profile>| {
            let (id, emblem) = profile
                .as_ref()
                .map(|profile| (profile.id, profile.emblem))
                .unzip();
            view! {
                <Chip
                    group=side.name()
                    label=tracked(move || {
                        profile.as_ref().map_or_else(|| GUEST.to_string(), players::person)
                    })
                    emblem
                    is_chosen=tracked(move || chosen.get()[side as usize] == id)
                    on_choose=Callback::new(move |()| choose(side, id))
                />
            }
        };
        view! {
            <fieldset class="chips">
                <legend>{history::who_had(&row.game, side)}</legend>
                <div>{people.iter().cloned().map(Some).chain([None]).map(chip).collect_view()}</div>
            </fieldset>
        }
    };
    let sides = Player::BOTH
        .into_iter()
        .filter(|&side| row.game.seats[side].is_here());
    let give = move |()| {
        close.run(());
        let gift = untrack(|| {
            // The row has today's names, and the journal has the game as it was stored.
            let stored = journal::with(|journal| journal.game(game.id).cloned())?;
            everyone(|people| people.gift(random::seed(), &stored, chosen.get()))
        });
        if let Some(gift) = gift {
            journal::record(Fact::Gift(gift));
            // The board would go on naming those who no longer have it.
            if untrack(|| session().round(|round| round.id == game.id && round.room().is_none())) {
                session().send(Event::NewGame);
            }
            announce(history::GIVEN.get());
        }
    };
    view! {
        <p class="aside">{history::circumstances(&row.game, row.at)}</p>
        {sides.map(picker).collect_view()}
        <div class="actions">
            <Button class="primary" label=history::GIVE on_press=Callback::new(give) />
            <Button label=common::CLOSE on_press=close />
        </div>
    }
}
