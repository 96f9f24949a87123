use super::emblem::Emblem;
use crate::prelude::*;

/// One radio button in a row of people.
#[component]
pub fn Chip(
    /// The radios' `name`.
    group: &'static str,
    label: Tracked<String>,
    emblem: Option<u8>,
    is_chosen: Tracked<bool>,
    on_choose: Callback<()>,
) -> impl IntoView {
    view! {
        <label>
            <input
                type="radio"
                name=group
                prop:checked=is_chosen
                on:change=move |_| on_choose.run(())
            />
            <span>{emblem.map(|number| view! { <Emblem number /> })} <bdi>{label}</bdi></span>
        </label>
    }
    .into_any()
}
