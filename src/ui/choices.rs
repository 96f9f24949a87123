use crate::{i18n::Text, prelude::*};

/// A group of native radio buttons.
#[component]
pub fn Choices<T: Copy + PartialEq + Send + Sync + 'static>(
    /// The radios' `name`, unique in the page.
    name: &'static str,
    /// The question asked.
    legend: Text,
    /// The answers.
    options: &'static [T],
    /// Words an answer.
    label: fn(T) -> String,
    /// The answer chosen.
    chosen: Tracked<T>,
    /// Called with a new answer.
    on_choose: Callback<T>,
) -> impl IntoView {
    radio_group(
        name,
        legend,
        options
            .iter()
            .map(|&option| tracked(move || label(option)))
            .collect(),
        Signal::derive(move || options.iter().position(|&option| option == chosen())),
        Callback::new(move |index: usize| on_choose.run(options[index])),
    )
}

/// Not generic, so that its view is compiled once.
fn radio_group(
    name: &'static str,
    legend: Text,
    labels: Vec<Tracked<String>>,
    chosen: Signal<Option<usize>>,
    on_choose: Callback<usize>,
) -> AnyView {
    let radio = move |(index, label): (usize, Tracked<String>)| {
        view! {
            <label>
                <input
                    type="radio"
                    name=name
                    prop:checked=tracked(move || chosen.get() == Some(index))
                    on:change=move |_| on_choose.run(index)
                />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choices" name=name>
            <legend>{legend.tracked()}</legend>
            <div>{labels.into_iter().enumerate().map(radio).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

/// A native checkbox that looks like a switch.
#[component]
pub fn Switch(
    /// What it turns on.
    label: Text,
    /// Whether it is on.
    on: Tracked<bool>,
    /// Called with the new state.
    on_toggle: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="switch">
            <input
                type="checkbox"
                prop:checked=on
                on:change=move |event| on_toggle.run(event_target_checked(&event))
            />
            <span>{label.tracked()}</span>
        </label>
    }
}
