//! The Apprentice's page.

mod advanced;
mod curve;
mod memory;
mod mind;
mod programme;
mod sign;
mod training;
mod words;
mod workshop;

use self::{
    advanced::Advanced,
    curve::LearningCurve,
    memory::MemoryCard,
    mind::MindCard,
    sign::TrainingSign,
    training::TrainingCard,
    words::{page as texts, quantities::number},
    workshop::Workshop,
};
use crate::{
    i18n::{apprentice::memory_fault, common, remedy::with_remedy},
    platform::page,
    prelude::*,
    ui::Button,
};

/// The workshop, which lasts as long as the page, like its sign at the end of the document.
pub fn workshop() -> Workshop {
    lasting(|| {
        let workshop = Workshop::new();
        leptos::mount::mount_to_body(move || view! { <TrainingSign workshop /> });
        workshop
    })
}

#[component]
pub fn Apprentice() -> impl IntoView {
    let workshop = workshop();
    // Another tab may have played or trained while this one was hidden.
    effect(move || {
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
            <h2>{common::APPRENTICE.tracked()}</h2>
            <p>{texts::INTRODUCTION.tracked()}</p>
            <Warning workshop />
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
    let unsaved = memo(move || match workshop.fault.get() {
        Ok(Some(_)) => workshop.unsaved.get(),
        _ => 0,
    });
    let warning = memo(move || match workshop.fault.get() {
        Ok(None) => String::new(),
        Ok(Some(fault)) if unsaved.get() == 0 => memory_fault(fault).to_string(),
        Ok(Some(fault)) => format!("{} {}", memory_fault(fault), texts::unsaved(unsaved.get())),
        Err(_) => with_remedy(texts::WORKER_DOWN),
    });
    view! {
        <div class="warning">
            <p role="alert">{tracked(move || warning.get())}</p>
            <span hidden=tracked(move || workshop.fault.read().is_ok())>
                <Button label=common::RETRY on_press=Callback::new(move |()| workshop.refresh()) />
            </span>
            <span hidden=tracked(move || unsaved.get() == 0)>
                <Button
                    label=texts::EXPORT_NOW
                    enabled=tracked(move || workshop.is_idle())
                    on_press=Callback::new(move |()| workshop.export())
                />
            </span>
        </div>
    }
}
