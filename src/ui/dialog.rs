use leptos::html;

use super::button::Button;
use crate::{
    i18n::{Text, common},
    platform::address_bar,
    prelude::*,
};

/// How many sheets are open.
#[derive(Clone, Copy, Default)]
struct OpenSheets(RwSignal<usize>);

/// The sheet that holds a component, and whether it is open.
#[derive(Clone, Copy)]
struct Sheet(NodeRef<html::Dialog>, RwSignal<bool>);

/// Whether any sheet covers the page. A view or effect that asks follows the answer.
pub fn is_sheet_open() -> bool {
    lasting(OpenSheets::default).0.get() > 0
}

/// A callback that closes the sheet that the current component is in, if it is in one.
pub fn sheet_closer() -> Callback<()> {
    let sheet = use_context::<Sheet>();
    Callback::new(move |()| {
        if let Some(Sheet(dialog, open)) = sheet {
            // At once, or what is announced next would go to the sheet's own region, and be lost with it.
            dialog
                .get_untracked()
                .iter()
                .for_each(|dialog| dialog.close());
            open.set(false);
        }
    })
}

/// A sheet over the page. Escape, Back or a press outside closes it, and the focus goes back to the
/// control that opened it. Its children exist only while it is open.
#[component]
pub fn Dialog(
    /// Whether it is open.
    open: RwSignal<bool>,
    /// Its heading.
    #[prop(into)]
    title: Tracked<String>,
    /// Further classes.
    #[prop(optional)]
    class: &'static str,
    /// What it holds.
    children: ChildrenFn,
) -> impl IntoView {
    let (dialog, title) = (NodeRef::<html::Dialog>::new(), Signal::derive(title));
    let is_open = memo(move || open.get());
    let content = move || {
        is_open.get().then(|| {
            let OpenSheets(count) = lasting(OpenSheets::default);
            *count.write() += 1;
            on_cleanup(move || *count.write() -= 1);
            provide_context(Sheet(dialog, open));
            view! {
                <h2>{tracked(move || title.get())}</h2>
                {untrack(|| children())}
                <p class="visually-hidden" role="status"></p>
            }
        })
    };
    effect(move || match (dialog.get(), is_open.get()) {
        // The children are drawn by then, so the browser finds one to focus.
        (Some(dialog), true) => queue_microtask(move || address_bar::show_sheet(&dialog)),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let is_backdrop = move |event: &web_sys::MouseEvent| event.target() == event.current_target();
    view! {
        <dialog
            class=class
            node_ref=dialog
            aria-label=tracked(move || title.get())
            on:close=move |_| {
                _ = open.try_set(dialog.get_untracked().is_some_and(|dialog| dialog.open()));
            }
            on:click=move |event| {
                if is_backdrop(&event) {
                    open.set(false);
                }
            }
        >
            <div>{tracked(move || content().into_any())}</div>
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
    title: Tracked<String>,
    /// What would be lost.
    #[prop(into)]
    detail: Tracked<String>,
    /// The button that goes ahead.
    yes: Text,
    /// What that button does.
    on_confirm: Callback<()>,
) -> impl IntoView {
    let detail = Signal::derive(detail);
    let confirm = move || {
        let close = sheet_closer();
        Callback::new(move |()| {
            close.run(());
            on_confirm.run(());
        })
    };
    view! {
        <Dialog open title class="confirm">
            <p>{tracked(move || detail.get())}</p>
            <div class="actions">
                <Button
                    class="primary"
                    label=common::CANCEL
                    on_press=Callback::new(move |()| open.set(false))
                />
                <Button class="danger" label=yes on_press=confirm() />
            </div>
        </Dialog>
    }
}
