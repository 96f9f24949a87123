use quatre_club::game::Versus;
use quatre_engine::reader::Form;
use quatre_page::route::{AnalysisPage, View};
use quatre_rules::AnyGame;
use web_sys::SubmitEvent;

use super::{
    pasted::{Pasted, shifted},
    words::paste as words,
};
use crate::{
    coach::words::marks,
    i18n::common,
    platform::storage::StoredText,
    prelude::*,
    state::address,
    ui::{Button, Diagram, Scene, Switch, sheet_closer},
};

/// What was typed. It stays until it is opened, however the sheet is closed.
const DRAFT: StoredText = StoredText::of_tab("pasted-text");

/// A field for a game in any notation, with a preview. It leads to the analysis board, to play, or into a room.
#[component]
pub fn PasteForm() -> impl IntoView {
    let text = RwSignal::new(DRAFT.get().unwrap_or_default());
    let (choice, from_zero, was_submitted) =
        (RwSignal::new(0), RwSignal::new(false), RwSignal::new(false));
    let pasted = memo(move || Pasted::read(&text.read()));
    let as_written = memo(move || pasted.read().games.get(choice.get()).cloned());
    let as_shifted = move || {
        let is_digits = !text.read().contains(char::is_alphabetic);
        let written = as_written
            .get()
            .filter(|&(_, form)| form == Form::Columns && is_digits);
        written.and_then(|(page, _)| shifted(page.lines.main()))
    };
    let chosen = memo(move || match as_shifted().filter(|_| from_zero.get()) {
        Some(game) => Some((AnalysisPage::of(game), Form::FromZero)),
        None => as_written.get(),
    });
    let game = move || chosen.get().and_then(|(page, _)| page.moves.0.ok());
    let to_play = move || {
        game()
            .map(AnyGame::from)
            .or_else(|| pasted.read().other_game())
    };
    let close = sheet_closer();
    let finish = move || {
        DRAFT.set("");
        close.run(());
    };
    let analyse = move || match (
        chosen.get_untracked(),
        pasted.with_untracked(Pasted::linked_view),
    ) {
        (Some((page, _)), _) => {
            finish();
            super::state::analyse(page);
        }
        (None, Some(view)) => {
            finish();
            address::go(&view);
        }
        (None, None) => was_submitted.set(true),
    };
    let play = move |()| {
        let route = pasted.get_untracked().route;
        let versus: Option<Versus> = match route.view {
            View::PlayFrom(link) => link.versus,
            _ => route.link.and_then(|link| link.versus),
        };
        if let Some(game) = untrack(to_play) {
            finish();
            address::go(&View::play_from(game, versus));
        }
    };
    let complaint = move || match pasted.read().complaint() {
        none if none.is_empty() && was_submitted.get() => words::NOTHING.to_string(),
        complaint => complaint,
    };
    let option = move |(index, (page, _)): (usize, (AnalysisPage, Form))| {
        view! {
            <label>
                <input
                    type="radio"
                    name="pasted-game"
                    prop:checked=tracked(move || choice.get() == index)
                    on:change=move |_| choice.set(index)
                />
                <span>{words::choice(&page)}</span>
            </label>
        }
    };
    let picture = move || {
        let (scene, start) = (
            Scene::of(&game().unwrap_or_default()),
            chosen.get().map(|(page, _)| page.start).unwrap_or_default(),
        );
        let description = marks::describe(start, &scene);
        view! { <Diagram scene start description=tracked(move || description.clone()) /> }
    };
    view! {
        <form
            class="paste"
            on:submit=move |event: SubmitEvent| {
                event.prevent_default();
                analyse();
            }
        >
            <label for="pasted">{words::LABEL.tracked()}</label>
            <textarea
                id="pasted"
                rows="4"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-describedby="pasted-notation"
                prop:value=text.get_untracked()
                on:input=move |event| {
                    text.set(event_target_value(&event));
                    DRAFT.set(&text.read_untracked());
                    choice.set(0);
                    was_submitted.set(false);
                }
            ></textarea>
            <div class="actions">
                <button type="submit" class="button primary">
                    {tracked(move || {
                        if matches!(pasted.read().linked_view(), Some(View::Room(_))) {
                            words::OPEN_INVITATION
                        } else {
                            common::ANALYSE
                        }
                            .to_string()
                    })}
                </button>
                <Button
                    label=words::PLAY_FROM_HERE
                    on_press=Callback::new(play)
                    enabled=tracked(move || {
                        to_play().is_some_and(|game| game.outcome().is_none())
                    })
                />
            </div>
            <p class="error" role="alert">
                {tracked(complaint)}
            </p>
            <fieldset class="pasted-games" hidden=tracked(move || pasted.read().games.len() < 2)>
                <legend>{words::WHICH.tracked()}</legend>
                {tracked(move || {
                    pasted.get().games.into_iter().enumerate().map(option).collect_view()
                })}
            </fieldset>
            <div class="pasted-preview" hidden=tracked(move || chosen.read().is_none())>
                {tracked(picture)}
                <p aria-live="polite">
                    {tracked(move || {
                        chosen
                            .get()
                            .map(|(page, form)| words::preview(&page, form))
                            .unwrap_or_default()
                    })}
                </p>
            </div>
            <div hidden=tracked(move || as_shifted().is_none())>
                <Switch
                    label=words::FROM_ZERO
                    on=tracked(move || from_zero.get())
                    on_toggle=Callback::new(move |on| from_zero.set(on))
                />
            </div>
            <p class="aside" id="pasted-notation">
                {words::NOTATION.tracked()}
            </p>
        </form>
    }
}
