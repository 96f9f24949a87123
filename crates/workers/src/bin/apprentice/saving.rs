//! Writes the memory in RAM as a new snapshot. Only the parts whose checksum changed are written.

use futures::lock::Mutex;
use quatre_engine::apprentice::format::{Entry, Header, Part};
use quatre_messages::apprentice::MemoryError;

use crate::{
    keeper::Keeper,
    store::{Draft, State},
};

struct Snapshot {
    draft: Draft,
    header: Header,
}

impl Snapshot {
    async fn begin(keeper: &mut Keeper) -> Result<Self, MemoryError> {
        Ok(Self {
            draft: keeper.store().await?.draft(Some(&keeper.base)).await?,
            header: keeper.header.clone(),
        })
    }

    async fn add(&mut self, part: Part, bytes: Vec<u8>) -> Result<(), MemoryError> {
        let entry = Entry::new(part, &bytes);
        if self.header.entries().contains(&entry) {
            return Ok(());
        }
        self.header.set(entry);
        if bytes.is_empty() {
            return Ok(());
        }
        self.draft.add(entry, bytes).await
    }

    async fn finish(mut self, keeper: &mut Keeper) -> Result<(), MemoryError> {
        for part in Part::CORE {
            self.add(part, keeper.memory.encode(part)).await?;
        }
        let Self { draft, header } = self;
        let folded = keeper.base.journal.len();
        draft.commit(&header, folded, &keeper.unsaved).await?;
        keeper.base = State {
            header: Some(header.encode()),
            journal: Vec::new(),
        };
        keeper.header = header;
        keeper.unsaved.clear();
        Ok(())
    }
}

/// Folds the journal into the snapshot.
pub async fn save_core(keeper: &mut Keeper) -> Result<(), MemoryError> {
    keeper.load(&[]).await?;
    Snapshot::begin(keeper).await?.finish(keeper).await
}

/// Saves a training that storage refused, in case there is room by now.
pub async fn try_again(keeper: &Mutex<Keeper>) {
    let refused = {
        let keeper = keeper.lock().await;
        keeper.refusal.map(|_| keeper.generation)
    };
    if let Some(generation) = refused {
        _ = save_all(keeper, generation).await;
    }
}

/// Saves the whole memory, which must still be of this `generation`. The Apprentice goes on
/// answering meanwhile: a lesson changes only the core, and that is written last.
pub async fn save_all(keeper: &Mutex<Keeper>, generation: u32) -> Result<(), MemoryError> {
    let saved = write_all(keeper, generation).await;
    let mut keeper = keeper.lock().await;
    match saved {
        Ok(()) => (keeper.unsaved_practice, keeper.refusal) = (0, None),
        Err(MemoryError::Storage(fault)) if keeper.unsaved_practice > 0 => {
            keeper.refusal = Some(fault);
        }
        Err(_) => {}
    }
    saved
}

async fn write_all(keeper: &Mutex<Keeper>, generation: u32) -> Result<(), MemoryError> {
    let same_memory = async || {
        let keeper = keeper.lock().await;
        let unchanged = keeper.generation == generation;
        unchanged.then_some(keeper).ok_or(MemoryError::OtherTab)
    };
    keeper.lock().await.load(&[]).await?;
    let mut snapshot = Snapshot::begin(&mut *same_memory().await?).await?;
    for part in Part::all().skip(Part::CORE.len()) {
        let bytes = same_memory().await?.memory.encode(part);
        snapshot.add(part, bytes).await?;
    }
    snapshot.finish(&mut *same_memory().await?).await
}
