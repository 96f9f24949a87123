use std::collections::BTreeMap;

use super::{
    export::{Exporter, is_incomplete},
    import::{ImportOutcome, Place, importer, is_in_card},
    memory, words,
};
use crate::{
    platform::{
        job::Job,
        storage::{self, StorageFault},
    },
    prelude::*,
    state::other_copies::{self, Offer},
    ui::{
        Button, Switch,
        files::{self, FilePicker},
    },
};

/// A memory of more bytes than this makes a backup awkward to send, so the player may leave it out.
const LARGE_MEMORY: u32 = 5_000_000;

#[component]
pub fn BackupCard() -> impl IntoView {
    let (exporter, with_memory) = (Exporter::new(), RwSignal::new(true));
    let memory_size = RwSignal::new(0);
    Job::spawn(async move { memory_size.set(memory::own_size().await.unwrap_or(0)) })
        .until_cleanup();
    let has_set_aside = || {
        storage::faults(StorageFault::Damaged);
        !storage::set_aside().is_empty()
    };
    let has_copies =
        || other_copies::offer() == Offer::Closed && !storage::other_copies().is_empty();

    view! {
        <section class="card">
            <h3>{words::HEADING.tracked()}</h3>
            <p>{words::ABOUT.tracked()}</p>
            <When is=tracked(is_incomplete)>
                <p class="error">{words::INCOMPLETE.tracked()}</p>
            </When>
            <When is=tracked(move || LARGE_MEMORY < memory_size.get())>
                <Switch
                    label=words::WITH_MEMORY
                    on=tracked(move || with_memory.get())
                    on_toggle=Callback::new(move |on| with_memory.set(on))
                />
                <p class="aside">{tracked(move || words::memory_size(memory_size.get()))}</p>
            </When>
            <div class="actions">
                {exporter.button(words::EXPORT, with_memory.into())}
                <FilePicker
                    label=words::IMPORT
                    on_pick=move |file| importer().import_file(file.into())
                />
            </div>
            {exporter.outcome()}
            <When is=tracked(is_in_card)>
                <ImportOutcome />
            </When>
            <div hidden=tracked(move || !has_copies())>
                <Button
                    class="quiet"
                    label=words::FROM_COPIES
                    on_press=Callback::new(|()| importer().import_copies(Place::Card))
                />
            </div>
            <div hidden=tracked(move || !has_set_aside())>
                <Button
                    class="quiet"
                    label=words::SET_ASIDE
                    on_press=Callback::new(|()| download_set_aside())
                />
            </div>
        </section>
    }
}

fn download_set_aside() {
    let texts: BTreeMap<_, _> = storage::set_aside().into_iter().collect();
    let json = serde_json::to_string_pretty(&texts).expect("the keys are strings");
    if let Some(file) = files::blob_of(&json) {
        files::download(
            &(files::dated("quatre-en-ligne-unreadable") + ".json"),
            &file,
        );
    }
}
