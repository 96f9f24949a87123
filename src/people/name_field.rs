use leptos::html;
use quatre_club::Name;

use crate::{i18n::Text, prelude::*};

/// A field for a name, and what is wrong with the name last submitted.
#[component]
pub fn NameField(
    label: Text,
    typed: RwSignal<String>,
    complaint: RwSignal<String>,
    #[prop(optional)] takes_focus: bool,
) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    effect(move || {
        if let Some(field) = field.get().filter(|_| takes_focus) {
            _ = field.focus();
            field.select();
        }
    });
    view! {
        <label>
            {label.tracked()}
            <input
                type="text"
                dir="auto"
                maxlength=Name::MAX_CHARACTERS.to_string()
                autocomplete="off"
                autocapitalize="words"
                node_ref=field
                prop:value=tracked(move || typed.get())
                on:input=move |event| typed.set(event_target_value(&event))
            />
        </label>
        <p class="error" role="alert">
            {tracked(move || complaint.get())}
        </p>
    }
}
