use js_sys::{Array, Uint8Array};
use leptos::prelude::*;
use quatre_study::backup::{Backup, BackupError, MAX_BYTES};
use quatre_web::{
    announcer::announce,
    components::Button,
    host, live,
    setup::{self, Setup},
    storage::{self, Kind, Record},
};
use serde::{Deserialize, Serialize};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};

use crate::{
    files::{FilePicker, download},
    i18n::history,
};

#[derive(Clone, Copy)]
enum Import {
    Added(usize),
    Refused(BackupError),
    Unreadable,
}

/// The play screen's record, as far as a backup needs it. It is only ever read.
#[derive(Default, Serialize, Deserialize)]
struct SavedGame {
    current: SavedRound,
}

#[derive(Default, Serialize, Deserialize)]
struct SavedRound {
    setup: Setup,
}

impl Record for SavedGame {
    const KIND: Kind = Kind::Game;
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
    view! {
        <section class="card">
            <h3>{history::BACKUP_HEADING.live()}</h3>
            <p>{history::BACKUP_ABOUT.live()}</p>
            <div class="actions">
                <Button label=history::EXPORT on_press=Callback::new(|()| export()) />
                <FilePicker label=history::IMPORT on_pick=pick />
            </div>
            <p class="import-outcome" class:error=live(move || !matches!(outcome.get(), Some(Import::Added(_))))>
                {live(move || outcome.get().map(describe).unwrap_or_default())}
            </p>
        </section>
    }
}

fn describe(import: Import) -> String {
    match import {
        Import::Added(games) => history::imported(games),
        Import::Refused(error) => history::backup_error(error),
        Import::Unreadable => history::UNREADABLE.to_string(),
    }
}

fn export() {
    let json = Backup {
        preferences: storage::load(),
        setup: storage::load::<SavedGame>().current.setup,
        results: storage::load(),
    }
    .to_json();
    let today = String::from(js_sys::Date::new_0().to_iso_string());
    if let Ok(contents) = Blob::new_with_str_sequence(&Array::of1(&json.into())) {
        download(&format!("quatre-en-ligne-{}.json", &today[..10]), &contents);
    }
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
            let mut added = 0;
            storage::update(|results| added = backup.merge_into(results));
            storage::update(|preferences| *preferences = backup.preferences);
            let setup = serde_json::to_string(&backup.setup).expect("a setup has only string keys");
            host::broadcast(setup::IMPORTED, &setup);
            Import::Added(added)
        }
        Err(error) => Import::Refused(error),
    }
}
