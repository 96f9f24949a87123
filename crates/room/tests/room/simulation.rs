//! Whole series on a network that loses, repeats and reorders, between players who do anything at
//! any time, reload, and change browsers.

use std::collections::BTreeMap;

use quatre_engine::SeededRng;
use quatre_room::{
    Action, Agreement, Arrival, Author, Invitation, Refusal, Role, Room, Standing, Statement,
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

use crate::support::invitation;

const ROOMS: u64 = 2_000;
const GAMES_PER_ROOM: u32 = 5;

/// How often a relay is asked again for what it stores, in milliseconds.
const CHECK: u64 = 120_000;

/// Asks for the guest's seat while the host is away, and is always turned down.
const STRANGER: Author = Author([99; 32]);

struct Browser {
    author: Author,
    room: Room,
    /// How each game ended, as the device counts it, and whether the room had written that down.
    endings: BTreeMap<u32, (Agreement, bool)>,
    /// Its last statement, which a relay keeps.
    stored: Option<Statement>,
    /// The seat that its person comes to ask for.
    wants: Option<Role>,
    /// Whether its person has left it for another. It goes on talking until it learns so.
    is_left: bool,
    /// The game from which it plays under a seating that the host's gift overrules.
    overruled_from: Option<u32>,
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
            overruled_from: None,
        }
    }

    fn seat(&self) -> Option<Role> {
        self.room.role().filter(|_| !self.is_left)
    }
}

struct World {
    invitation: Invitation,
    /// The host, two visitors who race for the other seat, the stranger, then each browser that a player goes to.
    browsers: Vec<Browser>,
    /// Statements on their way: to whom, and from whom.
    in_flight: Vec<(usize, Author, Statement)>,
    /// The furthest table that both players have had at once.
    agreed: Agreement,
    /// Until then the host neither hears nor does anything.
    host_returns: u64,
    /// How many seats were asked for, how many pairs of gifts crossed, and how many results were replaced.
    moved_seats: usize,
    crossed_gifts: usize,
    replaced_results: usize,
    is_anyone_resigning: bool,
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
        browsers.push(Browser::new(invitation, STRANGER, None));
        Self {
            invitation,
            browsers,
            host_returns: rng.random_range(0..3 * CHECK),
            moved_seats: 0,
            is_anyone_resigning: false,
            crossed_gifts: 0,
            replaced_results: 0,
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
        let knows = |one: usize, other: usize| {
            self.browsers[one]
                .room
                .role_of(self.browsers[other].author)
                .is_some()
        };
        match Role::BOTH.map(holders).each_ref().map(Vec::as_slice) {
            [&[host], &[guest]] if knows(host, guest) && knows(guest, host) => Some([host, guest]),
            _ => None,
        }
    }

    fn table(&self, index: usize) -> Agreement {
        self.browsers[index].room.view(self.now).table
    }

    /// The players, if it is a good time for either to change browsers.
    fn settled_players(&self) -> Option<[usize; 2]> {
        let is_seated = |browser: &Browser| {
            browser.wants.is_none() || browser.is_left || browser.seat().is_some()
        };
        let may_change = self.browsers.len() < 7
            && self.agreed.game.ply() > 1
            && self.browsers.iter().all(is_seated);
        self.players().filter(|_| may_change)
    }

    fn new_browser(&mut self, wants: Option<Role>) -> usize {
        let index = self.browsers.len();
        self.browsers.push(Browser::new(
            self.invitation,
            Author([index as u8; 32]),
            wants,
        ));
        self.moved_seats += 1;
        index
    }

    fn change_browser(&mut self) {
        if let Some(players) = self.settled_players() {
            let leaver = &mut self.browsers[players[self.rng.random_range(0..2)]];
            let wants = leaver.seat();
            leaver.is_left = true;
            self.new_browser(wants);
        }
    }

    fn tell(&mut self, speaker: usize, hearer: usize) {
        let (author, said) = (
            self.browsers[speaker].author,
            self.browsers[speaker].room.speak(self.now),
        );
        self.browsers[speaker].stored = Some(said.clone());
        self.browsers[hearer]
            .room
            .hear(author, &said, Arrival::Live, self.now)
            .unwrap();
    }

    /// Both players go to another browser, and each gives the other's seat before hearing of the other's gift.
    fn cross_gifts(&mut self) {
        let Some(players) = self.settled_players() else {
            return;
        };
        let askers = Role::BOTH.map(|role| {
            let asker = self.new_browser(Some(role));
            players
                .into_iter()
                .for_each(|player| self.tell(player, asker));
            assert!(
                self.browsers[asker]
                    .room
                    .act(Action::AskSeat(role), self.now)
            );
            self.tell(asker, players[role.other() as usize]);
            self.browsers[asker].author
        });
        for (player, asker) in players.into_iter().rev().zip(askers) {
            let browser = &mut self.browsers[player];
            browser.room.act(Action::RefuseSeat(STRANGER), self.now);
            assert!(browser.room.act(Action::GrantSeat(asker), self.now));
            (browser.wants, browser.overruled_from) = (None, None);
        }
        for overruled in [players[1], self.browsers.len() - 2] {
            self.browsers[overruled].overruled_from = Some(self.agreed.number());
        }
        self.crossed_gifts += 1;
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
            _ if browser.is_left || (chosen == 0 && self.now < self.host_returns) => return,
            _ if browser.author == STRANGER && self.now < self.host_returns => {
                Action::AskSeat(Role::Guest)
            }
            (_, Some(STRANGER), _) => Action::RefuseSeat(STRANGER),
            (1..100, ..) if view.may_resign && self.is_anyone_resigning => Action::Resign,
            (0, ..) => Action::Resign,
            (1..8, ..) => Action::AskTakeBack,
            (8..38, ..) => Action::GrantTakeBack,
            (38..48, ..) => Action::DeclineTakeBack,
            (48..78, ..) if view.table.number() == GAMES_PER_ROOM => return,
            (48..51, ..) => Action::Rematch(
                ["7x6", "5x4", "5x4p"][self.rng.random_range(0..3)]
                    .parse()
                    .unwrap(),
            ),
            (51..78, ..) => view.rematch(),
            (78..80, ..) => {
                let memory = browser.room.memory();
                browser.room = Room::new(self.invitation, browser.author);
                return browser.room.recall(&memory, self.now);
            }
            (80..84, ..) => Action::Withdraw,
            (84, ..) if self.rng.random_bool(0.3) => return self.cross_gifts(),
            (84, ..) => return self.change_browser(),
            (85..95, Some(asker), _) => Action::RefuseSeat(asker),
            (95..140, Some(asker), _) => Action::GrantSeat(asker),
            (_, _, Some(seat))
                if matches!(view.standing, Standing::Watching | Standing::Refused) =>
            {
                Action::AskSeat(seat)
            }
            _ => match view.table.game.legal_moves().choose(&mut self.rng) {
                Some(play) => Action::Play(play),
                None => return,
            },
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
                for receiver in (usize::from(self.now < self.host_returns)..count)
                    .filter(|_| !self.rng.random_bool(self.loss))
                {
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
        self.is_anyone_resigning = false;
        for browser in &mut self.browsers {
            if browser.seat().is_none() {
                if let Some(first) = browser.overruled_from.filter(|_| !browser.is_left) {
                    browser.endings.retain(|&number, _| number < first);
                }
                browser.is_left |= browser.wants.is_none() && !browser.endings.is_empty();
                continue;
            }
            assert_ne!(browser.author, STRANGER, "a seat was taken without consent");
            let view = browser.room.view(self.now);
            let (table, is_written) = (view.counted_table(), !view.resigning);
            self.is_anyone_resigning |= view.resigning;
            if table.outcome().is_some() {
                let first = browser
                    .endings
                    .insert(table.number(), (table.clone(), is_written));
                let (first, was_written) = first.unwrap_or((table.clone(), false));
                assert!(!was_written || first == table, "an ending changed");
                self.replaced_results += usize::from(first.outcome() != table.outcome());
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
    let (mut games, mut moved_seats, mut crossed_gifts, mut replaced_results) =
        (Vec::new(), 0, 0, 0);
    for seed in 0..ROOMS {
        let mut world = World::new(invitation, host, seed);
        while !world.is_over() {
            assert!(world.now < 100_000_000, "room {seed} is stuck");
            world.act();
            world.check();
            world.carry();
            world.check();
        }
        moved_seats += world.moved_seats;
        crossed_gifts += world.crossed_gifts;
        replaced_results += world.replaced_results;
        let mut endings = BTreeMap::new();
        // A browser that was left may have counted an ending that it never got to tell.
        world.browsers.sort_by_key(|browser| browser.is_left);
        for browser in world.browsers {
            for (number, (table, _)) in browser.endings {
                let first = endings.entry(number).or_insert_with(|| table.clone());
                assert!(browser.is_left || *first == table, "room {seed}");
            }
        }
        assert_eq!(endings.len(), GAMES_PER_ROOM as usize, "room {seed}");
        games.extend(endings.into_values());
    }
    assert_eq!(games.len(), 10_000);
    let count =
        |is_counted: fn(&Agreement) -> bool| games.iter().filter(|table| is_counted(table)).count();
    assert!(count(|table| table.resigned.is_some()) > 1_000);
    assert!(count(|table| table.resigned.is_none()) > 1_000);
    assert!(count(|table| table.take_backs > 0) > 1_000);
    assert!(count(|table| !table.game.rules().is_classic()) > 1_000);
    assert!(
        moved_seats > 2_000 && crossed_gifts > 500 && replaced_results > 100,
        "{moved_seats} {crossed_gifts} {replaced_results}"
    );
}
