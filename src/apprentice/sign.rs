//! The strip that tells the other views of a training.

use quatre_page::route::View;

use super::{
    words::{page as texts, report::Report},
    workshop::{Activity, Workshop},
};
use crate::{prelude::*, state::address};

/// Shows that the Apprentice is training, then how that ended, until its page is opened.
#[component]
pub fn TrainingSign(workshop: Workshop) -> impl IntoView {
    let sign = memo(move || match workshop.activity.get() {
        _ if address::view() == View::Apprentice => None,
        Activity::Training { programme, .. } => Some(texts::is_training(programme.played)),
        _ => workshop.news.get().map(Report::headline),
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
