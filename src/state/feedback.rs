//! What the player hears when something happens: a sentence and a sound.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use quatre_engine::{IllegalMove, Outcome};
use quatre_web::{
    announcer::announce,
    sound::{self, Sound},
    task::Task,
};

use super::Session;
use crate::{game::News, i18n};

const FIRST_FRAME_MS: u32 = 100;
const REFUSAL_SHOWN_MS: u32 = 2000;

impl Session {
    pub(super) fn tell(self, news: News) {
        announce(&i18n::play::announcement(
            news,
            &self.game.read(),
            self.setup.get(),
        ));
        match news {
            News::NotYourTurn | News::Paused | News::Refused(IllegalMove::GameOver) => {}
            News::Refused(cause) => {
                self.refusal.set(Some(cause));
                sound::play(Sound::Refusal);
            }
            _ => {
                self.refusal.set(None);
                self.decision.set(None);
                self.marks.set(Vec::new());
            }
        }
        if news == News::Moved {
            self.sound_move();
        }
    }

    fn sound_move(self) {
        let game = self.game.get();
        let ending = game
            .outcome()
            .map(|outcome| match (outcome, self.setup.get().against()) {
                (Outcome::Draw, _) => Sound::Draw,
                (Outcome::Win(winner), Some((_, side))) if winner != side => Sound::Defeat,
                (Outcome::Win(_), _) => Sound::Victory,
            });
        let landing = game.last_cell().map(|cell| Sound::Drop(cell.row()));
        // In a task of its own, so that it does not hold up drawing the move.
        leptos::task::spawn_local(async move {
            TimeoutFuture::new(0).await;
            landing.into_iter().chain(ending).for_each(sound::play);
        });
    }

    /// Once the board has been drawn.
    pub(super) fn prepare_sound() {
        leptos::task::spawn_local(async {
            TimeoutFuture::new(FIRST_FRAME_MS).await;
            sound::prepare();
        });
    }

    pub(super) fn fade_refusals(self) {
        Effect::new(move || {
            if self.refusal.get().is_some() {
                Task::spawn(async move {
                    TimeoutFuture::new(REFUSAL_SHOWN_MS).await;
                    self.refusal.set(None);
                })
                .until_cleanup();
            }
        });
    }
}
