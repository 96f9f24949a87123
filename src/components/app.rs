use leptos::prelude::*;
use leptos_meta::{Html, Meta, Title, provide_meta_context};
use quatre_web::{
    i18n::language,
    live,
    route::{self, Section},
};

use super::{
    header::Header, notice::ClosedNotices, notices::PageNotices, play_screen::PlayScreen,
    study_slot::StudySlot,
};
use crate::{i18n::frame, state::Session};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    provide_context(ClosedNotices::default());
    Session::provide();
    let playing = Memo::new(|_| route::section() == Section::Play);
    let screen = move || {
        if playing.get() {
            view! { <PlayScreen /> }.into_any()
        } else {
            view! { <PageNotices /> }.into_any()
        }
    };
    view! {
        <Html {..} lang=live(|| language().code().to_owned()) />
        <Title text=|| frame::title(route::section()) />
        <Meta name="description" content=|| frame::DESCRIPTION.get() />
        <Header />
        <main>{live(screen)} <StudySlot playing /></main>
    }
}
