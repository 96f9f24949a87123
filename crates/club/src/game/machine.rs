use std::mem;

use quatre_engine::rules::{AnyGame, Move};
use quatre_engine::{Player, ladder::Rung};

use super::{
    ending::{Counts, Forfeit},
    events::{Effect, Event, News, Request, Ticket},
    origin::Origin,
    round::Round,
};
use crate::{
    GameId, Mode, Opponent, Seat, Setup,
    people::{PersonId, Who, as_named},
};

/// The game on the board and the choices for the next, as a pure state machine: an [`Event`] in,
/// [`Effect`]s out.
///
/// ```
/// use quatre_club::{Setup, game::{Effect, Event, Match}};
/// use quatre_engine::Column;
///
/// let mut state = Match::resume(Setup::default(), None, 1);
/// let effects = state.handle(Event::Play(Column::CENTRE.into()));
/// assert!(matches!(effects[0], Effect::Think(Some(_))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    setup: Setup,
    round: Round,
    next_id: GameId,
    ticket: Ticket,
    thinking: bool,
    running: bool,
    watched: Counts,
    /// The last watched game in `watched`, which undo could otherwise end twice.
    last_watched: Option<GameId>,
    /// The rung at the person's level, once it is known.
    level: Option<Rung>,
    /// The person that each seated id stands for.
    named: Vec<(PersonId, Who)>,
}

impl Match {
    /// Resumes `round`, or starts on an empty board. New games and series are numbered from
    /// `first_id`, which no other tab should share.
    pub fn resume(setup: Setup, round: Option<Round>, first_id: GameId) -> Self {
        let mut state = Self {
            round: round.unwrap_or_else(|| Round::new(first_id, &setup)),
            setup,
            next_id: first_id + 1,
            ticket: Ticket::default(),
            thinking: false,
            running: false,
            watched: Counts::default(),
            last_watched: None,
            level: None,
            named: Vec::new(),
        };
        state.describe_round();
        // Two devices that exchange backups must not share the default series.
        if state.setup.series.id == 0 {
            state.setup.series.id = first_id;
            state.refresh_blank_game();
        }
        state
    }

    /// The choices. They are those of the game on the board, unless that is another person's game
    /// against the computer.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The game on the board.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Whether a computer has been asked for a move.
    pub fn is_thinking(&self) -> bool {
        self.thinking
    }

    /// Whether a watched game plays on by itself.
    pub fn is_running(&self) -> bool {
        self.running
    }

    /// The results of the games watched since these two computers sat down.
    pub fn watched(&self) -> Counts {
        self.watched
    }

    /// The computer that a new game would seat against a person.
    pub fn next_opponent(&self) -> Opponent {
        self.opponent_for(&self.setup).under(self.setup.rules)
    }

    /// Whether the game on the board is the device's person's, against the computer.
    pub fn is_players_game(&self) -> bool {
        self.round.seats.against().is_some() && !self.is_anothers(&self.round)
    }

    /// Whether `round` is against the computer, and someone's other than the device's person.
    pub fn is_anothers(&self, round: &Round) -> bool {
        let seated = round.people.into_iter().flatten().next();
        round.seats.against().is_some()
            && seated.is_some_and(|id| self.main_id(id) != self.main_id(self.setup.player.id))
    }

    /// Whether undo would do something. It never leaves the game on the board.
    pub fn can_undo(&self) -> bool {
        self.round.undo_target().is_some()
    }

    /// Whether redo would do something.
    pub fn can_redo(&self) -> bool {
        self.round.redo_target().is_some()
    }

    /// Applies `event`, and returns what the driver must do, in order.
    pub fn handle(&mut self, event: Event) -> Vec<Effect> {
        if let Event::Configure(setup) | Event::Adopt(setup) = &event
            && setup.player.id != self.setup.player.id
        {
            self.level = None;
        }
        match event {
            Event::Play(play) => match self.round.turn() {
                Some(turn) if !self.round.seats[turn].is_here() => {
                    vec![Effect::Tell(News::NotYourTurn)]
                }
                _ => self.play(play),
            },
            Event::Reply(ticket, play) if self.thinking && ticket == self.ticket => self.play(play),
            Event::Reply(..) => Vec::new(),
            Event::NewGame => self.new_game(),
            Event::Series(series) => {
                self.setup.series = series;
                self.refresh_blank_game();
                Vec::new()
            }
            Event::Named(people) => {
                people.iter().for_each(|(id, who)| self.rename(*id, who));
                self.named = people;
                Vec::new()
            }
            Event::Pause(paused) => {
                self.pause(paused);
                Vec::new()
            }
            Event::Level(rung) => self.take_level(rung),
            Event::Challenge(rung) => self.challenge(rung),
            Event::Configure(mut setup)
                if setup.matched
                    && !self.setup.matched
                    && self.opponent_for(&setup) != setup.opponent =>
            {
                setup.opponent = self.opponent_for(&setup);
                self.handle(Event::Configure(setup))
            }
            Event::Configure(setup) if self.needs_another_game(&setup) => {
                self.setup = setup;
                self.start()
            }
            Event::Configure(setup) | Event::Adopt(setup) => self.adopt(setup),
            Event::Undo => self.go_to(self.round.undo_target(), News::Undone(self.round.game())),
            Event::Redo => self.go_to(self.round.redo_target(), News::Redone),
            Event::Open(round) => self.open(round),
            Event::Follow(round) => self.follow(round),
            Event::LinkSent => {
                if self.round.seats.are_both_here() {
                    self.round.give_link();
                    // A friend's reply may take days.
                    self.pause(true);
                }
                Vec::new()
            }
            Event::Assisted => {
                self.round.assisted |= self.round.outcome().is_none();
                Vec::new()
            }
            Event::Rescued => {
                if !self.round.is_rescued() {
                    self.round.rescues.push(self.round.ply);
                }
                Vec::new()
            }
            Event::Elapsed(milliseconds) => self.spend(milliseconds),
            Event::Run(_) | Event::Step if !self.round.seats.is_watched() => Vec::new(),
            Event::Run(running) => {
                let paused = mem::replace(&mut self.running, running) && !running;
                let mut effects = vec![self.next_turn(false)];
                effects.extend(paused.then_some(Effect::Tell(News::Paused)));
                effects
            }
            Event::Step => {
                self.running = false;
                // A step under way is left to finish, or quick presses would never see a move.
                Vec::from_iter((!self.thinking).then(|| self.next_turn(true)))
            }
            Event::Wake => vec![self.next_turn(self.thinking)],
        }
    }

    fn play(&mut self, play: Move) -> Vec<Effect> {
        match self.round.play(play) {
            Ok(()) => {
                self.seat_as_named();
                self.after_change(News::Moved)
            }
            Err(cause) => vec![Effect::Tell(News::Refused(cause))],
        }
    }

    fn spend(&mut self, milliseconds: u32) -> Vec<Effect> {
        let turn = self.round.turn().filter(|_| self.round.is_clock_running());
        if let (Some(turn), Some(clock)) = (turn, &mut self.round.clock) {
            clock.spend(self.round.ply, milliseconds);
            if clock.left(turn) == 0 {
                self.round.forfeit = Some(Forfeit::OutOfTime(turn));
                return self.after_change(News::Forfeited);
            }
        }
        Vec::new()
    }

    /// The effects of a change that may have ended the game. The ending comes before the news,
    /// so that the news can give the new score.
    fn after_change(&mut self, news: News) -> Vec<Effect> {
        let mut effects = vec![self.next_turn(false)];
        if let Some(outcome) = self.round.outcome() {
            let id = Some(self.round.id);
            if self.round.seats.is_watched() && mem::replace(&mut self.last_watched, id) != id {
                self.watched.add(outcome);
            }
            effects.push(Effect::Ended(self.round.clone()));
        }
        effects.push(Effect::Tell(news));
        effects
    }

    /// Voids the last request, and makes a new one if a computer is to move.
    fn next_turn(&mut self, even_if_paused: bool) -> Effect {
        let (watched, turn) = (self.round.seats.is_watched(), self.round.turn());
        self.ticket.0 = self.ticket.0.wrapping_add(1);
        self.running &= watched && turn.is_some();
        let due = turn.filter(|_| !watched || self.running || even_if_paused);
        let opponent = due.and_then(|turn| self.round.seats[turn].computer());
        self.thinking = opponent.is_some();
        Effect::Think(opponent.map(|opponent| Request {
            ticket: self.ticket,
            opponent,
            game: self.round.game(),
            standby: false,
        }))
    }

    fn go_to(&mut self, ply: Option<usize>, news: News) -> Vec<Effect> {
        let Some(ply) = ply else { return Vec::new() };
        self.running = false;
        self.round.go_to(ply);
        vec![self.next_turn(false), Effect::Tell(news)]
    }

    fn fresh_id(&mut self) -> GameId {
        self.next_id += 1;
        self.next_id - 1
    }

    fn new_game(&mut self) -> Vec<Effect> {
        let is_rematch = self.round.outcome().is_some();
        let is_by_link = self.round.seats.is_remote() && self.round.room().is_none();
        if is_rematch && is_by_link && self.round.seats.count_here() {
            let seats = self.round.seats.swapped();
            let mut round =
                Round::between(self.fresh_id(), seats, AnyGame::new(self.round.rules()));
            round.give_link();
            round.people = [self.round.people[1], self.round.people[0]];
            return self.replace_round(round, News::Started);
        }
        if is_rematch && !self.is_anothers(&self.round) {
            self.setup.take_turns();
        }
        if !is_rematch && self.round.origin == Origin::Requested && self.is_players_game() {
            return self.start_requested(self.setup.opponent);
        }
        self.start()
    }

    /// Whether `setup` asks for neither the game that was asked for last, nor the one on the board.
    /// No choice of players on this device describes a room's game.
    fn needs_another_game(&self, setup: &Setup) -> bool {
        let mut on_board = self.setup.clone();
        on_board.describe(&self.round);
        on_board.series.id = self.round.series.map_or(0, |entry| entry.id);
        let seated = self.round.people.into_iter().flatten().next();
        on_board.player.id = seated.unwrap_or_default();
        self.round.room().is_some()
            || !setup.asks_the_same(&on_board)
                && (!setup.asks_the_same(&self.setup) || self.is_anothers(&self.round))
    }

    /// A game between two people has not joined a series until it has begun.
    fn refresh_blank_game(&mut self) {
        if self.round.is_blank()
            && self.round.series.is_some()
            && self.round.origin == Origin::Usual
        {
            self.round = Round::new(self.round.id, &self.setup);
        }
    }

    fn main_id(&self, id: PersonId) -> PersonId {
        let named = self.named.iter().find(|(seated, _)| *seated == id);
        named.map_or(id, |(_, who)| who.id)
    }

    /// A game is the person's whose name was on the seat when it was played, even if a merge is undone.
    fn seat_as_named(&mut self) {
        if !self.round.is_blank() {
            self.round.people = as_named(self.round.people, |id| self.main_id(id));
        }
    }

    fn rename(&mut self, id: PersonId, renamed: &Who) {
        let pair = self.setup.series.people.iter_mut().flatten();
        for who in pair.chain([&mut self.setup.player]) {
            if who.id == id {
                who.name = renamed.name.clone();
            }
        }
        // In a room, each goes by the name that they gave their friend.
        for side in Player::BOTH {
            if self.round.people[side as usize] == Some(id) && self.round.room().is_none() {
                self.round.seats[side] = Seat::Here(renamed.name.clone());
            }
        }
    }

    fn pause(&mut self, paused: bool) {
        let is_under_way = self.round.outcome().is_none() && !self.round.is_blank();
        if let Some(clock) = &mut self.round.clock {
            clock.paused = paused && is_under_way;
        }
    }

    fn opponent_for(&self, setup: &Setup) -> Opponent {
        let level = self
            .level
            .filter(|_| setup.matched && setup.mode == Mode::Computer && setup.rules.is_classic());
        level.map_or(setup.opponent, Opponent::Rung)
    }

    /// A game that has not begun gets the new opponent at once.
    fn take_level(&mut self, rung: Rung) -> Vec<Effect> {
        self.level = Some(rung);
        let is_open = self.round.is_blank() && self.round.origin == Origin::Usual;
        if is_open && self.opponent_for(&self.setup) != self.setup.opponent {
            return self.start();
        }
        Vec::new()
    }

    fn challenge(&mut self, rung: Rung) -> Vec<Effect> {
        self.setup.take_turns();
        self.start_requested(Opponent::Rung(rung))
    }

    fn start_requested(&mut self, opponent: Opponent) -> Vec<Effect> {
        let effects = self.start_against(opponent);
        self.round.origin = Origin::Requested;
        effects
    }

    fn start(&mut self) -> Vec<Effect> {
        self.start_against(self.opponent_for(&self.setup))
    }

    fn start_against(&mut self, opponent: Opponent) -> Vec<Effect> {
        self.setup.opponent = opponent;
        let round = Round::new(self.fresh_id(), &self.setup);
        self.running = true;
        self.replace_round(round, News::Started)
    }

    /// A game under way keeps its clock, so that no change of setting refills it. It can lose it.
    fn adopt(&mut self, setup: Setup) -> Vec<Effect> {
        self.setup = setup;
        self.describe_round();
        self.refresh_blank_game();
        let series = &self.setup.series;
        let entry = self.round.series.filter(|entry| entry.id == series.id);
        if let (Some(entry), None) = (entry, self.round.outcome()) {
            self.round.clock.take_if(|_| series.clocks.is_none());
            // A guest may have given their name.
            for (side, who) in [entry.first, entry.first.opponent()]
                .into_iter()
                .zip(&series.people)
            {
                if let (None, Some(who)) = (self.round.people[side as usize], who) {
                    self.round.people[side as usize] = Some(who.id);
                    self.round.seats[side] = Seat::Here(who.name.clone());
                }
            }
        }
        Vec::new()
    }

    fn open(&mut self, mut round: Round) -> Vec<Effect> {
        // A link or a position that names another opponent is a choice of that opponent.
        let names_another = round.seats.against().is_some_and(|(opponent, _)| {
            opponent != self.setup.opponent
                && round.rules().is_classic()
                && !self.is_anothers(&round)
        });
        self.setup.matched &= !(names_another && (round.has_link() || round.began > 0));
        if round.origin == Origin::Usual && round.seats.against().is_some() {
            round.origin = Origin::Requested;
        }
        self.running = false;
        let news = self.news_of(&round);
        self.replace_round(round, news)
    }

    fn follow(&mut self, round: Round) -> Vec<Effect> {
        if round.id != self.round.id {
            return Vec::new();
        }
        let news = self.news_of(&round);
        let is_same_board =
            (round.game(), round.forfeit) == (self.round.game(), self.round.forfeit);
        self.round = round;
        self.describe_round();
        if is_same_board {
            return Vec::new();
        }
        self.running = false;
        let mut think = self.next_turn(false);
        if let Effect::Think(Some(request)) = &mut think {
            request.standby = true;
        }
        vec![think, Effect::Tell(news)]
    }

    /// What there is to say when `round` takes the place of the game on the board.
    fn news_of(&self, round: &Round) -> News {
        let (before, after) = (self.round.game(), round.game());
        match after.ply().checked_sub(before.ply()) {
            None if round.id == self.round.id
                && self.round.passes_through(&after)
                && round.room().is_some() =>
            {
                News::Undone(before)
            }
            _ if round.id != self.round.id || !round.passes_through(&before) => News::Opened,
            Some(0) if round.forfeit.is_some() && self.round.forfeit.is_none() => News::Forfeited,
            Some(1) => News::Moved,
            _ => News::Opened,
        }
    }

    fn replace_round(&mut self, round: Round, news: News) -> Vec<Effect> {
        if round.seats != self.round.seats {
            self.watched = Counts::default();
        }
        let left = mem::replace(&mut self.round, round);
        self.describe_round();
        let mut effects = Vec::from_iter((left.id != self.round.id).then_some(Effect::Left(left)));
        effects.extend(self.after_change(news));
        effects
    }

    /// Brings the choices into line with the game on the board.
    fn describe_round(&mut self) {
        if self.is_anothers(&self.round) {
            self.setup.mode = Mode::Computer;
        } else {
            self.setup.describe(&self.round);
        }
        self.running &= self.setup.mode == Mode::Watch;
    }
}
