//! The figures under the board, and their resets.

use std::collections::HashSet;

use quatre_engine::rules::Rules;

use super::{
    entry::Entry,
    fact::{Fact, Figure, Reset, Tally},
    log::Journal,
};
use crate::{Opponent, game::Counts, people::Person};

/// The scores and the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoreboard {
    /// The games counted since the last reset.
    pub counts: Counts,
    /// Each opponent beaten, with the fewest discs that it took.
    pub records: Vec<(Opponent, u32)>,
}

impl Scoreboard {
    /// The scores of the device, and the records of `person` under `rules`.
    pub fn of(journal: &Journal, person: &Person, rules: Rules) -> Self {
        let mut records: Vec<(Opponent, u32)> = Vec::new();
        for (opponent, discs) in journal
            .standing(Figure::Records, person)
            .filter(|entry| {
                entry
                    .game()
                    .map_or(Rules::CLASSIC, |game| game.moves.rules())
                    == rules
            })
            .filter_map(record_claim)
        {
            match records.iter_mut().find(|(beaten, _)| *beaten == opponent) {
                Some((_, fewest)) => *fewest = discs.min(*fewest),
                None => records.push((opponent, discs)),
            }
        }
        let mut counts = tallied(journal);
        let games = journal
            .standing(Figure::Scores, person)
            .filter_map(Entry::game);
        games
            .filter_map(|game| game.outcome())
            .for_each(|outcome| counts.add(outcome));
        Self { counts, records }
    }

    /// The fewest discs that beat `opponent`.
    pub fn fastest(&self, opponent: Opponent) -> Option<u32> {
        let record = self.records.iter().find(|(beaten, _)| *beaten == opponent);
        record.map(|&(_, discs)| discs)
    }
}

fn record_claim(entry: &Entry) -> Option<(Opponent, u32)> {
    match entry.fact.as_ref()? {
        Fact::Game(game) if !game.tallied => game.record_claim(),
        Fact::Record(record) => Some((Opponent::named(&record.opponent)?, record.discs)),
        _ => None,
    }
}

fn bears_on(entry: &Entry, figure: Figure) -> bool {
    match (figure, &entry.fact) {
        (Figure::Scores, Some(Fact::Game(game))) => !game.tallied,
        (Figure::Scores, fact) => matches!(fact, Some(Fact::Tally(_))),
        (Figure::Records, _) => record_claim(entry).is_some(),
    }
}

/// What version 1 counted: for each source, its largest tally less the largest that was reset.
fn tallied(journal: &Journal) -> Counts {
    let covered = journal.covered(Figure::Scores);
    let mut sources: Vec<(u64, Counts, Counts)> = Vec::new();
    for entry in journal.entries() {
        let Some(Fact::Tally(Tally { source, counts })) = entry.fact else {
            continue;
        };
        let was_reset = covered.contains(entry.id.as_str());
        let reset = if was_reset { counts } else { Counts::default() };
        match sources.iter_mut().find(|(known, ..)| *known == source) {
            Some((_, largest, largest_reset)) => {
                *largest = largest.zip_with(counts, u32::max);
                *largest_reset = largest_reset.zip_with(reset, u32::max);
            }
            None => sources.push((source, counts, reset)),
        }
    }
    sources
        .into_iter()
        .fold(Counts::default(), |sum, (_, largest, reset)| {
            sum.zip_with(
                largest.zip_with(reset, u32::saturating_sub),
                u32::saturating_add,
            )
        })
}

impl Journal {
    /// The resets that have not been undone, oldest first, each with its entry.
    pub fn resets(&self) -> impl DoubleEndedIterator<Item = (&Entry, &Reset)> {
        self.entries().filter_map(|entry| match &entry.fact {
            Some(Fact::Reset(reset)) if !self.contains(&Fact::ResetUndone(reset.id).id()) => {
                Some((entry, reset))
            }
            _ => None,
        })
    }

    /// The reset, numbered `id`, that takes `figure` back to nothing, unless it is there already.
    /// The scores are the device's, and the records are those of `person`.
    pub fn reset(&self, figure: Figure, person: &Person, id: u64) -> Option<Reset> {
        let covers: Vec<_> = self
            .standing(figure, person)
            .map(|entry| entry.id.clone())
            .collect();
        (!covers.is_empty()).then_some(Reset { id, figure, covers })
    }

    fn covered(&self, figure: Figure) -> HashSet<&str> {
        let resets = self.resets().filter(|(_, reset)| reset.figure == figure);
        resets
            .flat_map(|(_, reset)| &reset.covers)
            .map(String::as_str)
            .collect()
    }

    /// The entries that count towards `figure`.
    fn standing<'a>(
        &'a self,
        figure: Figure,
        person: &'a Person,
    ) -> impl Iterator<Item = &'a Entry> {
        let covered = self.covered(figure);
        let entries: Box<dyn Iterator<Item = &Entry>> = match figure {
            Figure::Scores => Box::new(self.entries()),
            Figure::Records => Box::new(person.entries()),
        };
        entries.filter(move |entry| bears_on(entry, figure) && !covered.contains(entry.id.as_str()))
    }
}
