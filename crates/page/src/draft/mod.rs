//! The sheet of players edits a [`Draft`]. Nothing changes until it is applied, and then it
//! changes once.

mod apply;
mod seating;

use quatre_club::{
    Mode, Name, Series, Setup,
    journal::Journal,
    people::{People, Person, PersonId, Who, told_apart},
    records::{EveryonesChoices, OwnChoices},
};
use quatre_engine::help::Help;

pub use self::apply::{Applied, SamePersonTwice};
use self::seating::Seating;

/// Who is chosen for one place. A [`Name`] here is what has been typed, and may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// A known person. If they have no name yet, one can be typed: see [`Draft::is_own_name`].
    Known(PersonId, Name),
    /// A guest. If a name is typed, they become a person and stay in their series.
    Guest(Name),
    /// Someone who has yet to be added.
    New(Name),
}

/// The places that a person can be picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// Against the computer.
    Alone,
    /// Player 1 of two.
    One,
    /// Player 2 of two.
    Two,
}

/// The choices of the sheet, as they stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    /// The choices but for the people, which [`pick`](Self::pick) changes.
    pub setup: Setup,
    /// Whether the pair's score is to start again from nothing.
    pub restarts: bool,
    /// The place whose typed name an unnamed person has said is theirs. Any other name makes a new
    /// person, so that nobody takes over another's history.
    pub is_own_name: Option<Place>,
    picks: [Pick; 3],
    /// The emblem chosen in this draft for players 1 and 2.
    emblems: [Option<u8>; 2],
    opened_with: Setup,
    everyones: EveryonesChoices,
    /// The choices that came with the person picked. Those that differ from them were made since.
    brought: OwnChoices,
}

impl Place {
    /// 0 for player 1, and 1 for player 2.
    pub const fn player(self) -> usize {
        matches!(self, Self::Two) as usize
    }
}

impl Pick {
    /// What has been typed for it.
    pub const fn typed(&mut self) -> &mut Name {
        let (Self::Known(_, typed) | Self::Guest(typed) | Self::New(typed)) = self;
        typed
    }

    /// Whether a name has been typed for someone who has none.
    fn gives_name(&self, people: &People) -> bool {
        match self {
            Self::Known(id, _)
                if people
                    .get(*id)
                    .is_some_and(|person| !person.name.is_empty()) =>
            {
                false
            }
            Self::Known(_, typed) | Self::Guest(typed) | Self::New(typed) => !typed.is_empty(),
        }
    }

    /// Whether it is the same choice as `other`, whatever has been typed.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Known(one, _), Self::Known(other, _)) => one == other,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

impl Draft {
    /// A draft that would change nothing, but that the device's person, if they have a name, is
    /// offered as player 1 to two people who have yet to sit down.
    pub fn of(setup: &Setup, people: &People, everyones: EveryonesChoices) -> Self {
        let known = |who: &Who| Pick::Known(people.main_id(who.id), Name::default());
        let pick = |who: &Option<Who>| who.as_ref().map_or(Pick::Guest(Name::default()), known);
        let [mut one, mut two] = setup.series.people.each_ref().map(pick);
        if setup.series.people == [None, None]
            && setup.mode != Mode::TwoPlayers
            && !setup.player.name.is_empty()
        {
            one = known(&setup.player);
        }
        // The two may have been merged since they last played.
        if one == two {
            two = pick(&None);
        }
        Self {
            picks: [known(&setup.player), one, two],
            setup: setup.clone(),
            restarts: false,
            is_own_name: None,
            emblems: [None; 2],
            opened_with: setup.clone(),
            everyones,
            brought: setup.own_choices(),
        }
    }

    /// Takes note of the device's `present` series, which another tab may have started again since
    /// the sheet was opened. Applying the draft would otherwise bring the ended one back.
    pub fn follow(&mut self, present: &Series) {
        self.opened_with.series = present.clone();
    }

    /// Who is picked for `place`.
    pub const fn picked(&self, place: Place) -> &Pick {
        &self.picks[place as usize]
    }

    /// Changes the name typed for `place`.
    pub fn type_name(&mut self, place: Place, name: Name) {
        *self.picks[place as usize].typed() = name;
    }

    /// Changes the mode. Someone who comes back to the computer finds their own board.
    pub fn set_mode(&mut self, mode: Mode, people: &People) {
        self.setup.mode = mode;
        if mode == Mode::Computer {
            self.bring_own_choices(people);
        }
    }

    /// Takes the own choices of the person picked to play alone, but for those changed in this draft.
    fn bring_own_choices(&mut self, people: &People) {
        fn unless_changed<T: PartialEq>(present: T, brought: T, own: T) -> T {
            if present == brought { own } else { present }
        }
        let ids = match self.picked(Place::Alone) {
            Pick::Known(id, _) => people.get(*id).map_or(&[][..], |person| &person.ids),
            Pick::Guest(_) | Pick::New(_) => &[],
        };
        let is_player = ids.contains(&self.opened_with.player.id);
        let unstored = is_player.then(|| self.opened_with.own_choices());
        let own = self.everyones.of(ids).or(unstored).unwrap_or_default();
        let (present, brought) = (self.setup.own_choices(), self.brought);
        let [chosen, former, theirs] =
            [present, brought, own].map(|choices| (choices.opponent, choices.matched));
        let (opponent, matched) = unless_changed(chosen, former, theirs);
        self.setup.set_own_choices(OwnChoices {
            opponent,
            matched,
            rules: unless_changed(present.rules, brought.rules, own.rules),
            side: unless_changed(present.side, brought.side, own.side),
            alternate: unless_changed(present.alternate, brought.alternate, own.alternate),
            help: unless_changed(present.help, brought.help, own.help),
        });
        self.brought = own;
    }

    /// Whether to ask if the name typed for `place` is that of a person who has none.
    pub fn may_be_own_name(&self, place: Place, people: &People) -> bool {
        let other = match place {
            // Someone who has done nothing has no history to take over.
            Place::Alone => {
                let has_history = |person: &Person| person.entries().next().is_some();
                return matches!(self.picked(place), pick @ Pick::Known(id, _)
                    if pick.gives_name(people) && people.get(*id).is_some_and(has_history));
            }
            Place::One => self.picked(Place::Two),
            Place::Two => self.picked(Place::One),
        };
        let Some(owner) = people.get(self.opened_with.player.id) else {
            return false;
        };
        let is_owner = |pick: &Pick| matches!(pick, Pick::Known(id, _) if *id == owner.id());
        let has_typed = match self.picked(place) {
            pick @ Pick::Known(_, typed) => is_owner(pick) && !typed.is_empty(),
            Pick::Guest(typed) | Pick::New(typed) => !typed.is_empty(),
        };
        owner.name.is_empty() && has_typed && !is_owner(other)
    }

    /// Picks someone. A person who plays alone brings their own choices. Picking the other player of
    /// the pair swaps the two, and a pair that comes back brings the terms of its series.
    pub fn pick(&mut self, place: Place, pick: Pick, journal: &Journal, people: &People) {
        let former = std::mem::replace(&mut self.picks[place as usize], pick.clone());
        let other = match place {
            Place::Alone => {
                self.is_own_name = None;
                return self.bring_own_choices(people);
            }
            Place::One => &mut self.picks[Place::Two as usize],
            Place::Two => &mut self.picks[Place::One as usize],
        };
        if matches!(pick, Pick::Known(..)) && other.is_like(&pick) {
            *other = former;
            self.emblems.swap(0, 1);
            self.setup.series.swap_places();
        } else {
            let as_guest = people.rarest_emblem(self.setup.series.guests.0[place.player()]);
            self.emblems[place.player()] = matches!(pick, Pick::Guest(_)).then_some(as_guest);
            self.setup.series.help[place.player()] = match pick {
                Pick::Known(id, _) => journal.last_help(id, people),
                Pick::Guest(_) | Pick::New(_) => Help::None,
            };
        }
        (self.restarts, self.is_own_name) = (false, None);
        let pair = self.pair(&mut Seating::new(people, 0));
        if let Some(mut series) = self.series_of(&pair, journal, people) {
            // The draft goes by its own places, and each person keeps what is theirs.
            if series.is_crossed(&pair, people) {
                series.swap_places();
            }
            self.setup.series = series;
        }
    }

    /// The emblems that players 1 and 2 would have.
    pub fn emblems(&self, people: &People) -> [u8; 2] {
        let emblem = |place: Place| {
            let as_guest = self.setup.series.guests.0[place.player()];
            let own = |id| people.get(id).map_or(as_guest, |person| person.emblem);
            self.emblems[place.player()].unwrap_or_else(|| match self.picked(place) {
                _ if self.names_owner(place, people) => own(self.opened_with.player.id),
                pick @ Pick::Known(id, _) if !pick.gives_name(people) => own(*id),
                Pick::Guest(typed) if typed.is_empty() => as_guest,
                _ => people.rarest_emblem(as_guest),
            })
        };
        told_apart([Place::One, Place::Two].map(emblem))
    }

    /// Gives `emblem` to whoever has `place`, which is one of two.
    pub const fn choose_emblem(&mut self, place: Place, emblem: u8) {
        self.emblems[place.player()] = Some(emblem);
    }
}
