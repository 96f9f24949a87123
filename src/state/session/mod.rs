//! The match as signals. [`Session`] is the only way to change it, and runs the effects that it
//! asks for. Each of the other files has one concern, and no state that it does not declare.

mod computer;
mod from_journal;
mod live_game;
mod opening;
mod saving;
mod stopwatch;
mod upgrade;

use std::sync::Arc;

use quatre_club::{
    GameId, Opponent, Seats, Setup,
    game::{Effect, Event, Match, News, Round},
    journal::{Fact, Played},
    people::as_named,
};
use quatre_engine::rules::{AnyGame, BadNotation, Rules};
use quatre_engine::{Game, Outcome, Player};

use self::{computer::ComputerTurn, stopwatch::Stopwatch};
use super::{opponents::apprentice, people};
use crate::{
    platform::random,
    prelude::*,
    state::{
        journal,
        room::{Room, room},
    },
};

pub use self::{
    computer::Activity,
    opening::{link_to_send, resume},
    saving::{PAIRS_GAME, follow_import},
};

/// Something to tell the player about how the game on the board came to be there.
#[derive(Clone)]
pub enum GameNotice {
    /// It took the place of this unfinished game, which is kept.
    Kept(GameId),
    /// It took the place of this one, which is kept, and lost for the rating until it is finished.
    GivenUp(GameId),
    /// The link that opened it was an older one of the same game.
    OutdatedLink,
    /// The link that should have opened another game is not a game.
    BadLink(BadNotation),
    /// An invitation, or the move that came with it, was of no use. The function says why.
    BadInvitation(Arc<dyn Fn() -> String + Send + Sync>),
    /// The game that should have been resumed is no longer stored.
    Gone,
}

/// Tells the player what has just happened in the match.
pub type Listener = fn(Session, &News);

/// A view or effect that reads any part of the session follows it.
#[derive(Clone, Copy)]
pub struct Session {
    state: RwSignal<Match>,
    /// The moves on the board.
    pub game: Memo<AnyGame>,
    pub rules: Memo<Rules>,
    pub seats: Memo<Seats>,
    pub setup: Memo<Setup>,
    /// The side to move, unless the game is over.
    pub turn: Memo<Option<Player>>,
    pub outcome: Memo<Option<Outcome>>,
    /// It changes whenever the board does, even from one empty board to another.
    pub moment: Memo<(GameId, AnyGame)>,
    notice: RwSignal<Option<GameNotice>>,
    computer: ComputerTurn,
    stopwatch: Stopwatch,
    listener: StoredValue<Option<Listener>>,
}

/// The page's session, which holds the saved game until [`start`] has run.
pub fn session() -> Session {
    lasting(|| {
        upgrade::import_games();
        upgrade::import_training_wheels();
        let (setup, round) = saving::load();
        Session::new(Match::resume(setup, round, random::seed()))
    })
}

/// Opens the game that the address names, and starts following other tabs and the room.
pub fn start(listener: Listener) {
    let session = session();
    session.listener.set_value(Some(listener));
    upgrade::import_results();
    journal::merge(session.setup.get_untracked().introductions());
    // A finished game that was opened may be one that the journal has, so it waits for the journal.
    effect(move || {
        if journal::is_loaded() {
            untrack(|| session.count(&session.round(Round::clone)));
        }
    });
    opening::follow_address(session);
    session.send(Event::Wake);
    live_game::follow(session);
    saving::follow_other_tabs(session);
    computer::ponder(session);
    from_journal::follow_journal(session);
}

impl Session {
    fn new(state: Match) -> Self {
        let state = RwSignal::new(state);
        let game = memo(move || state.read().round().game());
        Self {
            state,
            game,
            rules: memo(move || game.read().rules()),
            seats: memo(move || state.read().round().seats.clone()),
            setup: memo(move || state.read().setup().clone()),
            turn: memo(move || state.read().round().turn()),
            outcome: memo(move || state.read().round().outcome()),
            moment: memo(move || (state.read().round().id, game.get())),
            notice: RwSignal::default(),
            computer: ComputerTurn::default(),
            stopwatch: Stopwatch::default(),
            listener: StoredValue::default(),
        }
    }

    /// What `look` sees in the match.
    pub fn ask<T>(self, look: impl FnOnce(&Match) -> T) -> T {
        look(&self.state.read())
    }

    /// What `look` sees in the game on the board.
    pub fn round<T>(self, look: impl FnOnce(&Round) -> T) -> T {
        look(self.state.read().round())
    }

    /// The game on the board, if it is classic.
    pub fn classic(self) -> Option<Game> {
        self.game.read().classic()
    }

    /// Whether a person here is to move.
    pub fn is_persons_turn(self) -> bool {
        self.turn
            .get()
            .is_some_and(|turn| self.seats.read()[turn].is_here())
    }

    /// Whether the game on the board is a room's.
    pub fn is_in_room(self) -> bool {
        self.round(|round| round.room().is_some())
    }

    pub fn is_clock_paused(self) -> bool {
        self.round(|round| round.clock.as_ref().is_some_and(|clock| clock.paused))
    }

    /// What the computer is doing.
    pub fn activity(self) -> Activity {
        self.computer.activity()
    }

    pub fn notice(self) -> Option<GameNotice> {
        self.notice.get()
    }

    pub fn notify(self, notice: GameNotice) {
        self.notice.set(Some(notice));
    }

    pub fn clear_notice(self) {
        self.notice.set(None);
    }

    /// Starts the next game here.
    pub fn new_game(self) {
        room().set(Room::Outside);
        untrack(|| {
            from_journal::keep_pair_for_rematch(self);
            self.send(Event::NewGame);
        });
    }

    /// Applies `event`, and saves what it changed.
    pub fn send(self, event: Event) {
        self.send_late(event, 0);
    }

    /// Sends an `event` that the player saw take effect so many milliseconds ago. The computer's
    /// pause before its reply has been running since then.
    pub fn send_late(self, event: Event, late_ms: u32) {
        untrack(|| {
            let before = self.state.get();
            if let Some(elapsed) = self.stopwatch.lap() {
                self.apply(Event::Elapsed(elapsed), 0);
            }
            self.apply(event, late_ms);
            saving::save(self, &before);
        });
    }

    /// Charges the clock for the time until now. From now on, time counts only if `is_running`.
    pub fn count_time(self, is_running: bool) {
        if self.stopwatch.is_running() {
            self.send(Event::Elapsed(0));
        }
        self.stopwatch.set_running(is_running);
    }

    /// A callback that sends `event`.
    pub fn sender(self, event: Event) -> Callback<()> {
        Callback::new(move |()| self.send(event.clone()))
    }

    fn apply(self, event: Event, late_ms: u32) {
        let may_count = journal::is_loaded() || !matches!(event, Event::Open(_));
        let effects = self.state.write().handle(event);
        for effect in effects {
            match effect {
                Effect::Think(request) => self.computer.think(self, request, late_ms),
                Effect::Tell(news) => self.tell(&news),
                Effect::Left(round) => saving::put_away(self, &round),
                Effect::Ended(round) => {
                    if may_count {
                        self.count(&round);
                    }
                    if round.counts() && round.seats.involve(Opponent::Apprentice) {
                        apprentice::learn(&round);
                    }
                }
            }
        }
    }

    fn tell(self, news: &News) {
        if let Some(listener) = self.listener.get_value() {
            listener(self, news);
        }
        // Once a person has played on, how the game came to the board is no longer news.
        if matches!(news, News::Moved | News::Forfeited)
            && self.round(|round| !round.is_blank() && !round.seats.is_watched())
        {
            self.notice.maybe_update(|notice| notice.take().is_some());
        }
    }

    /// Puts `round` in the journal if it is over, unless it is there already.
    fn count(self, round: &Round) {
        if let Some(mut game) = Played::of(round) {
            game.people = people::everyone(|people| as_named(game.people, |id| people.main_id(id)));
            let series = self.setup.get().series;
            if game.series.is_some_and(|entry| entry.id == series.id) {
                journal::record(series.opening_fact());
            }
            let of_later_ending = journal::with(|journal| {
                let first = journal.game(game.id)?;
                Some([game.recovery_from(first), game.later_win(first)])
            });
            for fact in of_later_ending.into_iter().flatten().flatten() {
                journal::record_by(game.people.into_iter().flatten().next(), fact);
            }
            journal::record(Fact::Game(game));
        }
    }
}
