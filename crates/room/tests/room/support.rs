//! People and rooms for the tests.

use quatre_club::people::{PersonId, Who};
use quatre_engine::{Column, rules::Rules};
use quatre_room::{Action, Arrival, Author, Invitation, Refusal, Room, Saved, Standing, Statement};

/// A room's invitation, and its host.
pub fn invitation() -> (Invitation, Author) {
    let (invitation, saved) = Saved::host(Default::default(), [1; 32]);
    (invitation, saved.key().author())
}

pub const REMATCH: Action = Action::Rematch(Rules::CLASSIC);

pub fn who(name: &str) -> Who {
    Who {
        id: PersonId(name.len() as u64),
        name: name.to_owned().into(),
    }
}

pub fn play(digit: char) -> Action {
    Action::Play(
        Column::from_number(digit as usize - '0' as usize)
            .unwrap()
            .into(),
    )
}

/// A device in a room, on a network that loses nothing.
pub struct Device {
    pub author: Author,
    pub room: Room,
}

impl Device {
    pub fn host() -> Self {
        let (invitation, author) = invitation();
        Self {
            author,
            room: Room::new(invitation, author),
        }
    }

    /// A browser that has only opened the link.
    pub fn stranger(number: u8) -> Self {
        let author = Author([number; 32]);
        Self {
            author,
            room: Room::new(invitation().0, author),
        }
    }

    /// One in which someone has pressed Join, knowing nothing of the room.
    pub fn visitor(number: u8) -> Self {
        let mut device = Self::stranger(number);
        assert!(device.act(Action::Join(who("Léo"))));
        device
    }

    pub fn standing(&self) -> Standing {
        self.room.view(0).standing
    }

    pub fn act(&mut self, action: Action) -> bool {
        self.room.act(action, 0)
    }

    pub fn hear(&mut self, author: Author, statement: &Statement) -> Result<(), Refusal> {
        self.room.hear(author, statement, Arrival::Live, 0)
    }

    pub fn tell(&mut self, other: &mut Self) -> Result<(), Refusal> {
        other.hear(self.author, &self.room.speak(0))
    }

    pub fn moves(&self) -> String {
        self.room.view(0).table.game.to_string()
    }
}

/// Lets two devices talk until neither has more to say.
pub fn converse(one: &mut Device, other: &mut Device) {
    for _ in 0..5 {
        if one.room.wants_to_speak(0) {
            one.tell(other).unwrap();
        }
        if other.room.wants_to_speak(0) {
            other.tell(one).unwrap();
        }
    }
    assert!(
        !one.room.wants_to_speak(0) && !other.room.wants_to_speak(0),
        "they never fall silent"
    );
}

/// A host and a guest who have played `moves`.
pub fn after(moves: &str) -> (Device, Device) {
    let (mut host, mut guest) = (Device::host(), Device::visitor(2));
    converse(&mut host, &mut guest);
    for digit in moves.chars() {
        assert!(host.act(play(digit)) || guest.act(play(digit)));
        converse(&mut host, &mut guest);
    }
    (host, guest)
}
