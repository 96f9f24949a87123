use super::{export::Exporter, words};
use crate::{
    frame::words::NO_THANKS,
    i18n::{common, install},
    platform::{
        focus,
        offline::{self, Installing},
        storage::persistence::{self, Protection},
    },
    prelude::*,
    state::{journal, people::current},
    ui::{Button, announcer::announce},
};

/// This many games, lessons and puzzles would be missed.
const WORTH_KEEPING: usize = 5;

/// Offers to have the browser protect the players' progress, and says what it answered.
#[component]
pub fn ProtectProgress() -> impl IntoView {
    persistence::check();
    let (protection, was_pressed) = (memo(persistence::protection), RwSignal::new(false));
    let is_due = memo(|| {
        journal::with(|journal| journal.games().nth(WORTH_KEEPING - 1).is_some())
            || current(|person| person.entries().nth(WORTH_KEEPING - 1).is_some())
    });
    let message = memo(move || match protection.get() {
        Protection::NotAsked if is_due.get() => Some(words::MAY_BE_ERASED),
        Protection::Refused if is_due.get() => Some(words::NOT_PROTECTED),
        Protection::Granted if was_pressed.get() => Some(words::PROTECTED),
        _ => None,
    });
    effect(move || {
        if let Some(answer) = message.get().filter(|_| was_pressed.get_untracked()) {
            announce(untrack(|| answer.get()));
            focus::move_to(".keep-progress p", false);
        }
    });
    let request = Callback::new(move |()| {
        was_pressed.set(true);
        persistence::request();
    });
    let dismiss = Callback::new(|()| persistence::dismiss());
    view! {
        <When is=tracked(move || message.get().is_some())>
            <div class="notice keep-progress" data-calm>
                <p>
                    {tracked(move || {
                        message.get().map(|text| text.to_string()).unwrap_or_default()
                    })}
                </p>
                <When is=tracked(move || protection.get() == Protection::NotAsked)>
                    <Button label=words::PROTECT on_press=request />
                    <Button class="quiet" label=NO_THANKS on_press=dismiss />
                </When>
                <When is=tracked(move || protection.get() == Protection::Refused)>
                    <Remedies dismiss />
                </When>
            </div>
        </When>
    }
}

/// What is left to do after a refusal.
#[component]
fn Remedies(dismiss: Callback<()>) -> impl IntoView {
    let exporter = Exporter::new();
    view! {
        <When is=tracked(|| offline::installing() == Installing::ByShareMenu)>
            <p>{install::STARTS_EMPTY.tracked()}</p>
            <p>{install::BY_SHARE_MENU.tracked()}</p>
        </When>
        <When is=tracked(|| offline::installing() == Installing::Offered)>
            <p>{words::INSTALLING_HELPS.tracked()}</p>
            <Button label=install::INSTALL on_press=Callback::new(|()| offline::install()) />
        </When>
        {exporter.button(words::SAVE_A_BACKUP, true.into())}
        <Button class="quiet" label=common::CLOSE on_press=dismiss />
        {exporter.outcome()}
    }
}
