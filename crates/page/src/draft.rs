//! The sheet of players edits a [`Draft`]. Nothing changes until it is applied, and then it
//! changes once.

use quatre_club::{
    Mode, Name, Series, Setup, Standing,
    journal::{Fact, Journal},
    people::{Label, People, Person, PersonId, Who},
    records::{EveryonesChoices, OwnChoices},
};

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
    /// The place of two whose typed name the unnamed device's person has said is theirs. Any other
    /// name typed for a pair makes a new person.
    pub is_own_name: Option<Place>,
    picks: [Pick; 3],
    opened_with: Setup,
    everyones: EveryonesChoices,
    /// The choices that came with the person picked. Those that differ from them were made since.
    brought: OwnChoices,
}

/// What applying a draft comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Applied {
    /// The facts to record.
    pub facts: Vec<Fact>,
    /// The new choices.
    pub setup: Setup,
    /// The series with a score that this would end. The players should be asked first.
    pub ends: Option<(Series, Standing)>,
}

/// One person cannot take both places of a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SamePersonTwice;

impl Pick {
    /// What has been typed for it.
    pub const fn typed(&mut self) -> &mut Name {
        let (Self::Known(_, typed) | Self::Guest(typed) | Self::New(typed)) = self;
        typed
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
        });
        self.brought = own;
    }

    /// Whether the name typed for `place` may be that of the device's person, who has none.
    pub fn may_be_own_name(&self, place: Place, people: &People) -> bool {
        let other = match place {
            Place::Alone => return false,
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
            Place::Alone => return self.bring_own_choices(people),
            Place::One => &mut self.picks[Place::Two as usize],
            Place::Two => &mut self.picks[Place::One as usize],
        };
        if matches!(pick, Pick::Known(..)) && other.is_like(&pick) {
            *other = former;
        }
        (self.restarts, self.is_own_name) = (false, None);
        let pair = self.pair(&mut Seating::new(people, 0));
        if let Some(mut series) = self.series_of(&pair, journal, people) {
            // The draft gives the times in the order of its places, and each person keeps their own.
            if series.is_crossed(&pair, people) {
                series.swap_clocks();
            }
            self.setup.series = series;
        }
    }

    /// The series that the picked pair would go on with, and its score.
    pub fn series(&self, journal: &Journal, people: &People) -> Option<(Series, Standing)> {
        let mut seating = Seating::new(people, 0);
        let pair = self.pair(&mut seating);
        Some(
            self.series_of(&pair, journal, people)?
                .so_far(journal, people),
        )
    }

    /// What the draft comes to. New ids are numbered upwards from `first_id`.
    ///
    /// # Errors
    ///
    /// If two people are to play, and they are one.
    pub fn apply(
        &self,
        journal: &Journal,
        people: &People,
        first_id: u64,
    ) -> Result<Applied, SamePersonTwice> {
        let mut seating = Seating::new(people, first_id);
        let (mut setup, mut ends) = (self.setup.clone(), None);
        let former = &self.opened_with.series;
        setup.series = former.clone();
        if setup.mode != Mode::Computer {
            setup.set_own_choices(self.opened_with.own_choices());
        }
        match setup.mode {
            Mode::Watch => {}
            Mode::Computer => {
                let seated = seating.seat(self.picked(Place::Alone), true);
                let is_same = |who: &Who| people.main_id(who.id) == people.main_id(setup.player.id);
                setup.player = seated.filter(|who| !is_same(who)).unwrap_or(setup.player);
            }
            Mode::TwoPlayers => {
                let pair = self.pair(&mut seating);
                if let [Some(one), Some(two)] = &pair
                    && one.id == two.id
                {
                    return Err(SamePersonTwice);
                }
                (setup.series, ends) = self.settle(pair, journal, people, seating.fresh_id());
                // Terms are first recorded with a game, which an earlier release did not do.
                seating.facts.push(former.opening_fact());
                seating
                    .facts
                    .extend(setup.series.amendment(former, journal));
            }
        }
        Ok(Applied {
            facts: seating.facts,
            setup,
            ends,
        })
    }

    fn pair(&self, seating: &mut Seating<'_>) -> [Option<Who>; 2] {
        [Place::One, Place::Two].map(|place| {
            let mut pick = self.picked(place).clone();
            if !self.names_owner(place, seating.people) {
                return seating.seat(&pick, false);
            }
            let owner = Pick::Known(self.opened_with.player.id, pick.typed().clone());
            seating.seat(&owner, true)
        })
    }

    fn names_owner(&self, place: Place, people: &People) -> bool {
        self.is_own_name == Some(place) && self.may_be_own_name(place, people)
    }

    /// The series that `pair` already has. A guest who takes a name stays in theirs.
    fn series_of(
        &self,
        pair: &[Option<Who>; 2],
        journal: &Journal,
        people: &People,
    ) -> Option<Series> {
        let as_they_were = [(Place::One, &pair[0]), (Place::Two, &pair[1])].map(|(place, who)| {
            let was_guest = matches!(self.picked(place), Pick::Guest(_));
            who.clone().filter(|_| !was_guest)
        });
        let present = &self.opened_with.series;
        if present.is_between(&as_they_were, people) {
            Some(present.for_next_game(journal, people))
        } else {
            Series::of_pair(pair, journal, people)
        }
    }

    /// The series that `pair` is to play, and the one that this ends.
    fn settle(
        &self,
        pair: [Option<Who>; 2],
        journal: &Journal,
        people: &People,
        fresh_id: u64,
    ) -> (Series, Option<(Series, Standing)>) {
        let fresh = Series {
            id: fresh_id,
            people: pair,
            first: Series::default().first,
            replaces: None,
            ..self.setup.series.clone()
        };
        let Some(found) = self.series_of(&fresh.people, journal, people) else {
            return (fresh, None);
        };
        let (found, standing) = found.so_far(journal, people);
        let replaces = Some(found.id);
        let mut kept = Series {
            id: found.id,
            first: found.first,
            replaces: found.replaces,
            ..fresh.clone()
        };
        if found.is_crossed(&kept.people, people) {
            if standing.is_empty() {
                return (Series { replaces, ..fresh }, None);
            }
            // The games of a series say which colour its player 1 had, so its order cannot change.
            kept.people.swap(0, 1);
            kept.swap_clocks();
        }
        // Each keeps the id that they had, or undoing a merge would leave the series to someone else.
        for (who, former) in kept.people.iter_mut().zip(&found.people) {
            if let (Some(who), Some(former)) = (who, former) {
                who.id = former.id;
            }
        }
        if standing.is_empty() || !(self.restarts || standing.winner(kept.goal).is_some()) {
            return (kept, None);
        }
        (kept.id, kept.replaces) = (fresh_id, replaces);
        (kept, Some((found, standing)))
    }
}

/// Turns picks into people, and gathers the facts that this takes.
struct Seating<'a> {
    people: &'a People,
    next_id: u64,
    facts: Vec<Fact>,
}

impl<'a> Seating<'a> {
    const fn new(people: &'a People, first_id: u64) -> Self {
        Self {
            people,
            next_id: first_id,
            facts: Vec::new(),
        }
    }

    const fn fresh_id(&mut self) -> u64 {
        self.next_id += 1;
        self.next_id - 1
    }

    /// A name typed for a known person who has none is theirs only if `is_own_name`.
    fn seat(&mut self, pick: &Pick, is_own_name: bool) -> Option<Who> {
        let (Pick::Known(_, typed) | Pick::Guest(typed) | Pick::New(typed)) = pick;
        let known = match pick {
            Pick::Known(id, _) => self.people.get(*id),
            Pick::Guest(_) | Pick::New(_) => None,
        };
        if typed.is_empty() || known.is_some_and(|person| !person.name.is_empty()) {
            return known.map(Person::who);
        }
        let (id, name) = (self.fresh_id(), typed.clone());
        let label = match known.filter(|_| is_own_name) {
            Some(unnamed) => unnamed.renamed(id, name),
            None => self.people.newcomer(id, name, &self.new_emblems()),
        };
        let who = Who {
            id: label.people[0],
            name: label.name.clone(),
        };
        self.facts.push(Fact::Label(label));
        Some(who)
    }

    fn new_emblems(&self) -> Vec<u8> {
        let emblem = |fact: &Fact| match fact {
            Fact::Label(Label { emblem, .. }) => Some(*emblem),
            _ => None,
        };
        self.facts.iter().filter_map(emblem).collect()
    }
}
