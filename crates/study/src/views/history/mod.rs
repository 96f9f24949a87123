//! Finished games, and the ways to bring games in and out.

mod backup_card;
mod game_list;
mod open_card;
mod progress_card;

use leptos::prelude::*;
use quatre_web::storage::{self, results::Results};

use self::{
    backup_card::BackupCard, game_list::GameList, open_card::OpenCard, progress_card::ProgressCard,
};
use crate::i18n::history;

#[component]
pub fn History() -> impl IntoView {
    let results = storage::watch::<Results>();
    view! {
        <div class="sheet history">
            <h2>{history::HEADING.live()}</h2>
            <ProgressCard results />
            <GameList results />
            <OpenCard />
            <BackupCard />
        </div>
    }
}
