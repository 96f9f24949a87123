use quatre_club::game::Versus;
use quatre_page::route::{AnalysisPage, View};
use web_sys::SubmitEvent;

use super::{pasted::Pasted, words::paste as words};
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
pub fn PasteForm(
    /// Whether the player comes with a link, and so needs no word on notations.
    #[prop(optional)]
    expects_link: bool,
) -> impl IntoView {
    let text = RwSignal::new(DRAFT.get().unwrap_or_default());
    let (choice, from_zero, was_submitted) = (
        RwSignal::new(None),
        RwSignal::new(false),
        RwSignal::new(false),
    );
    let pasted = memo(move || Pasted::read(&text.read(), from_zero.get()));
    // Only the writer knows that a list with no 0 counts from it.
    let may_be_from_zero = memo(move || {
        let [as_written, shifted] =
            [false, true].map(|from_zero| Pasted::read(&text.read(), from_zero));
        from_zero.get() || (shifted.is_from_zero && !as_written.is_from_zero)
    });
    let index = move || choice.get().or((!pasted.read().is_ambiguous).then_some(0));
    let chosen = memo(move || pasted.read().games.get(index()?).cloned());
    let game = move || chosen.get().and_then(|page| page.moves.0.ok());
    let close = sheet_closer();
    let finish = move || {
        DRAFT.set("");
        close.run(());
    };
    let analyse = move || match (chosen.get_untracked(), pasted.get_untracked()) {
        (Some(page), _) => {
            finish();
            super::state::analyse(page);
        }
        (None, pasted) if pasted.is_invitation() => {
            finish();
            address::go(&pasted.route.view);
        }
        (None, _) => was_submitted.set(true),
    };
    let play = move |()| {
        let route = pasted.get_untracked().route;
        let versus: Option<Versus> = match route.view {
            View::PlayFrom(link) => link.versus,
            _ => route.link.and_then(|link| link.versus),
        };
        if let Some(game) = untrack(game) {
            finish();
            address::go(&View::play_from(game, versus));
        }
    };
    let complaint = move || match pasted.read().complaint() {
        none if none.is_empty() && pasted.read().is_ambiguous && index().is_none() => {
            words::AMBIGUOUS.to_string()
        }
        none if none.is_empty() && chosen.read().is_none() && was_submitted.get() => {
            words::NOTHING.to_string()
        }
        complaint => complaint,
    };
    let option = move |(number, page): (usize, AnalysisPage)| {
        view! {
            <label>
                <input
                    type="radio"
                    name="pasted-game"
                    prop:checked=tracked(move || index() == Some(number))
                    on:change=move |_| choice.set(Some(number))
                />
                <span>{words::choice(&page)}</span>
            </label>
        }
    };
    let picture = move || {
        let (scene, start) = (
            Scene::of(game().unwrap_or_default()),
            chosen.get().map(|page| page.start).unwrap_or_default(),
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
            <label for="pasted">
                {if expects_link { words::LINK_LABEL } else { words::LABEL }.tracked()}
            </label>
            <textarea
                id="pasted"
                rows="4"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-describedby=(!expects_link).then_some("pasted-notation")
                prop:value=text.get_untracked()
                on:input=move |event| {
                    text.set(event_target_value(&event));
                    DRAFT.set(&text.read_untracked());
                    choice.set(None);
                    was_submitted.set(false);
                }
            ></textarea>
            <div class="actions">
                <button type="submit" class="button primary">
                    {tracked(move || {
                        if pasted.read().is_invitation()
                            || (expects_link && chosen.read().is_none())
                        {
                            words::OPEN_INVITATION
                        } else {
                            common::ANALYSE
                        }
                            .to_string()
                    })}
                </button>
                <When is=tracked(move || !expects_link || chosen.read().is_some())>
                    <Button
                        label=words::PLAY_FROM_HERE
                        on_press=Callback::new(play)
                        enabled=tracked(move || {
                            game().is_some_and(|game| game.outcome().is_none())
                        })
                    />
                </When>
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
                            .map(|page| words::preview(&page, pasted.read().is_from_zero))
                            .unwrap_or_default()
                    })}
                </p>
            </div>
            <div hidden=tracked(move || !may_be_from_zero.get())>
                <Switch
                    label=words::FROM_ZERO
                    on=tracked(move || from_zero.get())
                    on_toggle=Callback::new(move |on| {
                        from_zero.set(on);
                        choice.set(None);
                    })
                />
            </div>
            <p class="aside" id="pasted-notation" hidden=expects_link>
                {words::NOTATION.tracked()}
            </p>
        </form>
    }
}
