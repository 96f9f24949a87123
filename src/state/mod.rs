//! The match as signals, shared through context. It runs the effects that the match asks for.

mod feedback;
mod links;
mod saving;
mod scoring;
mod thinking;

use leptos::prelude::*;
use quatre_engine::{Cells, Game, IllegalMove, Level, NotationError};
use quatre_messages::solver::SolverProgress;
use quatre_web::{components::Mark, random, storage::results::Results, task::Task};

use crate::{
    game::{Effect, Event, Match, Round, Setup},
    opponents::{Decision, Failure, apprentice},
};

#[derive(Clone, Copy)]
pub struct Session {
    state: RwSignal<Match>,
    /// The moves on the board.
    pub game: Memo<Game>,
    pub setup: Memo<Setup>,
    /// What a hint draws on the board. It is wiped when the board changes.
    pub marks: RwSignal<Vec<(Mark, Cells)>>,
    /// The computer's last move, until the board next changes.
    pub decision: RwSignal<Option<Decision>>,
    /// Why the computer is not moving.
    pub failure: RwSignal<Option<Failure>>,
    /// How far a long search has got.
    pub progress: RwSignal<Option<SolverProgress>>,
    /// The press just refused, for a moment.
    pub refusal: RwSignal<Option<IllegalMove>>,
    /// What is wrong with the link that opened the page.
    pub bad_link: RwSignal<Option<NotationError>>,
    /// The scores and the records last cleared, until that is undone.
    pub cleared: RwSignal<Results>,
    /// Whether the game on show is the one that `?pos=` names.
    on_link: StoredValue<bool>,
    /// The saved game in progress, as this tab last read or wrote it.
    last_seen: StoredValue<Round>,
    thinking: StoredValue<Option<Task>>,
    scorer: scoring::Scorer,
}

/// The session that [`Session::provide`] put in context.
pub fn session() -> Session {
    expect_context()
}

impl Session {
    /// Resumes the saved game, or opens the one in the address.
    pub fn provide() -> Self {
        let saved = saving::load();
        let last_seen = StoredValue::new(saved.current.clone());
        let state = RwSignal::new(Match::resume(saved, random::seed()));
        let session = Self {
            state,
            last_seen,
            cleared: RwSignal::default(),
            game: Memo::new(move |_| state.read().round().game()),
            setup: Memo::new(move |_| state.read().round().setup),
            marks: RwSignal::default(),
            decision: RwSignal::default(),
            failure: RwSignal::default(),
            progress: RwSignal::default(),
            refusal: RwSignal::default(),
            bad_link: RwSignal::default(),
            on_link: StoredValue::new(false),
            thinking: StoredValue::new(None),
            scorer: scoring::Scorer::new(),
        };
        provide_context(session);
        session.follow_links();
        session.follow_imports();
        session.fade_refusals();
        Self::prepare_sound();
        session.ponder();
        session.send(Event::Wake);
        session
    }

    /// Asks something of the match. Reactive.
    pub fn is(self, question: fn(&Match) -> bool) -> bool {
        question(&self.state.read())
    }

    /// Whether a person is to move. Reactive.
    pub fn is_persons_turn(self) -> bool {
        let position = self.game.read().position();
        position.outcome().is_none() && self.setup.get().computer(position.turn()).is_none()
    }

    pub fn send(self, event: Event) {
        untrack(|| {
            if matches!(event, Event::Drop(_) | Event::NewGame) {
                self.bad_link.set(None);
            }
            self.notice_other_tabs();
            let before = self.state.read().rounds().clone();
            let effects = self.state.write().handle(event);
            effects.into_iter().for_each(|effect| self.run(effect));
            if *self.state.read().rounds() != before {
                self.save();
            }
        });
    }

    /// A callback that sends `event`.
    pub fn sender(self, event: Event) -> Callback<()> {
        Callback::new(move |()| self.send(event.clone()))
    }

    fn run(self, effect: Effect) {
        match effect {
            Effect::StopThinking => self.think(None),
            Effect::Think(ticket, level, game) => self.think(Some((ticket, level, game))),
            Effect::Tell(news) => self.tell(news),
            Effect::Finished(round) => {
                self.scorer.count(&round);
                if round.setup.involves(Level::Apprentice) {
                    apprentice::learn(round.id, &round.game());
                }
            }
        }
    }
}
