//! Starting, stopping and resuming self-play.

use leptos::ev::SubmitEvent;
use quatre_engine::apprentice::Style;

use super::{
    programme::Programme,
    trainer::{Activity, Card, Trainer},
    words::{page as texts, report::Report},
};
use crate::{i18n::quantities, prelude::*, ui::Button};

const PRESETS: [u32; 2] = [1000, 50_000];
const MAX_GAMES: u32 = 1_000_000_000;

#[component]
pub fn TrainingCard(trainer: Trainer) -> impl IntoView {
    let preset = move |games: u32| {
        view! {
            <Button
                label=tracked(move || quantities::games(games.into()))
                enabled=tracked(move || trainer.is_idle())
                on_press=Callback::new(move |()| trainer.train(Programme::of(games)))
            />
        }
    };
    let typed = RwSignal::new(String::new());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        match read_count(&typed.read_untracked()) {
            _ if !untrack(|| trainer.is_idle()) => {}
            Some(games) => trainer.train(Programme::of(games)),
            None => trainer.tell(Card::Training, Report::NotANumber),
        }
    };
    // The classic method would never get there.
    let can_beat_perfect =
        move || trainer.is_idle() && trainer.approach().style == Style::Intuition;
    view! {
        <section class="card">
            <h3>{texts::TRAINING.tracked()}</h3>
            <Button
                class="primary"
                label=texts::UNTIL_PERFECT
                enabled=tracked(can_beat_perfect)
                on_press=Callback::new(move |()| trainer.train(Programme::UNTIL_PERFECT))
            />
            <Progress trainer />
            <div class="launch">
                <div class="actions">{Vec::from(PRESETS.map(preset))}</div>
                <form class="actions" on:submit=submit>
                    <label>
                        <span class="aside">{texts::OTHER_COUNT.tracked()}</span>
                        <input
                            inputmode="numeric"
                            autocomplete="off"
                            maxlength="20"
                            on:input=move |event| typed.set(event_target_value(&event))
                        />
                    </label>
                    <button
                        class="button"
                        aria-disabled=tracked(move || {
                            (!trainer.is_idle()).then(|| "true".to_owned())
                        })
                    >
                        {texts::TRAIN.tracked()}
                    </button>
                </form>
            </div>
            <p class="aside">{texts::PERSISTENCE.tracked()}</p>
        </section>
    }
}

/// Takes the same room whatever is going on, so that nothing moves when a training starts or ends.
#[component]
fn Progress(trainer: Trainer) -> impl IntoView {
    let running = move || match trainer.activity.get() {
        Activity::Training { programme, .. } => Some(programme),
        _ => None,
    };
    // Nobody knows how far away Perfect is, so that bar has no value while it runs.
    let thousandths = move || {
        let share =
            |programme: Programme| u64::from(programme.played) * 1000 / u64::from(programme.games);
        match (running(), trainer.unfinished.get()) {
            (Some(programme), _) if programme.until_perfect => None,
            (Some(programme), _) | (None, Some(programme)) if !programme.until_perfect => {
                Some(share(programme).to_string())
            }
            _ => Some("0".to_owned()),
        }
    };
    let line = move || match trainer.activity.get() {
        Activity::Training {
            is_testing: true, ..
        } => texts::TESTING.to_string(),
        Activity::Training { programme, .. } if programme.until_perfect => {
            texts::not_yet(programme.played)
        }
        Activity::Training {
            programme,
            seconds_left,
            ..
        } => texts::progress(programme.played, programme.games, seconds_left),
        _ => texts::TRAINING_NOTE.to_string(),
    };
    let resume = move |()| {
        trainer
            .unfinished
            .get_untracked()
            .into_iter()
            .for_each(|left| trainer.train(left));
    };
    view! {
        <div class="progress">
            <progress
                max="1000"
                value=tracked(thousandths)
                aria-label=texts::TRAINING.tracked()
            ></progress>
            <div class="status">
                {trainer.report_line(Card::Training)} <p class="aside">{tracked(line)}</p>
            </div>
            <div class="actions">
                <Button
                    label=texts::STOP
                    enabled=tracked(move || running().is_some())
                    on_press=Callback::new(move |()| trainer.stop())
                />
                <Button
                    label=texts::RESUME
                    enabled=tracked(move || {
                        trainer.is_idle() && trainer.unfinished.get().is_some()
                    })
                    on_press=Callback::new(resume)
                />
            </div>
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
