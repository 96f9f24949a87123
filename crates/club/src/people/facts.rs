//! What is stored about people.

use serde::{Deserialize, Serialize};

use crate::{GameId, Name, id_from, records::Record};

/// How many emblems there are to choose from. Each is an animal.
pub const EMBLEMS: u8 = 12;

/// The emblems under which two people face each other: their own, unless the second's is the first's.
pub const fn told_apart([one, two]: [u8; 2]) -> [u8; 2] {
    let (one, two) = (one % EMBLEMS, two % EMBLEMS);
    [one, if one == two { (two + 1) % EMBLEMS } else { two }]
}

/// Names one person on every device that knows them. It is drawn at random.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct PersonId(pub u64);

impl PersonId {
    /// The id of someone whom an earlier release knew only by this name, unless it is empty.
    pub fn of_name(name: &Name) -> Option<Self> {
        (!name.is_empty()).then(|| Self(id_from(&name.key())))
    }
}

/// A person, with their name as it was last known, to show before the journal has been read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Who {
    /// Their id.
    pub id: PersonId,
    /// Their name.
    pub name: Name,
}

impl Who {
    /// Someone whom an earlier release knew only by this name, unless it is empty.
    pub fn named(name: Name) -> Option<Self> {
        Some(Self {
            id: PersonId::of_name(&name)?,
            name,
        })
    }
}

/// How a person is shown from now on. For each id, the latest label that was not undone stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    /// The label's own id, drawn at random.
    pub id: u64,
    /// What it changed.
    pub change: Change,
    /// The id that it is about. Version 1 of the journal listed every id that bore the name.
    pub people: Vec<PersonId>,
    /// Their name.
    pub name: Name,
    /// Their emblem's number.
    pub emblem: u8,
    /// Whether they are left out of the lists to choose from.
    pub hidden: bool,
}

/// What a label changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// The person is new.
    Added,
    /// Their name.
    Renamed,
    /// They took another's name, which is how version 1 of the journal merged people.
    Merged,
    /// Their emblem.
    Emblem,
    /// Whether they are hidden.
    Visibility,
}

/// Makes two people one, until it is undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merge {
    /// The merge's own id.
    pub id: u64,
    /// The person who is no longer listed.
    pub from: PersonId,
    /// The person whose name and emblem are kept, and under whose id new facts are recorded.
    pub into: PersonId,
}

/// Says who really played a finished game. For each game, the latest one stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gift {
    /// The gift's own id, drawn at random.
    pub id: u64,
    /// The number of the game's ending, which is the same on every device.
    pub ending: GameId,
    /// The person who had each colour, unless it was a guest, a computer or a friend elsewhere.
    pub people: [Option<PersonId>; 2],
    /// Whose it was before. They stay listed even if they have nothing left, so it can be given back.
    pub former: [Option<PersonId>; 2],
}

/// Says whose some facts are, when those facts name nobody. They then stay theirs on another device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim {
    /// The owner.
    pub person: PersonId,
    /// The ids of the facts, but for a game the number of its ending, since its id may stand for
    /// another ending elsewhere.
    pub covers: Vec<String>,
}

/// Who gets the facts of a device that name nobody and that no [`Claim`] covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceOwners {
    /// The device's first person, who starts with no name.
    pub first: PersonId,
    /// Who was playing under a name when the device was upgraded. If nobody had ever played
    /// without one, the puzzles and records of the device are theirs.
    pub named: Option<PersonId>,
}

impl Record for DeviceOwners {
    const NAME: &'static str = "heirs";
}
