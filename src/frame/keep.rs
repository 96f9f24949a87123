use super::words;
use crate::{platform::storage::persistence, prelude::*, state::people::current, ui::Button};

/// A person with this many games, lessons and puzzles would mind losing them.
const WORTH_KEEPING: usize = 5;

/// Asks, until it has an answer, whether the browser should be told to keep the players' progress.
#[component]
pub fn KeepProgress() -> impl IntoView {
    let is_open = RwSignal::new(persistence::is_open_question());
    let is_due = move || {
        is_open.get() && current(|person| person.entries().nth(WORTH_KEEPING - 1).is_some())
    };
    let answer = move |give: fn()| {
        Callback::new(move |()| {
            give();
            is_open.set(false);
        })
    };
    view! {
        <When is=tracked(is_due)>
            <div class="notice keep-progress" data-calm>
                <p>{words::MAY_BE_ERASED.tracked()}</p>
                <Button label=words::KEEP on_press=answer(persistence::request) />
                <Button
                    class="quiet"
                    label=words::NO_THANKS
                    on_press=answer(persistence::decline)
                />
            </div>
        </When>
    }
}
