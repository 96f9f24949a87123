use leptos::{html, prelude::*};

use super::{
    button::Button,
    i18n::{Text, common},
    live::{Live, live},
};

/// A sheet over the page. Escape or a press outside closes it, and the focus goes back to the
/// control that opened it. Its children exist only while it is open.
#[component]
pub fn Dialog(
    /// Whether it is open.
    open: RwSignal<bool>,
    /// Its heading.
    #[prop(into)]
    title: Live<String>,
    /// Further classes.
    #[prop(optional)]
    class: &'static str,
    /// What it holds.
    children: ChildrenFn,
) -> impl IntoView {
    let (dialog, title) = (NodeRef::<html::Dialog>::new(), Signal::derive(title));
    let is_open = Memo::new(move |_| open.get());
    let content = move || {
        is_open.get().then(|| {
            view! {
                <h2>{live(move || title.get())}</h2>
                {untrack(|| children())}
                <p class="visually-hidden" role="status"></p>
            }
        })
    };
    Effect::new(move || match (dialog.get(), is_open.get()) {
        // The children are drawn by then, so the browser finds one to focus.
        (Some(dialog), true) => queue_microtask(move || _ = dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let is_backdrop = move |event: &web_sys::MouseEvent| event.target() == event.current_target();
    view! {
        <dialog
            class=class
            node_ref=dialog
            aria-label=live(move || title.get())
            on:close=move |_| {
                _ = open.try_set(dialog.get_untracked().is_some_and(|dialog| dialog.open()));
            }
            on:click=move |event| {
                if is_backdrop(&event) {
                    open.set(false);
                }
            }
        >
            <div>{live(move || content().into_any())}</div>
        </dialog>
    }
    .into_any()
}

/// Asks before something that cannot be undone. The safe answer has the focus, and
/// `site/presses.js` keeps the second half of a double press from answering at all.
#[component]
pub fn Confirm(
    /// Whether it is asking.
    open: RwSignal<bool>,
    /// The question.
    #[prop(into)]
    title: Live<String>,
    /// What would be lost.
    #[prop(into)]
    detail: Live<String>,
    /// The button that goes ahead.
    yes: Text,
    /// What that button does.
    on_confirm: Callback<()>,
) -> impl IntoView {
    let detail = Signal::derive(detail);
    let confirm = Callback::new(move |()| {
        open.set(false);
        on_confirm.run(());
    });
    view! {
        <Dialog open title class="confirm">
            <p>{live(move || detail.get())}</p>
            <div class="actions">
                <Button
                    class="primary"
                    label=common::CANCEL
                    on_press=Callback::new(move |()| open.set(false))
                />
                <Button class="danger" label=yes on_press=confirm />
            </div>
        </Dialog>
    }
}
