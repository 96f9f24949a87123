//! The games kept, finished or not, and their backup.

mod backup_card;
mod filter;
mod game_list;

mod pairs_card;
mod progress_card;
mod resets_card;
mod transfer;
mod unfinished_card;
mod words;

use self::{
    backup_card::BackupCard, game_list::GameList, pairs_card::PairsCard,
    progress_card::ProgressCard, resets_card::ResetsCard, unfinished_card::UnfinishedCard,
    words::games as history,
};
use crate::{
    frame::{KeepProgress, PersonSwitch},
    i18n::common,
    platform::{chunk::Chunk, storage::StorageArea},
    prelude::*,
    state::{journal, rounds},
    ui::{Draw, Lazy},
};

/// `friends` lists the rooms of live play.
#[component]
pub fn History(friends: Chunk<Draw>) -> impl IntoView {
    let is_loaded = memo(journal::is_loaded);
    let cards = move || {
        if !is_loaded.get() {
            return view! { <p class="loading">{common::LOADING.tracked()}</p> }.into_any();
        }
        view! {
            <PersonSwitch />
            <When is=tracked(has_rooms)>
                <Lazy chunk=friends />
            </When>
            <UnfinishedCard />
            <GameList />
            <PairsCard />
            <ProgressCard />

            <KeepProgress />
            <BackupCard />
            <ResetsCard />
        }
        .into_any()
    };
    view! {
        <div class="sheet history">
            <h2>{history::HEADING.tracked()}</h2>
            {tracked(cards)}
        </div>
    }
}

/// Whether live play has left anything here, and so whether its code is needed.
fn has_rooms() -> bool {
    !StorageArea::Local.keys("room:").is_empty()
        || rounds::all()
            .iter()
            .any(|saved| saved.round.room().is_some())
}
