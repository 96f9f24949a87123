//! The Apprentice's panel.

mod curve;
mod memory;
mod training;
mod workshop;

use leptos::prelude::*;
use quatre_engine::apprentice::Figures;
use quatre_web::ui::i18n::apprentice::trouble_text;
use quatre_web::{live, platform::page, ui::i18n::Text};

pub use self::workshop::{Outcome, Workshop};
use self::{curve::LearningCurve, memory::MemoryCard, training::TrainingCard};
use crate::i18n::apprentice as texts;

#[component]
pub fn Apprentice() -> impl IntoView {
    let workshop: Workshop = expect_context();
    // Another tab may have played or trained while this one was hidden.
    Effect::new(move || {
        if page::is_visible() {
            workshop.refresh();
        }
    });
    let figure = move |name: &'static str, label: Text, value: fn(&Figures) -> String| {
        let value = move || workshop.figures.read().as_ref().map_or("…".into(), value);
        view! {
            <div>
                <dt>{label.live()}</dt>
                <dd data-figure=name>{live(value)}</dd>
            </div>
        }
    };
    let warning = move || match workshop.trouble.get() {
        Ok(trouble) => trouble.map(trouble_text),
        Err(_) => Some(texts::WORKER_DOWN),
    };
    view! {
        <div class="sheet apprentice">
            <h2>{texts::HEADING.live()}</h2>
            <p>{texts::INTRODUCTION.live()}</p>
            <p class="warning" role="alert">
                {live(move || warning().map(|text| text.to_string()).unwrap_or_default())}
            </p>
            <dl class="card figures">
                {vec![
                    figure("games", texts::GAMES, |figures| texts::number(figures.games)),
                    figure(
                        "positions",
                        texts::POSITIONS,
                        |figures| texts::number(figures.positions.into()),
                    ),
                    figure("size", texts::SIZE, |figures| texts::size(figures.bytes)),
                ]}
            </dl>
            <TrainingCard workshop />
            <LearningCurve workshop />
            <MemoryCard workshop />
        </div>
    }
}
