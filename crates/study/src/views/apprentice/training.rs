use leptos::{ev::SubmitEvent, prelude::*};
use quatre_engine::apprentice::{MAX_RANDOM_PLIES, Style};
use quatre_web::{
    live,
    ui::{Button, Switch},
};

use super::workshop::{Activity, Card, Outcome, Workshop};
use crate::i18n::apprentice as texts;

const PRESETS: [u32; 2] = [1000, 50_000];
const MAX_GAMES: u32 = 1_000_000_000;

#[component]
pub fn TrainingCard(workshop: Workshop) -> impl IntoView {
    let preset = move |games: u32| {
        view! {
            <Button
                class="primary"
                label=live(move || texts::games(games))
                enabled=live(move || workshop.is_idle())
                on_press=Callback::new(move |()| workshop.train(games))
            />
        }
    };
    let typed = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match read_count(&typed.read_untracked()) {
            Some(games) => workshop.train(games),
            None => workshop.tell(Card::Training, Outcome::NotANumber),
        }
    };
    view! {
        <section class="card">
            <h3>{texts::TRAINING.live()}</h3>
            <p class="aside">{texts::TRAINING_NOTE.live()}</p>
            <div class="launch">
                <div class="actions">{Vec::from(PRESETS.map(preset))}</div>
                <form class="actions" on:submit=submit>
                    <label>
                        <span class="aside">{texts::OTHER_COUNT.live()}</span>
                        <input
                            inputmode="numeric"
                            autocomplete="off"
                            maxlength="20"
                            on:input=move |event| typed.set(event_target_value(&event))
                        />
                    </label>
                    <button
                        class="button"
                        aria-disabled=live(move || (!workshop.is_idle()).then(|| "true".to_owned()))
                    >
                        {texts::TRAIN.live()}
                    </button>
                </form>
            </div>
            <Progress workshop />
            {workshop.outcome_line(Card::Training)}
            <Settings workshop />
        </section>
    }
}

#[component]
fn Progress(workshop: Workshop) -> impl IntoView {
    let training = move || match workshop.activity.get() {
        Activity::Training {
            games,
            played,
            seconds_left,
        } => Some((played, games, seconds_left)),
        _ => None,
    };
    let thousandths = move || {
        let (played, games, _) = training().unwrap_or((0, 1, None));
        (u64::from(played) * 1000 / u64::from(games)).to_string()
    };
    let line = move || training().map(|(played, games, left)| texts::progress(played, games, left));
    // Stop stays in the page while it has the focus: see the stylesheet.
    view! {
        <div class="progress" data-idle=live(move || training().is_none().then(String::new))>
            <progress
                max="1000"
                value=live(thousandths)
                aria-label=texts::TRAINING.live()
            ></progress>
            <p class="aside">{live(move || line().unwrap_or_default())}</p>
            <Button
                label=texts::STOP
                enabled=live(move || training().is_some())
                on_press=Callback::new(move |()| workshop.stop())
            />
        </div>
    }
}

#[component]
fn Settings(workshop: Workshop) -> impl IntoView {
    let set_style = move |on| {
        let style = if on { Style::Intuition } else { Style::Classic };
        workshop.change_preferences(|preferences| preferences.style = style);
    };
    let set_plies = move |event| {
        if let Ok(plies) = event_target_value(&event).parse() {
            workshop.change_preferences(|preferences| preferences.random_plies = plies);
        }
    };
    let option = move |plies: u8| {
        view! {
            <option prop:selected=live(move || {
                workshop.preferences().random_plies == plies
            })>{plies.to_string()}</option>
        }
    };
    view! {
        <div class="preferences">
            <Switch
                label=texts::INTUITION
                on=live(move || workshop.preferences().style == Style::Intuition)
                on_toggle=Callback::new(set_style)
            />
            <p class="aside">
                {live(move || texts::style_note(workshop.preferences().style).to_string())}
            </p>
            <label class="plies">
                <span>{texts::RANDOM_PLIES.live()}</span>
                <select on:change=set_plies>
                    {(0..=MAX_RANDOM_PLIES).map(option).collect_view()}
                </select>
            </label>
        </div>
    }
}

/// A whole number of games, with its thousands marked as in French or English, or not at all.
fn read_count(text: &str) -> Option<u32> {
    let is_mark = |character: char| character.is_whitespace() || ",.'’".contains(character);
    let groups: Vec<_> = text.trim().split(is_mark).collect();
    let count = groups.concat().parse().ok()?;
    let grouped = groups[1..].iter().all(|group| group.len() == 3);
    (grouped && (1..=MAX_GAMES).contains(&count)).then_some(count)
}

#[cfg(test)]
mod tests {
    use super::read_count;

    #[test]
    fn reads_counts_as_people_type_them() {
        for text in ["20000", " 20 000 ", "20\u{202f}000", "20,000", "20.000"] {
            assert_eq!(read_count(text), Some(20_000), "{text}");
        }
        for text in ["", "0", "-5", "2.5", "1e3", "mille", "1000000001"] {
            assert_eq!(read_count(text), None, "{text}");
        }
    }
}
