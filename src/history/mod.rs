//! The games kept, finished or not, and their backup.

mod backup;
mod filter;
mod friends_card;
mod game_list;
mod game_row;
mod give_sheet;
mod pairs_card;
mod progress_card;
mod resets_card;
mod standings_card;
mod unfinished_card;
mod words;

use self::{
    backup::{BackupCard, BroughtOver, ProtectProgress},
    filter::Filter,
    friends_card::FriendsCard,
    game_list::GameList,
    pairs_card::PairsCard,
    progress_card::ProgressCard,
    resets_card::ResetsCard,
    standings_card::StandingsCard,
    unfinished_card::UnfinishedCard,
    words::games as history,
};
use crate::{
    frame::PersonLine, i18n::common, platform::chunk::Chunk, prelude::*, state::journal, ui::Draw,
};

/// `friends` lists the rooms of live play, and `paste` takes a link.
#[component]
pub fn History(friends: Chunk<Draw>, paste: Draw) -> impl IntoView {
    let (is_loaded, filter) = (memo(journal::is_loaded), Filter::of_address());
    let cards = move || {
        if !is_loaded.get() {
            return view! { <p class="loading">{common::LOADING.tracked()}</p> }.into_any();
        }
        view! {
            <BroughtOver />
            <ProtectProgress />
            <PersonLine
                legend=history::WHOSE
                all=history::EVERYONE
                people=filter.people
                shown=filter.person
                on_choose=Callback::new(move |person| filter.change(|page| page.person = person))
            />
            <FriendsCard friends paste />
            <UnfinishedCard filter />
            <When is=tracked(move || filter.subject.get().is_none())>
                <StandingsCard />
            </When>
            <GameList filter />
            <PairsCard subject=filter.subject />
            <ProgressCard subject=filter.subject />
            <BackupCard />
            <ResetsCard subject=filter.subject />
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
