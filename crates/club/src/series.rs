//! A run of games between two people. Its terms are a fact, and its score and next starter follow
//! from its games.

use fnv::FnvHashMap;
use quatre_engine::{Outcome, Player, help::Help};
use serde::{Deserialize, Serialize};

use crate::{
    Seat, Seats,
    game::{Round, SeriesEntry},
    id_from,
    journal::{Fact, Journal, Played},
    people::{People, PersonId, Who},
};

/// How much time one person has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ClockRule {
    /// So many seconds for each move.
    SecondsPerMove(u16),
    /// So many minutes for the whole game.
    MinutesPerGame(u16),
}

/// Who plays a series, and on what terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    /// Its id, which each of its games takes when it begins.
    pub id: u64,
    /// Players 1 and 2. A guest, of whom nothing is kept, is `None`.
    pub people: [Option<Who>; 2],
    /// The colour of player 1 in the next game.
    pub first: Player,
    /// Whether they swap colours after each game, so that each starts in turn.
    pub swap: bool,
    /// The wins that take the series, unless it is open-ended.
    pub goal: Option<u8>,
    /// The time of players 1 and 2, if they use a clock.
    pub clocks: Option<[ClockRule; 2]>,
    /// The help of players 1 and 2.
    #[serde(default, skip_serializing_if = "is_default")]
    pub help: [Help; 2],
    /// The emblems that players 1 and 2 have while they are guests.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guests: GuestEmblems,
    /// A series that was ended to make way for it. Finishing an old game does not bring that one back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaces: Option<u64>,
}

/// The emblems of two guests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestEmblems(pub [u8; 2]);

impl Default for GuestEmblems {
    fn default() -> Self {
        Self([0, 1])
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The score between two people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The wins of the first person, then of the second.
    pub wins: [u32; 2],
    /// The draws.
    pub draws: u32,
}

impl Default for Series {
    fn default() -> Self {
        Self {
            id: 0,
            people: [None, None],
            first: Player::Red,
            swap: true,
            goal: None,
            clocks: None,
            help: [Help::None; 2],
            guests: GuestEmblems::default(),
            replaces: None,
        }
    }
}

impl Series {
    /// The series that `round` belongs to, as far as the round itself tells.
    pub fn of_round(round: &Round) -> Option<Self> {
        let SeriesEntry { id, first } = round.series?;
        Some(Self {
            id,
            first,
            people: [first, first.opponent()].map(|side| round.who(side)),
            ..Self::default()
        })
    }

    /// The series that these two, in either order, played last.
    pub fn of_pair(pair: &[Option<Who>; 2], journal: &Journal, people: &People) -> Option<Self> {
        let mut theirs = FnvHashMap::default();
        for fact in journal.facts() {
            if let Fact::Series { terms, .. } = fact {
                theirs.insert(
                    terms.id,
                    Some(terms).filter(|terms| terms.is_between(pair, people)),
                );
                if let Some(ended) = terms.replaces {
                    theirs.remove(&ended);
                }
            }
        }
        let series_of = |fact: &Fact| match fact {
            Fact::Game(game) => Some(game.series?.id),
            Fact::Series { terms, .. } => Some(terms.id),
            _ => None,
        };
        let last = journal
            .facts()
            .rev()
            .find_map(|fact| *theirs.get(&series_of(fact)?)?)?;
        Some(last.for_next_game(journal, people))
    }

    /// Whether it is between these two, in either order.
    pub fn is_between(&self, pair: &[Option<Who>; 2], people: &People) -> bool {
        let [one, two] = ids(pair, people);
        [[one, two], [two, one]].contains(&ids(&self.people, people))
    }

    /// Whether `pair`, who are its people, are given with player 2 first.
    pub fn is_crossed(&self, pair: &[Option<Who>; 2], people: &People) -> bool {
        let (own, given) = (ids(&self.people, people), ids(pair, people));
        (0..2).any(|place| own[place].is_some() && own[place] != given[place])
    }

    /// Exchanges what players 1 and 2 each have of their own: their time, their help and a guest's emblem.
    pub fn swap_places(&mut self) {
        self.clocks.iter_mut().for_each(|clocks| clocks.swap(0, 1));
        self.help.swap(0, 1);
        self.guests.0.swap(0, 1);
    }

    /// Its latest terms, with the next game's colours, and its score. A game that ends after the
    /// series has been won does not count in it.
    pub fn so_far(&self, journal: &Journal, people: &People) -> (Self, Standing) {
        // Earlier releases recorded games, and no terms before them.
        let mut terms = self.recorded_terms(journal).next().unwrap_or(self);
        let (mut standing, mut last_first) = (Standing::default(), None);
        for fact in journal.facts() {
            match fact {
                Fact::Series { terms: later, .. } if later.id == self.id => terms = later,
                Fact::Game(game) if standing.winner(terms.goal).is_none() => {
                    if let Some(first) = terms.colour_of_player_1(game, people) {
                        standing.add(game, first);
                        last_first = Some(first);
                    }
                }
                _ => {}
            }
        }
        let first = last_first.map(|last| if terms.swap { last.opponent() } else { last });
        let with_todays_name = |who: &Who| Who {
            id: who.id,
            name: people
                .get(who.id)
                .map_or(&who.name, |person| &person.name)
                .clone(),
        };
        let series = Self {
            first: first.unwrap_or(terms.first),
            people: terms
                .people
                .each_ref()
                .map(|who| who.as_ref().map(with_todays_name)),
            ..terms.clone()
        };
        (series, standing)
    }

    /// The series that the next game joins: this one, or the one after it once it has been won.
    pub fn for_next_game(&self, journal: &Journal, people: &People) -> Self {
        let mut next = self.clone();
        loop {
            let (series, standing) = next.so_far(journal, people);
            if standing.winner(series.goal).is_none() {
                return series;
            }
            // Two tabs that see one series won must go on to the same one.
            next = Self {
                id: id_from(&format!("after series {}", series.id)),
                ..series
            };
        }
    }

    /// The fact that records these terms, unless they are the latest known. The opening fact of
    /// the `former` series is being recorded first.
    pub fn amendment(&self, former: &Self, journal: &Journal) -> Option<Fact> {
        let essence = |terms: &Self| {
            let people = terms
                .people
                .each_ref()
                .map(|who| who.as_ref().map(|who| who.id));
            (
                people,
                terms.swap,
                terms.goal,
                terms.clocks,
                terms.help,
                terms.guests,
            )
        };
        let mut known: Vec<_> = self.recorded_terms(journal).collect();
        if known.is_empty() && former.id == self.id {
            known.push(former);
        }
        let is_new = known
            .last()
            .is_none_or(|last| essence(last) != essence(self));
        is_new.then(|| Fact::Series {
            revision: known.len(),
            terms: self.clone(),
        })
    }

    /// The fact that first records this series, which is the same in every tab.
    pub fn opening_fact(&self) -> Fact {
        Fact::Series {
            revision: 0,
            terms: self.clone(),
        }
    }

    /// The seats of its next game.
    pub fn seats(&self) -> Seats {
        let [one, two] = self
            .people
            .clone()
            .map(|who| Seat::Here(who.unwrap_or_default().name));
        Seats::new(self.first, one, two)
    }

    fn recorded_terms<'a>(&self, journal: &'a Journal) -> impl Iterator<Item = &'a Self> {
        journal.facts().filter_map(|fact| match fact {
            Fact::Series { terms, .. } if terms.id == self.id => Some(terms),
            _ => None,
        })
    }

    /// Earlier releases let the names of a series change, so a game that someone else played is left out.
    pub(crate) fn colour_of_player_1(&self, game: &Played, people: &People) -> Option<Player> {
        let entry = game.series.filter(|entry| entry.id == self.id)?;
        let [one, two] = ids(&self.people, people);
        let may_be = |side, wanted: Option<PersonId>| {
            people
                .at(game, side)
                .zip(wanted)
                .is_none_or(|(seated, wanted)| seated.id() == wanted)
        };
        let fits = |&first: &Player| may_be(first, one) && may_be(first.opponent(), two);
        [entry.first, entry.first.opponent()].into_iter().find(fits)
    }
}

pub(crate) fn ids(pair: &[Option<Who>; 2], people: &People) -> [Option<PersonId>; 2] {
    pair.each_ref()
        .map(|who| Some(people.main_id(who.as_ref()?.id)))
}

impl Standing {
    /// Who has taken a series that goes to `goal` wins: 0 for the first person, 1 for the second.
    ///
    /// ```
    /// use quatre_club::Standing;
    ///
    /// let standing = Standing { wins: [1, 3], draws: 0 };
    /// assert_eq!([3, 5].map(|goal| standing.winner(Some(goal))), [Some(1), None]);
    /// ```
    pub fn winner(self, goal: Option<u8>) -> Option<usize> {
        let goal = u32::from(goal?);
        (0..2).find(|&person| self.wins[person] >= goal.max(self.wins[1 - person] + 1))
    }

    /// Whether no game has been counted.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Counts `game`, in which the first person had the colour `first`.
    pub(crate) fn add(&mut self, game: &Played, first: Player) {
        match game.outcome() {
            Some(Outcome::Win(winner)) => self.wins[usize::from(winner != first)] += 1,
            _ => self.draws += 1,
        }
    }
}
