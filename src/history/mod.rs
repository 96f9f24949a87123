//! The games kept, finished or not, and the ways to bring games in and out.

mod backup_card;
mod filter;
mod game_list;
mod open_card;
mod pairs_card;
mod progress_card;
mod resets_card;
mod transfer;
mod unfinished_card;
mod words;

use self::{
    backup_card::BackupCard, game_list::GameList, open_card::OpenCard, pairs_card::PairsCard,
    progress_card::ProgressCard, resets_card::ResetsCard, unfinished_card::UnfinishedCard,
    words::games as history,
};
use crate::{
    i18n::common,
    people::{KeepProgress, PersonSwitch},
    prelude::*,
    state::journal,
};

#[component]
pub fn History() -> impl IntoView {
    let is_loaded = memo(journal::is_loaded);
    let cards = move || {
        if !is_loaded.get() {
            return view! { <p class="loading">{common::LOADING.tracked()}</p> }.into_any();
        }
        view! {
            <PersonSwitch />
            <UnfinishedCard />
            <GameList />
            <PairsCard />
            <ProgressCard />
            <OpenCard />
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
