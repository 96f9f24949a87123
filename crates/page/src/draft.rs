//! The sheet of players edits a [`Draft`]. Nothing changes until it is applied, and then it
//! changes once.

use quatre_club::{
    Mode, Name, Series, Setup, Standing,
    journal::{Fact, Journal},
    people::{People, Person, PersonId, Who},
};

/// Who is chosen for one place. A [`Name`] here is what has been typed, and may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// A known person. If they have no name yet, they take the one typed.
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
    picks: [Pick; 3],
    opened_with: Setup,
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
    /// A draft that would change nothing, but that the device's person is offered as player 1 to
    /// two people who have yet to sit down.
    pub fn of(setup: &Setup, people: &People) -> Self {
        let known = |who: &Who| Pick::Known(people.main_id(who.id), Name::default());
        let pick = |who: &Option<Who>| who.as_ref().map_or(Pick::Guest(Name::default()), known);
        let [mut one, mut two] = setup.series.people.each_ref().map(pick);
        if setup.series.people == [None, None] && setup.mode != Mode::TwoPlayers {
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
            opened_with: setup.clone(),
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

    /// Picks someone. Picking the other player of the pair swaps the two, and a pair that comes
    /// back brings the terms of its series.
    pub fn pick(&mut self, place: Place, pick: Pick, journal: &Journal, people: &People) {
        let former = std::mem::replace(&mut self.picks[place as usize], pick.clone());
        let other = match place {
            Place::Alone => return,
            Place::One => &mut self.picks[Place::Two as usize],
            Place::Two => &mut self.picks[Place::One as usize],
        };
        if matches!(pick, Pick::Known(..)) && other.is_like(&pick) {
            *other = former;
        }
        self.restarts = false;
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
        match setup.mode {
            Mode::Watch => {}
            Mode::Computer => {
                let seated = seating.seat(self.picked(Place::Alone));
                let is_same = |who: &Who| people.main_id(who.id) == people.main_id(setup.player.id);
                setup.player = seated.filter(|who| !is_same(who)).unwrap_or(setup.player);
            }
            Mode::TwoPlayers => {
                let pair = self.pair(&mut seating);
                if let [Some(one), Some(two)] = &pair
                    && (one.id == two.id || one.name.key() == two.name.key())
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
        [Place::One, Place::Two].map(|place| seating.seat(self.picked(place)))
    }

    /// The series that `pair` already has. A guest who takes a new name stays in theirs.
    fn series_of(
        &self,
        pair: &[Option<Who>; 2],
        journal: &Journal,
        people: &People,
    ) -> Option<Series> {
        let as_they_were = [(Place::One, &pair[0]), (Place::Two, &pair[1])].map(|(place, who)| {
            let was_guest = |who: &Who| {
                matches!(self.picked(place), Pick::Guest(_)) && people.get(who.id).is_none()
            };
            who.clone().filter(|who| !was_guest(who))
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

    fn seat(&mut self, pick: &Pick) -> Option<Who> {
        let (Pick::Known(_, typed) | Pick::Guest(typed) | Pick::New(typed)) = pick;
        let known = match pick {
            Pick::Known(id, _) => self.people.get(*id),
            Pick::Guest(_) | Pick::New(_) => None,
        };
        if typed.is_empty() || known.is_some_and(|person| !person.name.is_empty()) {
            return known.map(Person::who);
        }
        let id = self.fresh_id();
        let label = match (self.people.named(typed), known) {
            (Some(namesake), _) if !namesake.is_hidden => return Some(namesake.who()),
            (Some(namesake), _) => namesake.hidden(id, false),
            (None, Some(unnamed)) => unnamed.renamed(id, typed.clone()),
            (None, None) => self.people.newcomer(id, typed.clone()),
        };
        let who = Who {
            id: label.people[0],
            name: label.name.clone(),
        };
        self.facts.push(Fact::Label(label));
        Some(who)
    }
}
