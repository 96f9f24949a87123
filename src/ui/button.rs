use crate::prelude::*;

/// A button. When it cannot be used it stays focusable, so that the focus is never lost.
#[component]
pub fn Button(
    /// Its text.
    #[prop(into)]
    label: Tracked<String>,
    /// What it does.
    on_press: Callback<()>,
    /// Further classes: `primary`, `quiet`, `icon-only`, or an icon such as `icon-undo`.
    #[prop(optional)]
    class: &'static str,
    /// Whether it can be used now; always, if not given.
    #[prop(optional)]
    enabled: Option<Tracked<bool>>,
) -> impl IntoView {
    let enabled = StoredValue::new(enabled);
    let is_enabled = move || {
        enabled
            .read_value()
            .as_ref()
            .is_none_or(|enabled| enabled())
    };
    view! {
        <button
            type="button"
            class=["button ", class].concat()
            aria-disabled=tracked(move || (!is_enabled()).then(|| "true".to_owned()))
            on:click=move |_| {
                if untrack(is_enabled) {
                    on_press.run(());
                }
            }
        >
            <span>{label}</span>
        </button>
    }
}

/// A link that looks like a [`Button`].
#[component]
pub fn LinkButton(
    /// Its text.
    #[prop(into)]
    label: Tracked<String>,
    /// Where it leads.
    href: Tracked<String>,
    /// Further classes, as for a [`Button`].
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    view! {
        <a class=["button ", class].concat() href=href>
            <span>{label}</span>
        </a>
    }
}
