//! Whole series on a network that loses, repeats and reorders, between players who do anything at
//! any time, reload, and change browsers.

use std::collections::BTreeMap;

use quatre_engine::{Column, SeededRng};
use quatre_room::{
    Action, Agreement, Arrival, Author, Invitation, Refusal, Role, Room, Standing, Statement,
};
use rand::{RngExt, SeedableRng};

use crate::support::invitation;

const ROOMS: u64 = 2_000;
const GAMES_PER_ROOM: u32 = 5;

/// How often a relay is asked again for what it stores, in milliseconds.
const CHECK: u64 = 120_000;

struct Browser {
    author: Author,
    room: Room,
    /// How each game ended, as first shown from a seat. A device counts it then, and cannot take it back.
    endings: BTreeMap<u32, Agreement>,
    /// Its last statement, which a relay keeps.
    stored: Option<Statement>,
    /// The seat that its person comes to ask for.
    wants: Option<Role>,
    /// Whether its person has left it for another. It goes on talking until it learns so.
    is_left: bool,
}

impl Browser {
    fn new(invitation: Invitation, author: Author, wants: Option<Role>) -> Self {
        Self {
            author,
            room: Room::new(invitation, author),
            endings: BTreeMap::new(),
            stored: None,
            wants,
            is_left: false,
        }
    }

    fn seat(&self) -> Option<Role> {
        self.room.role().filter(|_| !self.is_left)
    }
}

struct World {
    invitation: Invitation,
    /// The host, two visitors who race for the other seat, then each browser that a player goes to.
    browsers: Vec<Browser>,
    /// Statements on their way: to whom, and from whom.
    in_flight: Vec<(usize, Author, Statement)>,
    /// The furthest table that both players have had at once.
    agreed: Agreement,
    loss: f64,
    now: u64,
    rng: SeededRng,
}

impl World {
    fn new(invitation: Invitation, host: Author, seed: u64) -> Self {
        let mut rng = SeededRng::seed_from_u64(seed);
        let mut browsers = Vec::from(
            [host, Author([1; 32]), Author([2; 32])]
                .map(|author| Browser::new(invitation, author, None)),
        );
        for visitor in &mut browsers[1..] {
            assert!(visitor.room.act(Action::Join(Default::default()), 0));
        }
        Self {
            invitation,
            browsers,
            in_flight: Vec::new(),
            agreed: Agreement::default(),
            loss: rng.random_range(0.0..0.5),
            now: 0,
            rng,
        }
    }

    /// The host and the guest, when there is one of each.
    fn players(&self) -> Option<[usize; 2]> {
        let holders = |role| {
            Vec::from_iter(
                (0..self.browsers.len()).filter(|&index| self.browsers[index].seat() == Some(role)),
            )
        };
        match Role::BOTH.map(holders).each_ref().map(Vec::as_slice) {
            [&[host], &[guest]] => Some([host, guest]),
            _ => None,
        }
    }

    fn table(&self, index: usize) -> Agreement {
        self.browsers[index].room.view(self.now).table
    }

    fn change_browser(&mut self) {
        if let Some(players) = self
            .players()
            .filter(|_| self.browsers.len() < 6 && self.agreed.game.ply() > 1)
        {
            let leaver = &mut self.browsers[players[self.rng.random_range(0..2)]];
            let wants = leaver.seat();
            leaver.is_left = true;
            self.browsers.push(Browser::new(
                self.invitation,
                Author([self.browsers.len() as u8; 32]),
                wants,
            ));
        }
    }

    fn act(&mut self) {
        let chosen = self.rng.random_range(0..self.browsers.len());
        let browser = &mut self.browsers[chosen];
        let view = browser.room.view(self.now);
        let action = match (
            self.rng.random_range(0..200),
            view.seat_request,
            browser.wants,
        ) {
            _ if browser.is_left => return,
            (0, ..) => Action::Resign,
            (1..8, ..) => Action::AskTakeBack,
            (8..38, ..) => Action::GrantTakeBack,
            (38..48, ..) => Action::DeclineTakeBack,
            (48..78, ..) if view.table.number() < GAMES_PER_ROOM => Action::Rematch,
            (78..80, ..) => {
                let memory = browser.room.memory();
                browser.room = Room::new(self.invitation, browser.author);
                return browser.room.recall(&memory, self.now);
            }
            (80..84, ..) => Action::Withdraw,
            (84, ..) => return self.change_browser(),
            (85..95, Some(asker), _) => Action::RefuseSeat(asker),
            (95..140, Some(asker), _) => Action::GrantSeat(asker),
            (_, _, Some(seat))
                if matches!(view.standing, Standing::Watching | Standing::Refused) =>
            {
                Action::AskSeat(seat)
            }
            _ => Action::Play(Column::ALL[self.rng.random_range(0..7)].into()),
        };
        browser.room.act(action, self.now);
    }

    fn carry(&mut self) {
        self.now += 2_000;
        let count = self.browsers.len();
        for browser in &mut self.browsers {
            let speaks = browser.room.wants_to_speak(self.now);
            if speaks {
                browser.stored = Some(browser.room.speak(self.now));
            }
            if let Some(statement) = browser
                .stored
                .as_ref()
                .filter(|_| speaks || self.now.is_multiple_of(CHECK))
            {
                // The author gets a copy too, as from a real relay.
                for receiver in (0..count).filter(|_| !self.rng.random_bool(self.loss)) {
                    self.in_flight
                        .push((receiver, browser.author, statement.clone()));
                }
            }
        }
        for _ in 0..self.in_flight.len().div_ceil(2) {
            let chosen = self.rng.random_range(0..self.in_flight.len());
            let (receiver, author, statement) = self.in_flight.swap_remove(chosen);
            let heard =
                self.browsers[receiver]
                    .room
                    .hear(author, &statement, Arrival::Live, self.now);
            assert_ne!(
                heard,
                Err(Refusal::Illegal),
                "an honest player was refused: {statement:?}"
            );
            if self.rng.random_bool(0.15) {
                self.in_flight.push((receiver, author, statement));
            }
        }
    }

    fn check(&mut self) {
        for browser in self
            .browsers
            .iter_mut()
            .filter(|browser| browser.seat().is_some())
        {
            let table = browser.room.view(self.now).table;
            if table.outcome().is_some() {
                let first = browser
                    .endings
                    .entry(table.number())
                    .or_insert_with(|| table.clone());
                assert_eq!(*first, table, "an ending changed");
            }
        }
        if let Some(players) = self.players() {
            let [host, guest] = players.map(|index| self.table(index));
            assert!(
                host.stage().min(guest.stage()) >= self.agreed.stage(),
                "an accepted move was erased"
            );
            assert!(
                host.stage() != guest.stage() || host == guest,
                "the two players disagree"
            );
            if host == guest {
                self.agreed = host;
            }
        }
    }

    fn is_over(&self) -> bool {
        let has_ended = self.agreed.number() == GAMES_PER_ROOM && self.agreed.outcome().is_some();
        has_ended
            && self.players().is_some()
            && (0..self.browsers.len()).all(|index| self.table(index) == self.agreed)
    }
}

#[test]
fn ten_thousand_games_on_a_bad_network_end_with_everyone_agreeing() {
    let (invitation, host) = invitation();
    let (mut games, mut moved_seats) = (Vec::new(), 0);
    for seed in 0..ROOMS {
        let mut world = World::new(invitation, host, seed);
        while !world.is_over() {
            assert!(world.now < 100_000_000, "room {seed} is stuck");
            world.act();
            world.check();
            world.carry();
            world.check();
        }
        moved_seats += world.browsers.len() - 3;
        let mut endings = BTreeMap::new();
        // A browser that was left may have counted an ending that it never got to tell.
        world.browsers.sort_by_key(|browser| browser.is_left);
        for browser in world.browsers {
            for (number, table) in browser.endings {
                let first = endings.entry(number).or_insert_with(|| table.clone());
                assert!(browser.is_left || *first == table, "room {seed}");
            }
        }
        games.extend(endings.into_values());
    }
    assert_eq!(games.len(), 10_000);
    let count =
        |is_counted: fn(&Agreement) -> bool| games.iter().filter(|table| is_counted(table)).count();
    assert!(count(|table| table.resigned.is_some()) > 1_000);
    assert!(count(|table| table.resigned.is_none()) > 1_000);
    assert!(count(|table| table.take_backs > 0) > 1_000);
    assert!(moved_seats > 2_000);
}
