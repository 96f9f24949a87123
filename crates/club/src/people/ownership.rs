//! Whose each fact is, as an id. Which ids are one person is another matter.

use fnv::FnvHashMap;
use quatre_engine::Player;

use super::facts::{Claim, DeviceOwners, PersonId};
use crate::{
    GameId, Name, Seat, id_from,
    journal::{Entry, Fact, Journal, Played},
};

/// What a fact says of someone whose it is.
#[derive(Clone, Copy)]
pub(super) enum Owner<'a> {
    Id(PersonId),
    /// An earlier release stored only this name, which is not empty.
    Name(&'a Name),
    /// An earlier release stored an empty name.
    Unnamed,
    /// It belonged to the device as a whole.
    Device,
}

impl<'a> Owner<'a> {
    fn called(name: &'a Name) -> Self {
        if name.is_empty() {
            Self::Unnamed
        } else {
            Self::Name(name)
        }
    }
}

/// The facts that say whose other facts are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Ownership {
    gifts: FnvHashMap<GameId, [Option<PersonId>; 2]>,
    /// By [`claim_key`]: each claimant, and whether the claim was a guess made on importing an old file.
    claims: FnvHashMap<u64, Vec<(PersonId, bool)>>,
    of_unnamed: PersonId,
    of_device: PersonId,
}

impl Ownership {
    pub fn of(journal: &Journal, owners: DeviceOwners) -> Self {
        let mut ownership = Self {
            of_unnamed: owners.first,
            ..Self::default()
        };
        let is_unnamed = |entry: &Entry| {
            let stored = Self::default().owners(entry, journal);
            (stored.iter()).any(|owner| matches!(owner, Some((Owner::Unnamed, _))))
        };
        let named = owners.named.filter(|_| !journal.entries().any(is_unnamed));
        ownership.of_device = named.unwrap_or(owners.first);
        for entry in journal.entries() {
            match &entry.fact {
                Some(Fact::Gift(gift)) => _ = ownership.gifts.insert(gift.ending, gift.people),
                Some(Fact::Claim(Claim { person, covers })) => {
                    for cover in covers {
                        let key = cover.parse().unwrap_or_else(|_| id_from(cover));
                        let claimants = ownership.claims.entry(key).or_default();
                        claimants.push((*person, entry.order == 0));
                    }
                }
                _ => {}
            }
        }
        ownership
    }

    /// Whose `entry` is, each with the colour that they had if it is a game.
    pub fn owners<'a>(
        &self,
        entry: &'a Entry,
        journal: &'a Journal,
    ) -> [Option<(Owner<'a>, Option<Player>)>; 2] {
        let owner = match (&entry.fact, entry.by) {
            (Some(Fact::Game(game)), _) => {
                return Player::BOTH.map(|side| Some((self.seated(game, side)?, Some(side))));
            }
            // They bear on a game's result, so they go wherever the game goes.
            (Some(Fact::GaveUp { game, .. } | Fact::Recovered(game)), Some(by)) => {
                let game = journal.game(*game);
                let player = game.and_then(|game| self.player(game, game.seats.own_side()?));
                Some(Owner::Id(player.unwrap_or(by)))
            }
            (_, Some(id)) => Some(Owner::Id(id)),
            (Some(Fact::Lesson(lesson)), _) => Some(Owner::called(&lesson.who)),
            (Some(Fact::Revision(revision)), _) => Some(Owner::called(&revision.who)),
            (Some(Fact::Puzzle(_) | Fact::Daily(_) | Fact::AnswerSeen(_) | Fact::Record(_)), _) => {
                Some(Owner::Device)
            }
            _ => None,
        };
        [owner.map(|owner| (owner, None)), None]
    }

    /// Who had `side` in `game`, if someone here did who was not a guest.
    pub fn player(&self, game: &Played, side: Player) -> Option<PersonId> {
        match self.seated(game, side)? {
            Owner::Id(id) => Some(id),
            Owner::Name(name) => PersonId::of_name(name),
            owner => {
                let claimant = self.claimants_of(game.ending(), true).next();
                Some(claimant.unwrap_or(self.by_default(owner)))
            }
        }
    }

    /// Those who have claimed `entry`, which names nobody.
    pub fn claimants(&self, entry: &Entry) -> impl Iterator<Item = PersonId> {
        self.claimants_of(claim_key(entry), entry.game().is_some())
    }

    /// Who has a fact that names nobody, and that nobody has claimed.
    pub const fn by_default(&self, owner: Owner<'_>) -> PersonId {
        match owner {
            Owner::Device => self.of_device,
            _ => self.of_unnamed,
        }
    }

    /// Two people can solve one puzzle. A game has one player, so a guess gives way to any later claim.
    fn claimants_of(&self, key: u64, is_game: bool) -> impl Iterator<Item = PersonId> {
        let all = self.claims.get(&key).map_or(&[][..], Vec::as_slice);
        let stands = move |&(place, &(_, is_guess)): &(usize, &(PersonId, bool))| {
            !is_guess || !is_game || place + 1 == all.len()
        };
        all.iter()
            .enumerate()
            .filter(stands)
            .map(|(_, &(id, _))| id)
    }

    /// Of two people at one device, one who gave no name is a guest, and nothing is theirs.
    fn seated<'a>(&self, game: &'a Played, side: Player) -> Option<Owner<'a>> {
        let Seat::Here(name) = &game.seats[side] else {
            return None;
        };
        let has_gifts = !self.gifts.is_empty();
        if let Some(people) = has_gifts.then(|| self.gifts.get(&game.ending())).flatten() {
            return people[side as usize].map(Owner::Id);
        }
        match game.people[side as usize] {
            Some(id) => Some(Owner::Id(id)),
            None if name.is_empty() && game.seats.are_both_here() => None,
            None => Some(Owner::called(name)),
        }
    }
}

/// What stands for `entry` in a [`Claim`].
pub(super) fn claimed_as(entry: &Entry) -> String {
    (entry.game()).map_or_else(|| entry.id.clone(), |game| game.ending().to_string())
}

/// The same as a number, since it is looked up for every old fact whenever the people are derived.
fn claim_key(entry: &Entry) -> u64 {
    (entry.game()).map_or_else(|| id_from(&entry.id), Played::ending)
}
