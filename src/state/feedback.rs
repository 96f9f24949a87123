//! What the player hears when something happens: a sentence and a sound.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use quatre_club::game::{Match, News, Round};
use quatre_engine::{Column, IllegalMove, Outcome};
use quatre_web::{
    platform::{
        job::Job,
        sound::{self, Sound},
    },
    ui::announcer::announce,
};

use super::session::Session;
use crate::i18n::{spoken, status::Situation};

const FIRST_FRAME_MS: u32 = 100;
const REFUSAL_SHOWN_MS: u32 = 2000;

/// Empties `signal`, without waking its views if it is empty already.
pub(super) fn clear<T: Send + Sync + 'static>(signal: RwSignal<Option<T>>) {
    if signal.read_untracked().is_some() {
        signal.set(None);
    }
}

impl Session {
    /// What the status line and the announcements describe. A view that asks follows it.
    pub fn situation(self) -> Situation {
        Situation {
            round: self.round(Round::clone),
            is_paused: self.is(|state| state.round().seats.is_watched())
                && !self.is(Match::is_running),
            has_failed: self.failure.read().is_some(),
            series: self.series.get(),
            series_winner: self.series_winner(),
        }
    }

    pub(super) fn tell(self, news: &News) {
        announce(&spoken::announcement(news, &self.situation()));
        match *news {
            News::NotYourTurn | News::Paused | News::Refused(IllegalMove::GameOver) => {}
            News::Refused(cause) => {
                self.refusal.set(Some(cause));
                sound::play(Sound::Refusal);
            }
            _ => {
                clear(self.refusal);
                clear(self.decision);
                clear(self.armed);
                if !self.marks.read().is_empty() {
                    self.marks.set(Vec::new());
                }
            }
        }
        if matches!(news, News::Moved | News::Forfeited) {
            self.sound_move(*news == News::Moved);
            if !self.round(Round::is_blank) && !self.seats.read().is_watched() {
                clear(self.aside);
            }
        }
    }

    /// Holds a disc above `column` until it is pressed again.
    pub(super) fn arm(self, column: Column) {
        self.armed.set(Some(column));
        announce(&crate::i18n::status::confirm_move(column));
    }

    fn sound_move(self, has_disc: bool) {
        let own_side = self.seats.read().own_side();
        let ending = self.outcome.get().map(|outcome| match outcome {
            Outcome::Draw => Sound::Draw,
            Outcome::Win(winner) if own_side == Some(winner.opponent()) => Sound::Defeat,
            Outcome::Win(_) => Sound::Victory,
        });
        let landing = self.game.read().last_cell().filter(|_| has_disc);
        // In a task of its own, so that it does not hold up drawing the move.
        leptos::task::spawn_local(async move {
            TimeoutFuture::new(0).await;
            let landing = landing.map(|cell| Sound::Drop(cell.row()));
            landing.into_iter().chain(ending).for_each(sound::play);
        });
    }

    /// Opens the audio device after the first frame, so that neither that frame nor the first disc waits for it.
    pub(super) fn prepare_sound() {
        leptos::task::spawn_local(async {
            TimeoutFuture::new(FIRST_FRAME_MS).await;
            sound::prepare();
        });
    }

    pub(super) fn fade_refusals(self) {
        Effect::new(move || {
            if self.refusal.get().is_some() {
                Job::spawn(async move {
                    TimeoutFuture::new(REFUSAL_SHOWN_MS).await;
                    self.refusal.set(None);
                })
                .until_cleanup();
            }
        });
    }
}
