//! The strip that tells the other views of a training.

use quatre_page::route::View;

use super::{
    trainer::{Activity, Trainer},
    words::{page as texts, report::Report},
};
use crate::{prelude::*, state::address};

/// Shows that the Apprentice is training, then how that ended, until its page is opened.
#[component]
pub fn TrainingBanner(trainer: Trainer) -> impl IntoView {
    let sign = memo(move || match trainer.activity.get() {
        _ if address::view() == View::Apprentice => None,
        Activity::Training { programme, .. } => Some(texts::is_training(programme.played)),
        _ => trainer.news.get().map(Report::headline),
    });
    view! {
        <aside
            class="training-sign"
            aria-label=texts::TRAINING.tracked()
            hidden=tracked(move || sign.read().is_none())
        >
            <a href=View::Apprentice
                .to_string()>{tracked(move || sign.get().unwrap_or_default())}</a>
        </aside>
    }
}
