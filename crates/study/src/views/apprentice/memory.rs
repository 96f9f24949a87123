//! Export, import and erase.

use leptos::{ev::Event, html::Input, prelude::*};
use quatre_web::{live, platform::page, ui::Button};
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;

use super::workshop::{Card, Workshop};
use crate::i18n::apprentice as texts;

/// What awaits the player's word, since it would lose what the Apprentice knows.
#[derive(Clone)]
enum Risk {
    Erase,
    Import(JsValue),
}

#[component]
pub fn MemoryCard(workshop: Workshop) -> impl IntoView {
    let picker = NodeRef::<Input>::new();
    let risk = RwSignal::new_local(None);
    let ask = move |about| {
        // The player may have left the panel while a file was being checked.
        risk.try_set(Some(about));
        request_animation_frame(|| page::focus(".apprentice .confirm button"));
    };
    let answer = move |agreed: bool| {
        match risk.try_update(Option::take).flatten() {
            Some(Risk::Erase) if agreed => workshop.erase(),
            Some(Risk::Import(file)) if agreed => workshop.import(file),
            _ => {}
        }
        page::focus(".apprentice .files button");
    };
    let picked = move |event: Event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            risk.set(None);
            workshop.offer(file.clone().into(), move || ask(Risk::Import(file.into())));
        }
        // Or picking the same file again would go unnoticed.
        input.set_value("");
    };
    let wording = move || match *risk.read() {
        Some(Risk::Import(_)) => (texts::CONFIRM_IMPORT, texts::DO_IMPORT),
        _ => (texts::CONFIRM_ERASE, texts::DO_ERASE),
    };
    let idle = move || live(move || workshop.is_idle());
    let pick = move |()| {
        if let Some(input) = picker.get_untracked() {
            input.click();
        }
    };
    view! {
        <section class="card">
            <h3>{texts::MEMORY.live()}</h3>
            <p class="aside">{texts::MEMORY_NOTE.live()}</p>
            <div class="actions files">
                <Button
                    label=texts::EXPORT
                    enabled=idle()
                    on_press=Callback::new(move |()| workshop.export())
                />
                <Button label=texts::IMPORT enabled=idle() on_press=Callback::new(pick) />
                <Button
                    label=texts::ERASE
                    enabled=idle()
                    on_press=Callback::new(move |()| ask(Risk::Erase))
                />
                <input type="file" hidden node_ref=picker on:change=picked />
            </div>
            <div
                class="confirm"
                role="group"
                aria-labelledby="apprentice-question"
                hidden=live(move || risk.read().is_none())
            >
                <p id="apprentice-question">{live(move || wording().0.to_string())}</p>
                <div class="actions">
                    <Button label=texts::KEEP on_press=Callback::new(move |()| answer(false)) />
                    <Button
                        label=live(move || wording().1.to_string())
                        enabled=idle()
                        on_press=Callback::new(move |()| answer(true))
                    />
                </div>
            </div>
            {workshop.outcome_line(Card::Memory)}
        </section>
    }
}
