//! Export, import and erase.

use quatre_engine::apprentice::Figures;
use wasm_bindgen::JsValue;

use super::{
    trainer::{Card, Trainer},
    words::page as texts,
};
use crate::{
    prelude::*,
    ui::{Button, Confirm, files::FilePicker},
};

#[component]
pub fn MemoryCard(trainer: Trainer) -> impl IntoView {
    let (asks_to_erase, asks_to_import) = (RwSignal::new(false), RwSignal::new(false));
    let offered = RwSignal::new_local(None::<(JsValue, Figures)>);
    let pick = move |file: web_sys::File| {
        trainer.offer(file.clone().into(), move |figures| {
            // The player may have left the page while the file was being checked.
            offered.try_set(Some((file.into(), figures)));
            asks_to_import.try_set(true);
        });
    };
    let import = move |()| {
        offered
            .get_untracked()
            .into_iter()
            .for_each(|(file, _)| trainer.import(file));
    };
    let known = move || {
        trainer
            .figures
            .read()
            .as_ref()
            .map_or(0, |figures| figures.games)
    };
    let comparison = move || {
        let offered = offered.read();
        offered
            .as_ref()
            .map(|(_, file)| texts::import_detail(file, known()))
            .unwrap_or_default()
    };
    let ask_to_erase = move |()| {
        // Another tab may have taught it more than this one shows.
        trainer.refresh();
        asks_to_erase.set(true);
    };
    let idle = move || tracked(move || trainer.is_idle());
    view! {
        <section class="card">
            <h3>{texts::MEMORY.tracked()}</h3>
            <div class="actions files">
                <Button
                    label=texts::EXPORT
                    enabled=idle()
                    on_press=Callback::new(move |()| trainer.export())
                />
                <FilePicker label=texts::IMPORT on_pick=pick />
                <Button label=texts::ERASE enabled=idle() on_press=Callback::new(ask_to_erase) />
            </div>
            <div class="status">
                {trainer.report_line(Card::Memory)}
                <p class="aside">{texts::MEMORY_NOTE.tracked()}</p>
            </div>
            <Confirm
                open=asks_to_erase
                title=texts::CONFIRM_ERASE
                detail=tracked(move || texts::erase_detail(known()))
                yes=texts::DO_ERASE
                on_confirm=Callback::new(move |()| trainer.erase())
            />
            <Confirm
                open=asks_to_import
                title=texts::CONFIRM_IMPORT
                detail=tracked(comparison)
                yes=texts::DO_IMPORT
                on_confirm=Callback::new(import)
            />
        </section>
    }
}
