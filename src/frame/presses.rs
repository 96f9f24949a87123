//! How a press on a board, or a digit key, becomes a move. Every board that takes moves goes through here.

use gloo_timers::future::TimeoutFuture;
use quatre_engine::rules::{AnyGame, BadMove, Move};
use quatre_engine::{Column, Game};

use crate::{
    i18n::rules,
    platform::job::Job,
    prelude::*,
    state::settings,
    ui::{
        announcer::announce,
        shortcuts::{Shortcut, on_shortcut},
        sound::{self, Sound},
    },
};

const REFUSAL_SHOWN_MS: u32 = 2000;

/// A press that has not become a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Held {
    /// The move waits for a second press.
    Armed(Move),
    /// The move is illegal.
    Refused(BadMove),
}

#[derive(Clone, Copy)]
pub struct Presses {
    /// The game that a move would be added to, and whether one is awaited.
    moment: Memo<(AnyGame, bool)>,
    on_press: Callback<Move>,
    held: RwSignal<Option<Held>>,
}

impl Presses {
    /// Takes presses until the current component is removed. While `moment` says that a move is
    /// awaited, `on_press` gets only legal moves, confirmed if the settings ask for that. At other
    /// times it gets every press.
    pub fn new(moment: Memo<(AnyGame, bool)>, on_press: Callback<Move>) -> Self {
        let held = RwSignal::new(None);
        let presses = Self {
            moment,
            on_press,
            held,
        };
        on_shortcut(move |shortcut| match shortcut {
            Shortcut::Column(index) if index < moment.read_untracked().0.rules().width() => {
                presses.press(Move::Drop(index as u8));
                true
            }
            _ => false,
        });
        let mut last = moment.get_untracked();
        effect(move || {
            if std::mem::replace(&mut last, moment.get()) != last {
                presses.release();
            }
        });
        effect(move || {
            if presses.is_refused() {
                let fade = async move {
                    TimeoutFuture::new(REFUSAL_SHOWN_MS).await;
                    presses.release();
                };
                Job::spawn(fade).until_cleanup();
            }
        });
        presses
    }

    /// The same for a board of the classic game.
    pub fn classic(
        game: impl Fn() -> Game + Send + Sync + 'static,
        awaits_a_move: impl Fn() -> bool + Send + Sync + 'static,
        on_press: impl Fn(Column) + Send + Sync + 'static,
    ) -> Self {
        Self::new(
            memo(move || (game().into(), awaits_a_move())),
            Callback::new(move |play: Move| play.classic().into_iter().for_each(&on_press)),
        )
    }

    pub fn press(self, play: Move) {
        self.take(play, untrack(settings).confirm_moves);
    }

    /// A press that needs a second one, whatever the settings say.
    pub fn arm(self, play: Move) {
        self.take(play, true);
    }

    pub fn release(self) {
        self.held.maybe_update(|held| held.take().is_some());
    }

    /// The move that waits for a second press. A view that asks follows this and the next two.
    pub fn armed(self) -> Option<Move> {
        match self.held.get()? {
            Held::Armed(play) => Some(play),
            Held::Refused(_) => None,
        }
    }

    pub fn is_refused(self) -> bool {
        matches!(self.held.get(), Some(Held::Refused(_)))
    }

    /// Why the last press has not become a move, if it has not.
    pub fn message(self) -> Option<String> {
        Some(match self.held.get()? {
            Held::Armed(play) => rules::confirm_move(play),
            Held::Refused(cause) => rules::bad_move(cause),
        })
    }

    fn take(self, play: Move, must_confirm: bool) {
        untrack(|| {
            let (game, is_awaited) = self.moment.get();
            let held = match game.check(play) {
                _ if !is_awaited => None,
                Err(cause) => Some(Held::Refused(cause)),
                Ok(()) => (must_confirm && self.armed() != Some(play)).then_some(Held::Armed(play)),
            };
            self.held.set(held);
            match self.message() {
                Some(message) => announce(&message),
                None => self.on_press.run(play),
            }
            if self.is_refused() {
                sound::play(Sound::Refusal);
            }
        });
    }
}
