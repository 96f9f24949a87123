//! The frame, and the view that the address names.

use leptos_meta::{Html, Meta, Title, provide_meta_context};
use quatre_messages::Worker;
use quatre_page::route::View;

use crate::{
    chunks,
    frame::{self, Header, PageNotices, words},
    i18n::language,
    platform::{job::Job, offline, theme, worker},
    play::{self, PlayScreen},
    prelude::*,
    state::{address, apprentice, room, session::session, settings},
    ui::{Button, Lazy},
};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    play::start();
    frame::keep_focus();
    effect(|| theme::show(settings().theme));
    resume_background_work();
    // Nearly every player opens a sheet, and the files for offline play must not hold it up.
    Job::spawn(async {
        if untrack(address::view).is_play() {
            _ = futures::future::join(play::PLAYERS.load(), frame::MORE_SHEET.load()).await;
        }
        offline::start();
    })
    .until_cleanup();

    let call = || {
        let is_awaited = session().is_in_room() && session().is_persons_turn();
        room::news()
            .and_then(|news| news.call)
            .or(is_awaited.then(|| words::YOUR_TURN.to_string()))
    };
    // A view stays in place, and follows the address itself, for as long as the section is the same.
    let section = memo(|| address::view().section());
    let shown = move || {
        section.get();
        untrack(|| draw(&address::view()))
    };
    view! {
        <Html {..} lang=tracked(|| language().code().to_owned()) />
        <Title text=move || words::title(&address::view(), call()) />
        <Meta name="description" content=|| words::DESCRIPTION.get() />
        <Header>
            <span class="skip" hidden=tracked(|| !address::view().is_play())>
                <Button
                    label=words::TO_THE_BOARD
                    on_press=Callback::new(|()| frame::focus_board())
                />
            </span>
        </Header>
        <main>{tracked(shown)}</main>
    }
}

fn draw(view: &View) -> AnyView {
    let chunk = match view {
        View::Play | View::PlayFrom(_) | View::Resume(_) | View::Room(_) => {
            return view! { <PlayScreen room_controls=chunks::ROOM /> }.into_any();
        }
        View::Review(_) => {
            // A review has nothing to show without the coach, so the two come side by side.
            worker::prepare(Worker::Solver);
            chunks::REVIEW
        }
        View::Analysis(_) => chunks::ANALYSIS,
        View::Learn(_) => chunks::LEARN,
        View::Puzzles(_) => chunks::PUZZLES,
        View::History(_) => chunks::HISTORY,
        View::Apprentice => chunks::APPRENTICE,
        View::People => chunks::PEOPLE,
        View::Help => chunks::HELP,
    };
    view! {
        <PageNotices />
        <div id="view">
            <Lazy chunk />
        </div>
    }
    .into_any()
}

/// A friend's moves, and the news that a reload stopped a training, must arrive in any view. If
/// their code does not load, the view that shows them says so.
fn resume_background_work() {
    let is_room_out_of_sight = memo(|| room::is_wanted() && !address::view().is_play());
    effect(move || {
        if is_room_out_of_sight.get()
            || room::MAY_HAVE_UNSENT
                .get()
                .is_some_and(|flag| !flag.is_empty())
        {
            chunks::OPEN_ROOM.run();
        }
    });
    if apprentice::is_training() {
        chunks::OPEN_TRAINER.run();
    }
}
