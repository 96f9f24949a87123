//! A match with a driver of the plainest kind.

use quatre_club::{
    Mode, Name, Setup,
    game::{Effect, Event, Match, News, Request, Round},
    journal::{Fact, Journal, Played, Scoreboard},
};
use quatre_engine::{Column, Game, Level};

pub const RED_WINS: &str = "1212121";
pub const YELLOW_WINS: &str = "17271727";
pub const DRAW: &str = "454226555264617654361367114437577221713323";

pub fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

pub fn against_medium() -> Setup {
    Setup {
        opponent: Level::Medium.into(),
        matched: false,
        ..Setup::default()
    }
}

pub fn in_mode(mode: Mode) -> Setup {
    Setup {
        mode,
        ..Setup::default()
    }
}

pub fn between(one: &str, two: &str) -> Setup {
    let mut setup = in_mode(Mode::TwoPlayers);
    setup.pair.names = [one, two].map(Name::new);
    setup
}

pub fn scores(journal: &Journal) -> [u32; 3] {
    let counts = Scoreboard::of(journal).counts;
    [counts.red, counts.yellow, counts.draws]
}

pub fn record(journal: &mut Journal, fact: Fact) {
    let entry = journal.entry_for(fact, 1000);
    journal.merge(entry);
}

pub struct Tab {
    pub state: Match,
    pub journal: Journal,
    pub request: Option<Request>,
    pub endings: Vec<Round>,
    /// The games that have left the board and are worth keeping, latest first.
    pub kept: Vec<Round>,
    pub news: Option<News>,
}

impl Tab {
    pub fn new(setup: Setup) -> Self {
        Self::numbered(setup, 1)
    }

    pub fn numbered(setup: Setup, first_id: u64) -> Self {
        let mut tab = Self {
            state: Match::resume(setup, None, first_id),
            journal: Journal::default(),
            request: None,
            endings: Vec::new(),
            kept: Vec::new(),
            news: None,
        };
        tab.send(Event::NewGame);
        tab
    }

    pub fn send(&mut self, event: Event) {
        for effect in self.state.handle(event) {
            match effect {
                Effect::Think(request) => self.request = request,
                Effect::Tell(news) => self.news = Some(news),
                Effect::Left(round) if round.is_worth_keeping() => self.kept.insert(0, round),
                Effect::Left(_) => {}
                Effect::Ended(round) => {
                    if let Some(played) = Played::of(&round) {
                        record(&mut self.journal, Fact::Game(played));
                    }
                    self.endings.push(round);
                }
            }
        }
        let current = self.round().id;
        self.kept.retain(|round| round.id != current);
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.state.setup().clone();
        change(&mut setup);
        self.send(Event::Configure(setup));
    }

    /// Plays each digit, as the computer whenever it has been asked.
    pub fn play(&mut self, moves: &str) {
        for digit in moves.bytes() {
            let column = Column::from_number((digit - b'0').into()).unwrap();
            let reply = self
                .request
                .as_ref()
                .map(|request| Event::Reply(request.ticket, column));
            self.send(reply.unwrap_or(Event::Drop(column)));
        }
    }

    pub fn reload(&mut self) {
        let saved = serde_json::to_string(&(self.state.setup(), self.round())).unwrap();
        let (setup, round) = serde_json::from_str(&saved).unwrap();
        self.state = Match::resume(setup, round, self.round().id + 1000);
        self.send(Event::Wake);
    }

    pub fn round(&self) -> &Round {
        self.state.round()
    }

    pub fn board(&self) -> String {
        self.round().game().to_string()
    }
}
