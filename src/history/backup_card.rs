use std::collections::BTreeMap;

use js_sys::Uint8Array;
use quatre_club::backup::{Backup, BackupError, MAX_BYTES};
use quatre_page::{Language, Settings, route::View};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::{
    transfer,
    words::backup::{self as words, Added},
};
use crate::{
    i18n::language,
    platform::storage::{self, StorageFault},
    prelude::*,
    state::language::set_language,
    ui::{
        Button,
        announcer::announce,
        files::{FilePicker, download_json},
    },
};

#[derive(Clone, Copy)]
enum Import {
    Merged {
        added: Added,
        fault: Option<StorageFault>,
        language: Option<Language>,
    },
    Refused(BackupError),
    Unreadable,
}

#[component]
pub fn BackupCard() -> impl IntoView {
    let outcome = RwSignal::new(None);
    let pick = move |file: File| {
        leptos::task::spawn_local(async move {
            let result = import(&file).await;
            announce(&untrack(|| describe(result)));
            outcome.try_set(Some(result));
        });
    };
    let other_language = move || match outcome.get()? {
        Import::Merged {
            language: theirs, ..
        } => theirs.filter(|&theirs| theirs != language()),
        _ => None,
    };
    let is_incomplete = || {
        let faulty = [StorageFault::Blocked, StorageFault::Newer].map(storage::faults);
        faulty.iter().flatten().any(|name| name == "journal")
    };
    let export = move |()| {
        download_json("quatre-en-ligne", &transfer::gather().to_json());
        if is_incomplete() {
            announce(words::INCOMPLETE.get());
        }
    };
    let has_set_aside = || {
        storage::faults(StorageFault::Damaged);
        !storage::set_aside().is_empty()
    };
    view! {
        <section class="card">
            <h3>{words::HEADING.tracked()}</h3>
            <p>{words::ABOUT.tracked()}</p>
            <p class="aside">
                {words::MEMORY_APART.tracked()} " "
                <a href=View::Apprentice.to_string()>{words::ITS_PAGE.tracked()}</a> "."
            </p>
            <When is=tracked(is_incomplete)>
                <p class="error">{words::INCOMPLETE.tracked()}</p>
            </When>
            <div class="actions">
                <Button label=words::EXPORT on_press=Callback::new(export) />
                <FilePicker label=words::IMPORT on_pick=pick />
                <span hidden=tracked(move || !has_set_aside())>
                    <Button
                        class="quiet"
                        label=words::SET_ASIDE
                        on_press=Callback::new(|()| download_set_aside())
                    />
                </span>
            </div>
            <p
                class="import-outcome"
                class:error=tracked(move || {
                    !matches!(outcome.get(), Some(Import::Merged { fault: None, .. }))
                })
            >
                {tracked(move || outcome.get().map(describe).unwrap_or_default())}
            </p>
            <div hidden=tracked(move || other_language().is_none())>
                <Button
                    class="icon-language"
                    label=tracked(|| words::switch_to(language().other()).to_string())
                    on_press=Callback::new(move |()| {
                        other_language().into_iter().for_each(set_language);
                    })
                />
            </div>
        </section>
    }
}

fn describe(import: Import) -> String {
    match import {
        Import::Merged { added, fault, .. } => words::imported(added, fault),
        Import::Refused(error) => words::refused(error),
        Import::Unreadable => words::UNREADABLE.to_string(),
    }
}

fn download_set_aside() {
    let texts: BTreeMap<_, _> = storage::set_aside().into_iter().collect();
    let json = serde_json::to_string_pretty(&texts).expect("the keys are strings");
    download_json("quatre-en-ligne-unreadable", &json);
}

async fn import(file: &File) -> Import {
    if file.size() > MAX_BYTES as f64 {
        return Import::Refused(BackupError::TooLarge);
    }
    let Ok(buffer) = JsFuture::from(file.array_buffer()).await else {
        return Import::Unreadable;
    };
    match Backup::parse(&Uint8Array::new(&buffer).to_vec()) {
        Ok(backup) => {
            let language = backup
                .record::<Settings>()
                .and_then(|settings| settings.language);
            let (added, fault) = transfer::merge(backup).await;
            Import::Merged {
                added,
                fault,
                language,
            }
        }
        Err(error) => Import::Refused(error),
    }
}
