//! A person's own mistakes, which come back as puzzles at growing intervals.

use std::collections::{BTreeMap, HashSet};

use quatre_engine::{Game, Player, coach::Slip, course::Topic, puzzles::Day};
use serde::{Deserialize, Serialize};

use super::course::lessons_in_reach;
use crate::{
    journal::{Examined, Fact, Flaw, Journal, Played},
    people::Person,
};

/// The days until a mistake comes back, after each right answer in a row. One more, and it is learnt.
const INTERVALS: [Day; 3] = [1, 3, 7];
/// As many as fit in five minutes.
const MOST_IN_A_DAY: usize = 5;
/// Older games say little about how someone plays now.
const RECENT_GAMES: usize = 20;

/// A mistake as it is asked today.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    /// The moves before it. Every other time they are mirrored, so that no column is learnt by heart.
    pub game: Game,
    /// Its kind.
    pub slip: Slip,
}

/// What a person's examined games have to teach them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notebook {
    /// The mistakes to go over today, those of the latest game first.
    pub due: Vec<Mistake>,
    /// How many more will come back on a later day.
    pub waiting: usize,
    /// Of the lessons that they are ready for, the one for the mistake that they make most often of late.
    pub weakness: Option<Topic>,
    /// The positions, from practice and from their openings, where they went wrong and have not
    /// found a right move since.
    pub openings: Vec<Game>,
}

impl Notebook {
    /// The notebook of `person`, as it stands `today`.
    pub fn of(journal: &Journal, person: &Person, today: Day) -> Self {
        let mut revisions = BTreeMap::<u64, Vec<(Day, bool)>>::new();
        for fact in person.facts() {
            if let Fact::Revision(revision) = fact {
                let tries = revisions.entry(revision.key).or_default();
                // Under two names, or on two devices, a day can have had two first goes.
                if tries.last().is_none_or(|&(day, _)| day != revision.day) {
                    tries.push((revision.day, revision.right));
                }
            }
        }
        let findings = findings_of(journal, person);
        let history = |game: &Game| {
            revisions
                .get(&game.position().symmetric_key())
                .map_or(&[][..], Vec::as_slice)
        };
        let mut notebook = Self {
            weakness: weakness(&findings, person),
            ..Self::default()
        };
        let mut room = MOST_IN_A_DAY;
        let mut seen = HashSet::new();
        let missed = person.facts().rev().filter_map(|fact| match fact {
            Fact::Missed(game) => Some(game.clone()),
            _ => None,
        });
        notebook.openings = missed.collect();
        for (moves, found) in findings {
            for flaw in found.flaws.iter().filter(|flaw| flaw.ply < moves.ply()) {
                let game = moves.prefix(flaw.ply);
                let tries = history(&game);
                if !seen.insert(game.position().symmetric_key()) {
                    continue;
                }
                if tries.last().is_some_and(|&(day, _)| day == today) {
                    room = room.saturating_sub(1);
                }
                match is_due(tries, today) {
                    Some(true) => notebook.due.push(ask(game, flaw, tries.len() % 2 == 1)),
                    Some(false) => notebook.waiting += 1,
                    None => {}
                }
            }
            let opening = found.opening_error.filter(|&ply| ply < moves.ply());
            notebook
                .openings
                .extend(opening.map(|ply| moves.prefix(ply)));
        }
        let mut seen = HashSet::new();
        notebook.openings.retain(|game| {
            let is_open = history(game)
                .last()
                .is_none_or(|&(day, right)| !right && day != today);
            is_open && seen.insert(game.position().symmetric_key())
        });
        notebook.waiting += notebook.due.len().saturating_sub(room);
        notebook.due.truncate(room);
        notebook
    }
}

/// What was found in the games of `person`, the latest game first.
fn findings_of<'a>(journal: &'a Journal, person: &'a Person) -> Vec<(Game, &'a Examined)> {
    let finding = |(game, side): (&'a Played, Player)| match &journal
        .get(&Fact::id_of_examined(game.id, side))?
        .fact
    {
        Some(Fact::Examined(found)) => Some((game.moves.classic()?, found)),
        _ => None,
    };
    person.games().rev().filter_map(finding).collect()
}

/// Whether a mistake with these `tries` is asked `today`; `None` once it is learnt.
fn is_due(tries: &[(Day, bool)], today: Day) -> Option<bool> {
    let Some(&(last, _)) = tries.last() else {
        return Some(true);
    };
    let run = tries.iter().rev().take_while(|&&(_, right)| right).count();
    let interval = *INTERVALS.get(run.saturating_sub(1))?;
    // A try dated ahead comes from a wrong clock, and must not put the mistake off for years.
    Some(today.abs_diff(last) >= interval)
}

fn ask(game: Game, flaw: &Flaw, is_mirrored: bool) -> Mistake {
    Mistake {
        game: if is_mirrored { game.mirrored() } else { game },
        slip: flaw.slip,
    }
}

fn weakness(findings: &[(Game, &Examined)], person: &Person) -> Option<Topic> {
    let recent = findings
        .iter()
        .take(RECENT_GAMES)
        .flat_map(|(_, found)| &found.flaws);
    let topics: Vec<_> = recent.map(|flaw| Topic::mending(flaw.slip)).collect();
    // Of two kinds as frequent, the earlier lesson comes first.
    let count = |topic: &Topic| topics.iter().filter(|&other| other == topic).count();
    lessons_in_reach(person)
        .rev()
        .filter(|topic| count(topic) > 0)
        .max_by_key(count)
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
