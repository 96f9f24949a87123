//! The draft that the sheet of players edits.

use quatre_club::{
    Mode, Setup,
    game::Event,
    people::{Person, Who},
};
use quatre_page::draft::{Applied, Draft, SamePersonTwice};

use super::{people::everyone, seating, session::session};
use crate::{
    platform::{random, storage},
    prelude::*,
    state::journal,
};

#[derive(Clone, Copy)]
pub struct Drafting {
    pub draft: RwSignal<Draft>,
    pub setup: Memo<Setup>,
}

impl Drafting {
    pub fn start() -> Self {
        let draft = untrack(|| {
            everyone(|people| Draft::of(&session().setup.read(), people, storage::load()))
        });
        let draft = RwSignal::new(draft);
        Self {
            draft,
            setup: memo(move || draft.read().setup.clone()),
        }
    }

    /// A callback that gives its value to `change`.
    pub fn setter<T: 'static>(self, change: fn(&mut Setup, T)) -> Callback<T> {
        Callback::new(move |value| change(&mut self.draft.write().setup, value))
    }

    pub fn set_mode(self, mode: Mode) {
        untrack(|| everyone(|people| self.draft.write().set_mode(mode, people)));
    }

    /// What applying the draft would come to.
    pub fn outcome(self) -> Result<Applied, SamePersonTwice> {
        let mut draft = self.draft.get_untracked();
        draft.follow(&session().setup.read_untracked().series);
        let apply = |journal: &_| everyone(|people| draft.apply(journal, people, random::seed()));
        untrack(|| journal::with(apply))
    }

    /// Makes the person picked to play alone the device's person, and leaves the game as it is.
    pub fn commit_person(self) -> Who {
        self.draft.write().setup.mode = Mode::Computer;
        let mut setup = session().setup.get_untracked();
        if let Ok(applied) = self.outcome() {
            applied.facts.into_iter().for_each(journal::record);
            setup = untrack(|| seating::setup_for(applied.setup.player.id));
        }
        let known = untrack(|| everyone(|people| people.get(setup.player.id).map(Person::who)));
        let who = known.unwrap_or(setup.player.clone());
        session().send(Event::Adopt(setup));
        who
    }
}

pub fn commit(applied: Applied) {
    applied.facts.into_iter().for_each(journal::record);
    seating::configure(applied.setup);
}
