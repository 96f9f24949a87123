//! Making a backup, and handing it to the player.

use web_sys::Blob;

use super::{file, memory, transfer, words};
use crate::{
    i18n::Text,
    platform::{
        share::{self, FileDelivery},
        storage::{self, StorageCopy, StorageFault},
    },
    prelude::*,
    ui::{Button, announcer::announce, files},
};

const FILE_NAME: &str = "quatre-en-ligne";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exported {
    UnderWay,
    Done {
        /// `Unavailable` stands for a download.
        delivery: FileDelivery,
        lacks_memory: bool,
    },
    Failed,
}

/// One button's export.
#[derive(Clone, Copy)]
pub struct Exporter {
    stage: RwSignal<Option<Exported>>,
    file: StoredValue<Option<Blob>, LocalStorage>,
}

/// Whether the stored journal cannot be read, so that a backup would lack it.
pub fn is_incomplete() -> bool {
    let faulty = [StorageFault::Blocked, StorageFault::Newer].map(storage::faults);
    faulty.iter().flatten().any(|name| name == "journal")
}

impl Exporter {
    pub fn new() -> Self {
        Self {
            stage: RwSignal::new(None),
            file: StoredValue::new_local(None),
        }
    }

    /// The button. `with_memory` says whether the Apprentice's memory goes in.
    pub fn button(self, label: Text, with_memory: Signal<bool>) -> AnyView {
        let press = move |()| {
            self.stage.set(Some(Exported::UnderWay));
            let with_memory = with_memory.get_untracked();
            leptos::task::spawn_local(async move {
                let exported = self.export(with_memory).await;
                self.tell(exported.unwrap_or(Exported::Failed));
            });
        };
        let enabled = tracked(move || self.stage.get() != Some(Exported::UnderWay));
        view! { <Button label enabled on_press=Callback::new(press) /> }.into_any()
    }

    /// How the export went. A share sheet may have no way to keep a file, so a download stays on offer.
    pub fn outcome(self) -> AnyView {
        let offered = move || match self.stage.get()? {
            Exported::Done {
                delivery,
                lacks_memory,
            } if delivery != FileDelivery::Unavailable => Some(lacks_memory),
            _ => None,
        };
        let press = move |()| {
            self.file.read_value().iter().for_each(download);
            self.tell(Exported::Done {
                delivery: FileDelivery::Unavailable,
                lacks_memory: untrack(offered) == Some(true),
            });
        };
        view! {
            <p class="export-outcome">
                {tracked(move || self.stage.get().map(words::exported).unwrap_or_default())}
            </p>
            <div hidden=tracked(move || offered().is_none())>
                <Button class="quiet" label=words::DOWNLOAD on_press=Callback::new(press) />
            </div>
        }
        .into_any()
    }

    async fn export(self, with_memory: bool) -> Option<Exported> {
        let memory = match with_memory {
            true => memory::export(&StorageCopy(storage::scope())).await,
            false => Ok(None),
        };
        let lacks_memory = memory.is_err();
        let backup = untrack(transfer::gather);
        let file = file::write(&backup, memory.unwrap_or_default().as_ref()).await?;
        let delivery = share::share_text_file(&file, &files::dated(FILE_NAME)).await;
        if delivery == FileDelivery::Unavailable {
            download(&file);
        }
        self.file.try_set_value(Some(file));
        Some(Exported::Done {
            delivery,
            lacks_memory,
        })
    }

    fn tell(self, exported: Exported) {
        untrack(|| match is_incomplete() {
            true => announce(&format!(
                "{} {}",
                words::exported(exported),
                words::INCOMPLETE
            )),
            false => announce(&words::exported(exported)),
        });
        self.stage.try_set(Some(exported));
    }
}

fn download(file: &Blob) {
    files::download(&(files::dated(FILE_NAME) + ".json"), file);
}
