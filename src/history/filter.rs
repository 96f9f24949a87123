//! Which games the history shows. The address holds that, so Back and a reload keep it.

use quatre_club::{
    game::Versus,
    journal::Played,
    people::{Person, PersonId, Profile},
};
use quatre_engine::{Outcome, Player, solver::Verdict};
use quatre_page::route::{HistoryPage, View};

use crate::{
    frame::keep_place,
    prelude::*,
    state::{
        address,
        people::{current, everyone, person, to_choose_from},
    },
};

#[derive(Clone, Copy)]
pub struct Filter {
    pub page: Memo<HistoryPage>,
    /// The person whose games are listed, unless they are everyone's.
    pub person: Memo<Option<PersonId>>,
    /// The people to choose from.
    pub people: Memo<Vec<Profile>>,
    /// That person, or else the only one: whose progress and records are shown.
    pub subject: Memo<Option<PersonId>>,
}

impl Filter {
    pub fn of_address() -> Self {
        // The address names another view for an instant before this one is removed.
        let page = memo_from_last(|last: Option<&HistoryPage>| match address::view() {
            View::History(page) => page,
            _ => last.copied().unwrap_or_default(),
        });
        let chosen = memo(move || everyone(|people| Some(people.get(page.get().person?)?.id())));
        let people = memo(move || {
            let mut people = to_choose_from(chosen.get().as_slice());
            let is_someone =
                |person: &Person| !person.name.is_empty() || person.entries().next().is_some();
            people.retain(|profile| person(profile.id, is_someone));
            people
        });
        let subject = memo(move || match people.read().as_slice() {
            [] => Some(current(Person::id)),
            [only] => Some(only.id),
            _ => chosen.get(),
        });
        Self {
            page,
            person: chosen,
            people,
            subject,
        }
    }

    pub fn change(self, change: impl FnOnce(&mut HistoryPage)) {
        let mut page = self.page.get_untracked();
        page.opened = None;
        change(&mut page);
        address::replace(View::History(page));
    }

    /// Notes that the game `id` is being opened, so that Back returns to its row.
    pub fn open(self, id: u64) {
        self.change(|page| page.opened = Some(id));
        keep_place();
    }

    /// The flag of the row of the game `id`.
    pub fn is_opened(self, id: u64) -> Tracked<Option<String>> {
        flag(move || self.page.get().opened == Some(id))
    }
}

/// How `game` went for `side`. With no side, a game that someone won is a win.
pub fn result(game: &Played, side: Option<Player>) -> Verdict {
    match game.outcome() {
        Some(Outcome::Win(winner)) if side == Some(winner.opponent()) => Verdict::Loss,
        Some(Outcome::Win(_)) => Verdict::Win,
        _ => Verdict::Draw,
    }
}

/// Whether `game` is listed under `wanted`. With no side, a game that someone won is a loss too.
pub fn has_result(game: &Played, side: Option<Player>, wanted: Verdict) -> bool {
    let mut sides = Player::BOTH.into_iter();
    sides.any(|one| result(game, side.or(Some(one))) == wanted)
}

/// Whom `game` was against, unless it is an opponent that only a later release knows.
pub fn versus(game: &Played) -> Option<Versus> {
    let computer = game
        .seats
        .against()
        .map(|(opponent, _)| Versus::Computer(opponent));
    computer.or(game.seats.are_known().then_some(Versus::Person))
}
