//! What a draft comes to: the facts to record, and the new choices.

use quatre_club::{
    GuestEmblems, Mode, Series, Setup, Standing,
    journal::{Fact, Journal},
    people::{People, Who},
};

use super::{Draft, Pick, Place, seating::Seating};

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

impl Draft {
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
                let is_own_name = self.is_own_name == Some(Place::Alone)
                    || !self.may_be_own_name(Place::Alone, people);
                let seated = seating.seat(self.picked(Place::Alone), is_own_name, None);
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

    pub(super) fn pair(&self, seating: &mut Seating<'_>) -> [Option<Who>; 2] {
        let emblems = self.emblems(seating.people);
        [Place::One, Place::Two].map(|place| {
            let (mut pick, emblem) = (self.picked(place).clone(), emblems[place.player()]);
            let is_own_name = self.names_owner(place, seating.people);
            if is_own_name {
                pick = Pick::Known(self.opened_with.player.id, pick.typed().clone());
            }
            let is_chosen =
                self.emblems[place.player()].is_some() || pick.gives_name(seating.people);
            seating.seat(&pick, is_own_name, is_chosen.then_some(emblem))
        })
    }

    pub(super) fn names_owner(&self, place: Place, people: &People) -> bool {
        self.is_own_name == Some(place) && self.may_be_own_name(place, people)
    }

    /// The series that `pair` already has. A guest who takes a name stays in theirs.
    pub(super) fn series_of(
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
        let fresh =
            Series {
                id: fresh_id,
                people: pair,
                first: Series::default().first,
                replaces: None,
                guests: GuestEmblems([0, 1].map(|player| {
                    self.emblems[player].unwrap_or(self.setup.series.guests.0[player])
                })),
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
            kept.swap_places();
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
