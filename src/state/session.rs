use leptos::prelude::*;
use quatre_club::{
    GameId, Seats, Setup,
    game::{Effect, Event, Match, Round},
    journal::{Scoreboard, Standing},
    learning::Climb,
    route::RoomLink,
};
use quatre_engine::{Cells, Column, Game, IllegalMove, NotationError, Outcome, Player};
use quatre_messages::solver::SolverProgress;
use quatre_web::{
    platform::{
        bridge,
        job::Job,
        room::{RoomNews, RoomRequest},
        storage::settings,
    },
    ui::Marker,
};

use crate::opponents::{Decision, MoveFailure};

/// Something to tell the player about how the game on the board came to be there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    /// It took the place of this unfinished game, which is kept.
    Kept(GameId),
    /// The link that opened it was an older one of the same game.
    OutdatedLink,
    /// The link that should have opened another is not a game.
    BadLink(NotationError),
    /// The game that should have been resumed is no longer stored.
    Gone,
    /// The bundle of live play could not be loaded.
    RoomNotLoaded,
    /// An analysis was asked for during a live game.
    NoAnalysis,
}

/// What derives from the journal, which only the bundle's second half reads.
#[derive(Clone, Copy)]
pub(super) struct Figures {
    pub scoreboard: Memo<Scoreboard>,
    pub series: Memo<Option<Standing>>,
    pub climb: Memo<Option<Climb>>,
}

/// What runs the match's effects. It comes with the bundle's second half.
#[derive(Clone)]
pub(super) enum Runner {
    /// The effects that wait for it.
    Awaited(Vec<Effect>),
    Ready(fn(Session, Effect)),
}

#[derive(Clone, Copy)]
pub struct Session {
    pub(super) figures: RwSignal<Option<Figures>>,
    pub(super) runner: StoredValue<Runner>,
    pub(super) state: RwSignal<Match>,
    /// The moves on the board.
    pub game: Memo<Game>,
    pub seats: Memo<Seats>,
    pub setup: Memo<Setup>,
    /// The side to move, unless the game is over.
    pub turn: Memo<Option<Player>>,
    pub outcome: Memo<Option<Outcome>>,
    /// Changes whenever the board does, even from one empty board to another.
    pub moment: Memo<(GameId, Game)>,
    pub scoreboard: Signal<Scoreboard>,
    /// The score of the series, in a room, or when two people share the device and the journal is loaded.
    pub series: Signal<Option<Standing>>,
    /// The climb of whoever faces the computer, once the journal is loaded.
    pub climb: Signal<Option<Climb>>,
    /// The move that a training wheel holds back, and in how many moves it would lose.
    pub warning: RwSignal<Option<(Column, u8)>>,
    /// What a hint draws on the board. It is wiped when the board changes.
    pub marks: RwSignal<Vec<(Marker, Cells)>>,
    /// The column that waits for a second press, when moves are to be confirmed.
    pub armed: RwSignal<Option<Column>>,
    /// The computer's last move, until the board next changes.
    pub decision: RwSignal<Option<Decision>>,
    /// Why the computer is not moving.
    pub failure: RwSignal<Option<MoveFailure>>,
    /// How far a long search has got.
    pub progress: RwSignal<Option<SolverProgress>>,
    /// The press just refused, for a moment.
    pub refusal: RwSignal<Option<IllegalMove>>,
    pub aside: RwSignal<Option<Aside>>,
    /// Whether the sheet that chooses the players covers the board.
    pub choosing_players: RwSignal<bool>,
    /// What the room last said, while the game is a live one.
    pub(super) room_news: RwSignal<Option<RoomNews>>,
    /// The loading of a room.
    pub room_loading: RwSignal<Option<Job>>,
    /// Whether that loading failed, the last time.
    pub room_failed: RwSignal<bool>,
    /// The room last asked for, unless it was a new one.
    pub(super) room_wanted: StoredValue<Option<RoomLink>>,
    /// Whether the game is a link's. The address then names it, and the plain address keeps its own.
    pub(super) on_link: StoredValue<bool>,
    /// Since when the clock has been running without being told.
    pub(super) clock_since: StoredValue<Option<f64>>,
    pub(super) thinking: StoredValue<Option<Job>>,
}

/// The session that [`Session::provide`] put in context.
pub fn session() -> Session {
    expect_context()
}

impl Session {
    pub(super) fn new(state: Match) -> Self {
        let state = RwSignal::new(state);
        let game = Memo::new(move |_| state.read().round().game());
        let seats = Memo::new(move |_| state.read().round().seats.clone());
        let setup = Memo::new(move |_| state.read().setup().clone());
        let figures = RwSignal::new(None::<Figures>);
        Self {
            state,
            game,
            seats,
            setup,
            turn: Memo::new(move |_| state.read().round().turn()),
            outcome: Memo::new(move |_| state.read().round().outcome()),
            moment: Memo::new(move |_| (state.read().round().id, game.get())),
            figures,
            runner: StoredValue::new(Runner::Awaited(Vec::new())),
            scoreboard: Signal::derive(move || {
                figures
                    .get()
                    .map(|figures| figures.scoreboard.get())
                    .unwrap_or_default()
            }),
            climb: Signal::derive(move || figures.get()?.climb.get()),
            warning: RwSignal::default(),
            series: Signal::derive(move || figures.get()?.series.get()),
            marks: RwSignal::default(),
            armed: RwSignal::default(),
            decision: RwSignal::default(),
            failure: RwSignal::default(),
            progress: RwSignal::default(),
            refusal: RwSignal::default(),
            aside: RwSignal::default(),
            choosing_players: RwSignal::default(),
            room_news: RwSignal::default(),
            room_loading: RwSignal::default(),
            room_failed: RwSignal::default(),
            room_wanted: StoredValue::default(),
            on_link: StoredValue::new(false),
            clock_since: StoredValue::new(None),
            thinking: StoredValue::new(None),
        }
    }

    /// Asks something of the match. A view or effect that asks follows the answer.
    pub fn is(self, question: fn(&Match) -> bool) -> bool {
        question(&self.state.read())
    }

    /// What `look` sees in the game on the board. A view or effect that asks follows it.
    pub fn round<T>(self, look: impl FnOnce(&Round) -> T) -> T {
        look(self.state.read().round())
    }

    /// The wins of each computer in the games being watched.
    pub fn watched_wins(self, side: Player) -> u32 {
        self.state.read().watched().wins(side)
    }

    /// Whether a person here is to move. A view or effect that asks follows the answer.
    pub fn is_persons_turn(self) -> bool {
        self.turn
            .get()
            .is_some_and(|turn| self.seats.read()[turn].is_here())
    }

    /// Who has taken the series, if someone has: 0 for player 1, 1 for player 2.
    pub fn series_winner(self) -> Option<usize> {
        self.series.get()?.winner(self.series_goal())
    }

    /// The wins that take the series. A room's is open-ended.
    pub fn series_goal(self) -> Option<u8> {
        self.series
            .get()
            .filter(|_| !self.is_in_room())
            .and(self.setup.read().pair.goal)
    }

    /// A person presses `column`: it drops a disc, or aims one if moves are to be confirmed.
    pub fn press(self, column: Column) {
        untrack(|| {
            if self.is_entering_room() {
                if self.room_failed.get() {
                    self.aside.set(Some(Aside::RoomNotLoaded));
                }
                return;
            }
            let is_legal = self.is_persons_turn() && self.game.read().position().has_room(column);
            if settings().confirm_moves && is_legal && self.armed.get() != Some(column) {
                self.arm(column);
            } else if let Some(moves) = self.warning_for(column) {
                self.warning.set(Some((column, moves)));
            } else if is_legal && self.is_in_room() {
                bridge::send(&RoomRequest::Drop(column));
            } else {
                self.send(Event::Drop(column));
            }
        });
    }

    /// Starts the next game, which opens a new series if the last one has been won.
    pub fn new_game(self) {
        let is_series_over = untrack(|| self.outcome.get().and(self.series_winner()).is_some());
        self.send(if is_series_over {
            Event::NewSeries
        } else {
            Event::NewGame
        });
    }

    /// Changes the choices of who plays.
    pub fn configure(self, change: impl FnOnce(&mut Setup)) {
        let mut setup = self.setup.get_untracked();
        change(&mut setup);
        self.send(Event::Configure(setup));
    }

    /// Applies `event`, and saves what it changed.
    pub fn send(self, event: Event) {
        untrack(|| {
            let before = self.state.get();
            self.settle_clock();
            self.apply(event);
            self.save(&before);
        });
    }

    /// A callback that sends `event`.
    pub fn sender(self, event: Event) -> Callback<()> {
        Callback::new(move |()| self.send(event.clone()))
    }

    pub(super) fn apply(self, event: Event) {
        let effects = self.state.write().handle(event);
        for effect in effects {
            match (effect, self.runner.get_value()) {
                (Effect::Left(round), _) => self.put_away(&round),
                (effect, Runner::Ready(run)) => run(self, effect),
                (effect, Runner::Awaited(mut waiting)) => {
                    waiting.push(effect);
                    self.runner.set_value(Runner::Awaited(waiting));
                }
            }
        }
    }
}
