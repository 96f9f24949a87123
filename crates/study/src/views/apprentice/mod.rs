//! The Apprentice's page.

mod advanced;
mod curve;
mod memory;
mod mind;
mod programme;
mod sign;
mod training;
mod workshop;

use leptos::prelude::*;
use quatre_web::{
    live,
    platform::page,
    ui::{
        Button,
        i18n::{apprentice::memory_fault, common, remedy::with_remedy},
    },
};

pub use self::workshop::Workshop;
use self::{
    advanced::Advanced, curve::LearningCurve, memory::MemoryCard, mind::MindCard,
    sign::TrainingSign, training::TrainingCard,
};
use crate::i18n::apprentice::{page as texts, quantities::number};

impl Workshop {
    /// Puts a workshop in context, and its sign at the end of the document: the study views are
    /// hidden during a game.
    pub fn provide() {
        let workshop = Self::new();
        provide_context(workshop);
        leptos::mount::mount_to_body(move || view! { <TrainingSign workshop /> });
    }
}

#[component]
pub fn Apprentice() -> impl IntoView {
    let workshop: Workshop = expect_context();
    // Another tab may have played or trained while this one was hidden.
    Effect::new(move || {
        if page::is_visible() {
            workshop.refresh();
        }
    });
    let games = move || workshop.figure(|figures| number(figures.games));
    let rung = move || match workshop.points().last() {
        Some(point) => texts::rung(point.rung()),
        None => "?".to_owned(),
    };
    view! {
        <div class="sheet apprentice">
            <h2>{common::APPRENTICE.live()}</h2>
            <p>{texts::INTRODUCTION.live()}</p>
            <Warning workshop />
            <dl class="card figures">
                <div>
                    <dt>{texts::GAMES.live()}</dt>
                    <dd data-figure="games">{live(games)}</dd>
                </div>
                <div>
                    <dt>{texts::RUNG.live()}</dt>
                    <dd data-figure="rung">{live(rung)}</dd>
                </div>
            </dl>
            <TrainingCard workshop />
            <LearningCurve workshop />
            <MindCard workshop />
            <MemoryCard workshop />
            <Advanced workshop />
        </div>
    }
}

/// Stays up for as long as something is wrong, and offers to export what is not saved.
#[component]
fn Warning(workshop: Workshop) -> impl IntoView {
    let unsaved = Memo::new(move |_| match workshop.fault.get() {
        Ok(Some(_)) => workshop.unsaved.get(),
        _ => 0,
    });
    let warning = Memo::new(move |_| match workshop.fault.get() {
        Ok(None) => String::new(),
        Ok(Some(fault)) if unsaved.get() == 0 => memory_fault(fault).to_string(),
        Ok(Some(fault)) => format!("{} {}", memory_fault(fault), texts::unsaved(unsaved.get())),
        Err(_) => with_remedy(texts::WORKER_DOWN),
    });
    view! {
        <div class="warning">
            <p role="alert">{live(move || warning.get())}</p>
            <span hidden=live(move || unsaved.get() == 0)>
                <Button
                    label=texts::EXPORT_NOW
                    enabled=live(move || workshop.is_idle())
                    on_press=Callback::new(move |()| workshop.export())
                />
            </span>
        </div>
    }
}
