//! The Apprentice's page.

mod advanced;
mod banner;
mod curve;
mod inspector;
mod memory;
mod programme;
mod trainer;
mod training;
mod words;

use self::{
    advanced::Advanced, banner::TrainingBanner, curve::LearningCurve, inspector::InspectorCard,
    memory::MemoryCard, trainer::Trainer, training::TrainingCard, words::page as texts,
};
use crate::{
    i18n::{apprentice::memory_fault, common, quantities::number, remedy::with_remedy},
    platform::page,
    prelude::*,
    ui::Button,
};

/// The trainer, which lasts as long as the page, like its banner at the end of the document.
pub fn trainer() -> Trainer {
    lasting(|| {
        let trainer = Trainer::new();
        leptos::mount::mount_to_body(move || view! { <TrainingBanner trainer /> });
        trainer
    })
}

#[component]
pub fn Apprentice() -> impl IntoView {
    let trainer = trainer();
    // Another tab may have played or trained while this one was hidden.
    effect(move || {
        if page::is_visible() {
            trainer.refresh();
        }
    });
    let games = move || trainer.figure(|figures| number(figures.games));
    let rung = move || match trainer.points().last() {
        Some(point) => texts::rung(point.rung()),
        None => "?".to_owned(),
    };
    view! {
        <div class="sheet apprentice">
            <h2>{common::APPRENTICE.tracked()}</h2>
            <p>{texts::INTRODUCTION.tracked()}</p>
            <Warning trainer />
            <dl class="card figures">
                <div>
                    <dt>{texts::GAMES.tracked()}</dt>
                    <dd data-figure="games">{tracked(games)}</dd>
                </div>
                <div>
                    <dt>{texts::RUNG.tracked()}</dt>
                    <dd data-figure="rung">{tracked(rung)}</dd>
                </div>
            </dl>
            <TrainingCard trainer />
            <LearningCurve trainer />
            <InspectorCard trainer />
            <MemoryCard trainer />
            <Advanced trainer />
        </div>
    }
}

/// Stays up for as long as something is wrong, and offers to export what is not saved.
#[component]
fn Warning(trainer: Trainer) -> impl IntoView {
    let unsaved = memo(move || match trainer.fault.get() {
        Ok(Some(_)) => trainer.unsaved.get(),
        _ => 0,
    });
    let warning = memo(move || match trainer.fault.get() {
        Ok(None) => String::new(),
        Ok(Some(fault)) if unsaved.get() == 0 => memory_fault(fault).to_string(),
        Ok(Some(fault)) => format!("{} {}", memory_fault(fault), texts::unsaved(unsaved.get())),
        Err(_) => with_remedy(texts::WORKER_DOWN),
    });
    view! {
        <div class="warning">
            <p role="alert">{tracked(move || warning.get())}</p>
            <span hidden=tracked(move || trainer.fault.read().is_ok())>
                <Button label=common::RETRY on_press=Callback::new(move |()| trainer.refresh()) />
            </span>
            <span hidden=tracked(move || unsaved.get() == 0)>
                <Button
                    label=texts::EXPORT_NOW
                    enabled=tracked(move || trainer.is_idle())
                    on_press=Callback::new(move |()| trainer.export())
                />
            </span>
        </div>
    }
}
