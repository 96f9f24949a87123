//! A match, driven as the page's session, sheet of players and history drive it.

use quatre_club::{
    Mode, Name, Series, Setup,
    backup::Backup,
    game::{Effect, Event, Match, News, Request, Round},
    journal::{Entry, Fact, Journal, Played, Scoreboard},
    people::{DeviceOwners, Label, People, Person, PersonId, Who, as_named},
    records::{EveryonesChoices, LastPlayed, SavedRound},
};
use quatre_engine::{Column, Level, Outcome, Player};
use quatre_page::draft::{Applied, Draft, Pick, Place};

pub const RED_WINS: &str = "1212121";
pub const YELLOW_WINS: &str = "17271727";
pub const DRAW: &str = "454226555264617654361367114437577221713323";

/// A classic game or one under any rules, whichever is wanted.
pub fn game<G: std::str::FromStr<Err: std::fmt::Debug>>(moves: &str) -> G {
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

/// Two people as an earlier release knew them. An empty name is a guest's.
pub fn between(one: &str, two: &str) -> Setup {
    let mut setup = in_mode(Mode::TwoPlayers);
    setup.series.people = [one, two].map(|name| Who::named(Name::new(name)));
    setup
}

pub fn people_of(journal: &Journal) -> People {
    let first = Who::default();
    People::of(
        journal,
        DeviceOwners {
            first: first.id,
            named: None,
        },
        &[first],
    )
}

pub fn first_person(journal: &Journal) -> Person {
    people_of(journal)
        .named(&Name::default())
        .next()
        .unwrap()
        .clone()
}

pub fn scoreboard(journal: &Journal) -> Scoreboard {
    Scoreboard::of(
        journal,
        &first_person(journal),
        quatre_engine::rules::Rules::CLASSIC,
    )
}

pub fn scores(journal: &Journal) -> [u32; 3] {
    let counts = Scoreboard::of(
        journal,
        &Person::default(),
        quatre_engine::rules::Rules::CLASSIC,
    )
    .counts;
    [counts.red, counts.yellow, counts.draws]
}

/// The entry that the page would record for `fact`, unless the journal has it already.
pub fn entry_for(journal: &Journal, by: Option<PersonId>, fact: Fact, now: u64) -> Option<Entry> {
    let entry = Entry::by(by, fact, now, now.max(journal.next_order()));
    (!journal.contains(&entry.id)).then_some(entry)
}

pub fn record(journal: &mut Journal, fact: Fact) {
    journal.merge(entry_for(journal, None, fact, 1000));
}

/// A game as an earlier release recorded it, with seats such as `here:Léa`.
pub fn old_game(id: u64, [red, yellow]: [&str; 2], moves: &str) -> Entry {
    let fact = format!(
        r#"{{"id":{id},"moves":"{moves}","seats":["{red}","{yellow}"],"began":0,"assisted":false}}"#
    );
    Entry::read(&format!(
        r#"{{"id":"game:{id}","at":{id},"order":{id},"fact":{{"game":{fact}}}}}"#
    ))
    .unwrap()
}

pub struct Tab {
    pub state: Match,
    pub journal: Journal,
    pub owners: DeviceOwners,
    pub now: u64,
    pub request: Option<Request>,
    pub endings: Vec<Round>,
    /// The games that have left the board and are worth keeping, latest first.
    pub kept: Vec<Round>,
    pub news: Option<News>,
    pub choices: EveryonesChoices,
    last_id: u64,
}

impl Tab {
    pub fn new(setup: Setup) -> Self {
        Self::numbered(setup, 1)
    }

    /// A tab whose games are numbered from `first_id`, and its people and series from far above.
    pub fn numbered(setup: Setup, first_id: u64) -> Self {
        let last_id = first_id << 24;
        let owners = LastPlayed {
            setup: setup.clone(),
            current: 0,
        }
        .owners(PersonId(last_id));
        Self::of_device(setup, first_id, owners)
    }

    pub fn of_device(mut setup: Setup, first_id: u64, owners: DeviceOwners) -> Self {
        if setup.player.id == PersonId::default() {
            setup.player.id = owners.first;
        }
        let mut journal = Journal::default();
        journal.merge(setup.introductions());
        let mut tab = Self {
            state: Match::resume(setup, None, first_id),
            journal,
            owners,
            now: 1000,
            request: None,
            endings: Vec::new(),
            kept: Vec::new(),
            news: None,
            choices: EveryonesChoices::default(),
            last_id: first_id << 24,
        };
        tab.send(Event::NewGame);
        tab
    }

    pub fn send(&mut self, event: Event) {
        let is_move = matches!(event, Event::Play(_) | Event::Reply(..));
        self.handle(event);
        if !is_move || self.round().outcome().is_some() {
            self.follow_journal();
        }
    }

    fn handle(&mut self, event: Event) {
        for effect in self.state.handle(event) {
            match effect {
                Effect::Think(request) => self.request = request,
                Effect::Tell(news) => self.news = Some(news),
                Effect::Left(round) if round.is_worth_keeping() => self.kept.insert(0, round),
                Effect::Left(_) => {}
                Effect::Ended(round) => {
                    if let Some(mut played) = Played::of(&round) {
                        let people = self.people();
                        played.people = as_named(played.people, |id| people.main_id(id));
                        let series = &self.state.setup().series;
                        if played.series.is_some_and(|entry| entry.id == series.id) {
                            self.write(None, series.opening_fact());
                        }
                        self.write(None, Fact::Game(played));
                    }
                    self.endings.push(round);
                }
            }
        }
        self.choices.note(&self.state);
        let current = self.round().id;
        self.kept.retain(|round| round.id != current);
    }

    /// Tells the match the names and the series that follow from the journal.
    fn follow_journal(&mut self) {
        let people = self.people();
        let chosen = self.state.setup().seated().into_iter().map(|who| who.id);
        let seated = chosen.chain(self.round().people.into_iter().flatten());
        let named = |id| Some((id, people.get(id)?.who()));
        self.handle(Event::Named(seated.filter_map(named).collect()));
        let next = self.series().for_next_game(&self.journal, &people);
        if next != *self.series() {
            self.handle(Event::Series(next));
        }
        let round = self.round().clone();
        let is_over = Series::of_round(&round).is_some_and(|series| {
            let (series, standing) = series.so_far(&self.journal, &people);
            standing.winner(series.goal).is_some()
        });
        if is_over && round.is_resumable() && self.journal.game(round.id).is_none() {
            self.handle(Event::Follow(round.without_series()));
        }
    }

    pub fn upgrade(&mut self) {
        if self.journal.joins_by_name() {
            self.journal.merge(self.people().upgrade(&self.journal));
        }
    }

    fn write(&mut self, by: Option<PersonId>, fact: Fact) {
        self.upgrade();
        self.journal
            .merge(entry_for(&self.journal, by, fact, self.now));
    }

    pub fn record(&mut self, fact: Fact) {
        self.write(None, fact);
        self.follow_journal();
    }

    /// Records `fact` as the progress of the device's person.
    pub fn achieve(&mut self, fact: Fact) {
        self.write(Some(self.state.setup().player.id), fact);
    }

    pub fn take_in(&mut self, entries: impl IntoIterator<Item = impl Into<std::sync::Arc<Entry>>>) {
        self.journal.merge(entries);
        self.follow_journal();
    }

    /// An id with room after it for those that a draft numbers upwards.
    pub fn fresh_id(&mut self) -> u64 {
        self.last_id += 10;
        self.last_id
    }

    pub fn people(&self) -> People {
        People::of(&self.journal, self.owners, &self.state.setup().seated())
    }

    /// The one person called `name`.
    pub fn person(&self, name: &str) -> Person {
        let people = self.people();
        match Vec::from_iter(people.named(&Name::new(name)))[..] {
            [person] => person.clone(),
            ref found => panic!("{} people are called {name:?}", found.len()),
        }
    }

    /// The wins and the other results of the person called `name`.
    pub fn results(&self, name: &str) -> [usize; 2] {
        let mut results = [0; 2];
        for (game, side) in self.person(name).games() {
            results[usize::from(game.outcome() != Some(Outcome::Win(side)))] += 1;
        }
        results
    }

    /// Records the label that `make` gives for the person called `name`.
    pub fn label(&mut self, name: &str, make: impl FnOnce(&Person, u64) -> Label) {
        let label = make(&self.person(name), self.fresh_id());
        self.record(Fact::Label(label));
    }

    pub fn rename(&mut self, name: &str, new: &str) {
        self.label(name, |person, id| person.renamed(id, Name::new(new)));
    }

    pub fn merge(&mut self, name: &str, other: &str) {
        let id = self.fresh_id();
        self.record(Fact::Merge(
            self.person(name).merged_with(id, &self.person(other)),
        ));
    }

    /// Undoes, from the card of the person called `name`, the last merge that joined someone to them.
    pub fn undo_merge(&mut self, name: &str) {
        let (merge, _) = self.person(name).merges.pop().unwrap();
        for fact in self.people().undo_merge(merge) {
            self.record(fact);
        }
    }

    pub fn undo_label(&mut self) {
        let Some(Fact::Label(label)) = &self.journal.last_change().unwrap().fact else {
            panic!("the last change is not a label");
        };
        self.record(Fact::LabelUndone(label.id));
    }

    pub fn series(&self) -> &Series {
        &self.state.setup().series
    }

    /// The score of the series that the next game joins.
    pub fn wins(&self) -> [u32; 2] {
        self.series().so_far(&self.journal, &self.people()).1.wins
    }

    pub fn draft(&self) -> Draft {
        Draft::of(self.state.setup(), &self.people(), self.choices.clone())
    }

    /// Taps the person called `name`, or adds them.
    pub fn pick(&self, draft: &mut Draft, place: Place, name: &str) {
        let (people, name) = (self.people(), Name::new(name));
        let pick = match people.named(&name).next() {
            Some(person) => Pick::Known(person.id(), Name::default()),
            None => Pick::New(name),
        };
        draft.pick(place, pick, &self.journal, &people);
    }

    pub fn commit(&mut self, applied: &Applied) {
        for fact in &applied.facts {
            self.write(None, fact.clone());
        }
        self.send(Event::Configure(applied.setup.clone()));
    }

    /// Opens the sheet of players, edits its draft and applies it.
    pub fn sheet(&mut self, edit: impl FnOnce(&mut Draft, &Self)) -> Applied {
        let (mut draft, first_id) = (self.draft(), self.fresh_id());
        edit(&mut draft, self);
        let applied = draft
            .apply(&self.journal, &self.people(), first_id)
            .unwrap();
        self.commit(&applied);
        applied
    }

    pub fn seat(&mut self, one: &str, two: &str) -> Applied {
        self.sheet(|draft, tab| {
            draft.setup.mode = Mode::TwoPlayers;
            tab.pick(draft, Place::One, one);
            tab.pick(draft, Place::Two, two);
        })
    }

    pub fn seat_alone(&mut self, name: &str) {
        self.sheet(|draft, tab| {
            draft.set_mode(Mode::Computer, &tab.people());
            tab.pick(draft, Place::Alone, name);
        });
    }

    /// Starts the next game. Two people who have finished a game that they resumed go on together.
    pub fn new_game(&mut self) {
        let people = self.people();
        let theirs = Series::of_round(self.round())
            .filter(|_| self.round().outcome().is_some())
            .filter(|played| !self.series().is_between(&played.people, &people))
            .and_then(|played| Series::of_pair(&played.people, &self.journal, &people));
        if let Some(series) = theirs {
            self.send(Event::Series(series));
        }
        self.send(Event::NewGame);
    }

    /// Plays a whole game that the person called `name` wins, and starts the next.
    pub fn win(&mut self, name: &str) {
        let is_red = self.red() == name;
        self.play(if is_red { RED_WINS } else { YELLOW_WINS });
        self.new_game();
    }

    /// The name in Red's seat.
    pub fn red(&self) -> &str {
        self.round().seats[Player::Red]
            .name()
            .map_or("", Name::as_str)
    }

    fn claim_own_facts(&mut self) {
        for claim in self.people().claims(|_| true) {
            self.write(None, claim);
        }
    }

    pub fn export(&mut self) -> String {
        self.claim_own_facts();
        let rounds = [self.round()].into_iter().chain(&self.kept);
        let unfinished = rounds
            .filter(|round| round.is_resumable() && self.journal.game(round.id).is_none())
            .map(|round| SavedRound {
                at: self.now,
                round: round.clone(),
            });
        let mut backup = Backup::new(self.journal.clone(), unfinished.collect());
        backup.insert(&LastPlayed {
            setup: self.state.setup().clone(),
            current: self.round().id,
        });
        crate::backup::text_of(&backup)
    }

    /// Imports `file` as a device that has been used does. Returns its unfinished games.
    pub fn import(&mut self, file: &str) -> Vec<Round> {
        self.claim_own_facts();
        let backup = crate::backup::parse(file).unwrap();
        self.upgrade();
        self.take_in(backup.import_into(&self.journal).entries);
        backup
            .unfinished
            .into_iter()
            .map(|saved| saved.round)
            .collect()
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
                .map(|request| Event::Reply(request.ticket, column.into()));
            self.send(reply.unwrap_or(Event::Play(column.into())));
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
