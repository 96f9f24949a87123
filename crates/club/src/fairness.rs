//! The help of the two people of a series.

use fnv::FnvHashMap;
use quatre_engine::{
    Outcome,
    help::{Help, WinningRun},
};

use crate::{
    GameId, Series,
    journal::{Fact, Journal},
    people::{People, PersonId},
    series::ids,
};

/// A change of help that a pair's last games call for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HelpOffer {
    /// The last of those games.
    pub after: GameId,
    /// Whose help: 0 for player 1, 1 for player 2.
    pub player: usize,
    /// Their next step.
    pub help: Help,
}

impl Series {
    /// The offer that its two people are due. A run of wins goes on from one of their series into the
    /// next, and starts again when their help changes or they start their score again.
    pub fn help_offer(&self, journal: &Journal, people: &People) -> Option<HelpOffer> {
        let pair = ids(&self.people, people);
        let (mut theirs, mut latest) = (FnvHashMap::default(), None);
        let (mut run, mut after) = (WinningRun::default(), None);
        for fact in journal.facts() {
            match fact {
                Fact::Series { terms, .. } if ids(&terms.people, people) == pair => {
                    theirs.insert(terms.id, terms);
                    let footing = Some((terms.help, terms.replaces));
                    if std::mem::replace(&mut latest, footing) != footing {
                        run = WinningRun::default();
                    }
                }
                Fact::Game(game) => {
                    let terms = game.series.and_then(|entry| theirs.get(&entry.id));
                    if let Some(first) =
                        terms.and_then(|terms| terms.colour_of_player_1(game, people))
                    {
                        after = Some(game.id);
                        run.add(match game.outcome() {
                            Some(Outcome::Win(winner)) => Some(usize::from(winner != first)),
                            _ => None,
                        });
                    }
                }
                _ => {}
            }
        }
        let (player, help) = run.offer(self.help)?;
        Some(HelpOffer {
            after: after?,
            player,
            help,
        })
    }
}

impl Journal {
    /// The help that the person `id` had in the last series that they sat down to.
    pub fn last_help(&self, id: PersonId, people: &People) -> Help {
        let help = self.facts().rev().find_map(|fact| match fact {
            Fact::Series { terms, .. } => {
                let seated = ids(&terms.people, people);
                Some(
                    terms.help[seated
                        .iter()
                        .position(|&own| own == Some(people.main_id(id)))?],
                )
            }
            _ => None,
        });
        help.unwrap_or_default()
    }
}
