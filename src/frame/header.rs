use quatre_engine::Game;
use quatre_page::{
    Settings,
    route::{LearnPage, View},
};

use super::{more_sheet::More, words};
use crate::{
    i18n::{Text, common},
    platform::{chunk::chunks, storage},
    prelude::*,
    state::{address, settings},
    ui::{Button, Dialog, Draw, Lazy},
};

chunks! {
    extras: MORE_SHEET: Draw = || view! { <More /> }.into_any();
}

/// The parts of the site that the navigation names.
#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Play,
    Learn,
    Analyse,
    Games,
    More,
}

impl Tab {
    const fn of(view: &View) -> Self {
        match view {
            View::Play | View::PlayFrom(_) | View::Resume(_) | View::Room(_) => Self::Play,
            View::Learn(_) | View::Puzzles(_) => Self::Learn,
            View::Analysis(_) | View::Review(_) => Self::Analyse,
            View::History(_) => Self::Games,
            View::People | View::Apprentice | View::Help => Self::More,
        }
    }
}

/// The game's name and the navigation. `children` come first in the order of tabbing.
#[component]
pub fn Header(children: Children) -> impl IntoView {
    let shown = memo(|| Tab::of(&address::view()));
    let current = move |tab| tracked(move || (shown.get() == tab).then(|| "page".to_owned()));
    let link = |(view, class, label): (View, &'static str, Text)| {
        view! {
            <a href=view.to_string() class=class aria-current=current(Tab::of(&view))>
                <span>{label.tracked()}</span>
            </a>
        }
    };
    let links = [
        (View::Play, "tab icon-board", common::PLAY),
        (
            View::Learn(LearnPage::Home),
            "tab icon-learn",
            common::LEARN,
        ),
        (
            View::analysis(Game::new()),
            "tab icon-review for-wide-screens",
            common::ANALYSE,
        ),
        (View::history(), "tab icon-history", common::HISTORY),
    ];
    let more = RwSignal::new(false);
    view! {
        <header>
            {children()} <h1 translate="no">
                <span>"Quatre " <span>"en ligne"</span></span>
            </h1>
            <nav aria-label=words::NAVIGATION
                .tracked()>
                {Vec::from(links.map(link))}
                <button
                    type="button"
                    class="tab icon-more"
                    aria-haspopup="dialog"
                    aria-current=current(Tab::More)
                    on:click=move |_| more.set(true)
                >
                    <span>{words::MORE.tracked()}</span>
                </button>
            </nav> <Mute /> <MoreSheet open=more />
        </header>
    }
}

/// The way to the rest of the site and to mute, for a view that has no room for the header.
#[component]
pub fn SmallMenu() -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <div class="small-menu">
            <Button
                class="quiet icon-only icon-more"
                label=words::NAVIGATION
                on_press=Callback::new(move |()| open.set(true))
            />
            <Mute />
        </div>
        <MoreSheet open />
    }
}

#[component]
fn MoreSheet(open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog open title=words::MORE class="more">
            <Lazy chunk=MORE_SHEET />
        </Dialog>
    }
}

#[component]
fn Mute() -> impl IntoView {
    let label = || {
        if settings().sound {
            words::MUTE
        } else {
            words::UNMUTE
        }
        .to_string()
    };
    let toggle = |()| storage::update(|settings: &mut Settings| settings.sound ^= true);
    view! {
        <span data-muted=flag(|| !settings().sound)>
            <Button
                class="quiet icon-only icon-sound"
                label=tracked(label)
                on_press=Callback::new(toggle)
            />
        </span>
    }
}
