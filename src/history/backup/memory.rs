//! The Apprentice's memory, on its way into a backup or out of one. Its worker does the work.

use quatre_engine::apprentice::format::{FormatError, Header, MAX_HEADER_BYTES};
use quatre_messages::apprentice::{
    Compare, Comparison, Export, File, Import, Learn, Measure, MemoryError,
};
use wasm_bindgen::JsCast;
use web_sys::Blob;

use super::file::bytes_of;
use crate::{
    platform::{
        journal_store,
        storage::{self, StorageCopy, scope},
        worker::{self, WorkerDown},
    },
    state::apprentice::{self, ApprenticeRecord},
};

/// Why the memory could not be read or stored.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Failure {
    WorkerDown,
    Memory(MemoryError),
}

impl From<WorkerDown> for Failure {
    fn from(WorkerDown: WorkerDown) -> Self {
        Self::WorkerDown
    }
}

/// What became of a backup's memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Taken {
    Stored,
    AlreadyHere,
    /// It would replace another, so the player must be asked.
    Differs(Comparison),
    Failed(Failure),
}

/// Whether `file` is one that the Apprentice's own page exports.
pub async fn is_memory_file(file: &Blob) -> bool {
    let start = bytes_of(file, 0, MAX_HEADER_BYTES)
        .await
        .unwrap_or_default();
    !matches!(
        Header::decode(&start),
        Err(FormatError::Empty | FormatError::Foreign)
    )
}

/// The size in bytes of the memory stored under `scope`, once it has learned the `waiting` games.
async fn size(scope: &str, waiting: Vec<String>) -> Result<Option<u32>, WorkerDown> {
    // Most players never meet the Apprentice, and need not wait for its worker.
    if waiting.is_empty() && !journal_store::may_exist(&[scope, "apprentice"].concat()).await {
        return Ok(None);
    }
    let scope = scope.to_owned();
    if !waiting.is_empty() {
        worker::ask(&Learn {
            scope: scope.clone(),
            games: waiting,
        })
        .await?;
    }
    worker::ask(&Measure { scope }).await
}

/// The size of this device's memory, if it has one.
pub async fn own_size() -> Option<u32> {
    size(&scope(), storage::load::<ApprenticeRecord>().waiting)
        .await
        .ok()?
}

/// The memory of `copy`, if it has one.
pub async fn export(copy: &StorageCopy) -> Result<Option<Blob>, Failure> {
    let record = match copy.0 == scope() {
        true => storage::load::<ApprenticeRecord>(),
        false => copy.find().unwrap_or_default(),
    };
    if size(&copy.0, record.waiting).await?.is_none() {
        return Ok(None);
    }
    let file = worker::ask(&Export {
        scope: copy.0.clone(),
    })
    .await?;
    Ok(Some(file.map_err(Failure::Memory)?.0.unchecked_into()))
}

/// Makes `memory` this device's. If it has another, that takes `overwrite`.
pub async fn import(memory: &Blob, overwrite: bool) -> Taken {
    let file = || File(memory.into());
    let take = async {
        apprentice::hand_over().await?;
        let import = Import {
            scope: scope(),
            file: file(),
            overwrite,
        };
        if worker::ask(&import).await?.map_err(Failure::Memory)? {
            return Ok(Taken::Stored);
        }
        let compared = worker::ask(&Compare {
            scope: scope(),
            file: file(),
        })
        .await?;
        Ok(compared
            .map_err(Failure::Memory)?
            .map_or(Taken::AlreadyHere, Taken::Differs))
    };
    take.await.unwrap_or_else(Taken::Failed)
}
