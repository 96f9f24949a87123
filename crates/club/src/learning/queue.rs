//! The positions where a person went wrong, which come back at growing intervals.

use fnv::{FnvHashMap, FnvHashSet};
use quatre_engine::{
    Column, Game, Player,
    coach::{Critique, Hint, Slip},
    course::Start,
    puzzles::Day,
};
use serde::{Deserialize, Serialize};

use crate::{
    journal::{Fact, Journal, Played},
    people::Person,
};

/// The days until a position comes back, after each right answer in a row. One more, and it is learnt.
const INTERVALS: [Day; 3] = [1, 3, 7];
/// The most that a day takes from finished games. Stops in practice were asked for, so all of them come.
const MOST_FROM_GAMES: usize = 5;
/// Older games say little about how someone plays now.
const RECENT_GAMES: usize = 20;
/// An earlier release did not say where it met a position. One this early is taken for a start's line.
const OPENING_PLIES: usize = 12;

/// A position to go over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The moves before it.
    pub game: Game,
    /// The move that was played, unless an earlier release did not keep it.
    pub played: Option<Column>,
    /// The kind of its fault, if it has one.
    pub slip: Option<Slip>,
    /// The one move that is asked for, if it is a trap for Hard.
    pub trap: Option<Column>,
    /// If not, it is from an earlier release, and has yet to be found [fit](Self::is_fit).
    pub is_vetted: bool,
}

/// A person's positions to go over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Queue {
    /// Those for today, the latest first.
    pub due: Vec<Mistake>,
    /// How many more will come back on a later day.
    pub waiting: usize,
}

/// Whether the position of the bad move of `critique` belongs in the queue. It must not be lost
/// already, and only in one of the eight starts may it need a move that is learnt by heart.
pub fn is_worth_asking(critique: &Critique, is_in_start: bool) -> bool {
    critique.is_bad()
        && critique.judgement.best.sign() >= 0
        && (is_in_start || critique.is_explained())
}

impl Mistake {
    /// Names its position and the mirror image.
    pub fn key(&self) -> u64 {
        self.game.position().symmetric_key()
    }

    /// Whether it is [worth asking](is_worth_asking), given the `hint` for its position.
    pub fn is_fit(&self, hint: &Hint) -> bool {
        let is_in_start = self.game.ply() <= OPENING_PLIES
            && Start::of(&self.game, self.game.position().turn()).is_some();
        hint.outlook.sign() >= 0 && (self.slip.is_some() || hint.reason.is_some() || is_in_start)
    }

    fn at(game: &Game, ply: usize, slip: Option<Slip>, is_vetted: bool) -> Option<Self> {
        Some(Self {
            played: Some(*game.moves().get(ply)?),
            game: game.prefix(ply),
            slip,
            trap: None,
            is_vetted,
        })
    }

    /// A tactic is mirrored every other time, so that its column is not learnt by heart.
    fn asked_after(self, tries: usize) -> Self {
        match self.slip.is_some() && tries % 2 == 1 {
            true => Self {
                game: self.game.mirrored(),
                played: self.played.map(Column::mirrored),
                ..self
            },
            false => self,
        }
    }
}

/// A person's tries at one position.
#[derive(Default)]
struct Tries {
    count: usize,
    last: Option<Day>,
    right_in_a_row: usize,
}

impl Tries {
    fn add(&mut self, day: Day, is_right: bool) {
        // Under two names, or on two devices, a day can have had two first goes.
        if self.last.replace(day) != Some(day) {
            self.count += 1;
            self.right_in_a_row = if is_right { self.right_in_a_row + 1 } else { 0 };
        }
    }

    /// Whether the position is asked `today`; `None` once it is learnt.
    fn is_due(&self, today: Day) -> Option<bool> {
        let interval = *INTERVALS.get(self.right_in_a_row.saturating_sub(1))?;
        // A try dated ahead comes from a wrong clock, and must not put the position off for years.
        Some(
            self.last
                .is_none_or(|last| today.abs_diff(last) >= interval),
        )
    }
}

impl Queue {
    /// The queue of `person`, as it stands `today`.
    pub fn of(journal: &Journal, person: &Person, today: Day) -> Self {
        let (mut tries, mut seen) = (FnvHashMap::<u64, Tries>::default(), FnvHashSet::default());
        let (mut found, mut dropped) = (Vec::new(), FnvHashSet::default());
        for (entry, side) in person.entries_with_sides() {
            match (&entry.fact, side) {
                (Some(Fact::Revision(go)), _) => {
                    tries.entry(go.key).or_default().add(go.day, go.right);
                }
                (Some(Fact::Dropped(key)), _) => _ = dropped.insert(*key),
                (Some(Fact::Stop(stop)), _) => {
                    let ply = stop.moves.ply().saturating_sub(1);
                    if let Some(mistake) = Mistake::at(&stop.moves, ply, stop.slip, true) {
                        tries.entry(mistake.key()).or_default().right_in_a_row = 0;
                        found.push((
                            Mistake {
                                trap: stop.trap,
                                ..mistake
                            },
                            false,
                        ));
                    }
                }
                (Some(Fact::Missed(game)), _) => {
                    let mistake = Mistake {
                        game: game.clone(),
                        played: None,
                        slip: None,
                        trap: None,
                        is_vetted: false,
                    };
                    found.push((mistake, true));
                }
                (Some(Fact::Game(game)), Some(side)) => {
                    let of_game = mistakes_in(journal, game, side).into_iter().flatten();
                    found.extend(of_game.rev().map(|mistake| (mistake, true)));
                }
                _ => {}
            }
        }
        found.retain(|(mistake, _)| mistake.is_vetted || !dropped.contains(&mistake.key()));
        found.reverse();
        // A stop stands for any other mistake in the same position.
        found.sort_by_key(|&(_, is_rationed)| is_rationed);
        found.retain(|(mistake, _)| seen.insert(mistake.key()));

        let never = Tries::default();
        let tries_at = |mistake: &Mistake| tries.get(&mistake.key()).unwrap_or(&never);
        let used = found
            .iter()
            .filter(|(one, is_rationed)| *is_rationed && tries_at(one).last == Some(today));
        let (mut queue, mut room) = (
            Self::default(),
            MOST_FROM_GAMES.saturating_sub(used.count()),
        );
        for (mistake, is_rationed) in found {
            let tries = tries_at(&mistake);
            match tries.is_due(today) {
                Some(true) if !is_rationed || room > 0 => {
                    room -= usize::from(is_rationed);
                    queue.due.push(mistake.asked_after(tries.count));
                }
                Some(_) => queue.waiting += 1,
                None => {}
            }
        }
        queue
    }
}

/// What the coach found for `side` in `game`, the most instructive first.
fn mistakes_in(journal: &Journal, game: &Played, side: Player) -> Option<Vec<Mistake>> {
    let Some(Fact::Examined(found)) = &journal.get(&Fact::id_of_examined(game.id, side))?.fact
    else {
        return None;
    };
    let moves = game.moves.classic()?;
    let flaws = (found.flaws.iter())
        .map(|flaw| Mistake::at(&moves, flaw.ply, Some(flaw.slip), found.vetted));
    let opening = (found.opening_error).map(|ply| Mistake::at(&moves, ply, None, false));
    Some(flaws.chain(opening).flatten().collect())
}

/// The recent games of `person` that the coach has yet to go through, latest first, with their side.
pub fn games_to_examine<'a>(journal: &Journal, person: &'a Person) -> Vec<(&'a Played, Player)> {
    person
        .games()
        .rev()
        .filter(|(game, _)| game.moves.rules().is_classic())
        .take(RECENT_GAMES)
        .filter(|&(game, side)| !journal.contains(&Fact::id_of_examined(game.id, side)))
        .collect()
}
