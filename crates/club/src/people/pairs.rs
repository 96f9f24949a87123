use fnv::FnvHashMap;

use super::{person::Person, roster::People};
use crate::{Name, Seat, Standing};

/// All the games between one person and another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairRecord {
    /// The other person, who may be a friend elsewhere.
    pub rival: Name,
    /// The score, with the first person's wins first.
    pub standing: Standing,
}

impl People {
    /// The record of `person` against each rival who has a name, from the one played last.
    pub fn pairs_of(&self, person: &Person) -> Vec<PairRecord> {
        let (mut records, mut places) = (Vec::new(), FnvHashMap::default());
        for (game, side) in person.games().rev() {
            let rival = match &game.seats[side.opponent()] {
                Seat::Elsewhere(name) => Some(name),
                _ => self.at(game, side.opponent()).map(|rival| &rival.name),
            };
            if let Some(rival) = rival.filter(|&rival| !rival.is_empty() && *rival != person.name) {
                let place = *places.entry(rival.key()).or_insert_with(|| {
                    records.push(PairRecord {
                        rival: rival.clone(),
                        standing: Standing::default(),
                    });
                    records.len() - 1
                });
                records[place].standing.add(game, side);
            }
        }
        records
    }
}
