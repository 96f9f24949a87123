use leptos::prelude::*;
use leptos_meta::{Html, Meta, Title, provide_meta_context};
use quatre_web::{
    live,
    platform::{address, page},
    ui::{Button, i18n::language},
};

use super::{
    header::Header,
    later::{Later, Part},
    notice::ClosedNotices,
    play_screen::PlayScreen,
    second_half,
};
use crate::{
    i18n::{frame, play},
    state::Session,
};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    provide_context(ClosedNotices::default());
    let session = Session::provide();
    second_half::load(session);
    let playing = Memo::new(|_| address::view().is_play());
    let screen = move || playing.get().then(|| view! { <PlayScreen /> }).into_any();
    let to_the_board = Callback::new(|()| page::focus(".play .column[tabindex='0']"));
    view! {
        <Html {..} lang=live(|| language().code().to_owned()) />
        <Title text=move || frame::title(
            &address::view(),
            session.is_in_room() && session.is_persons_turn(),
        ) />
        <Meta name="description" content=|| frame::DESCRIPTION.get() />
        <Header>
            <span class="skip" hidden=live(move || !playing.get())>
                <Button label=play::TO_THE_BOARD on_press=to_the_board />
            </span>
        </Header>
        <main>{live(screen)} <Later part=Part::OtherViews(playing) /></main>
    }
}
