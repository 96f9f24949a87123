//! Writes the memory in RAM as a new snapshot. Only the parts whose checksum changed are written.

use futures::lock::Mutex;
use quatre_engine::apprentice::format::{Entry, Header, Part};
use quatre_messages::apprentice::MemoryError;

use crate::{
    cache::Cache,
    store::{Draft, State},
};

struct Snapshot {
    draft: Draft,
    header: Header,
}

impl Snapshot {
    async fn begin(cache: &mut Cache) -> Result<Self, MemoryError> {
        Ok(Self {
            draft: cache.store().await?.draft(Some(&cache.base)).await?,
            header: cache.header.clone(),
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

    async fn finish(mut self, cache: &mut Cache) -> Result<(), MemoryError> {
        for part in Part::CORE {
            self.add(part, cache.memory.encode(part)).await?;
        }
        let Self { draft, header } = self;
        let folded = cache.base.journal.len();
        draft.commit(&header, folded, &cache.unsaved).await?;
        cache.base = State {
            header: Some(header.encode()),
            journal: Vec::new(),
        };
        cache.header = header;
        cache.unsaved.clear();
        Ok(())
    }
}

/// Folds the journal into the snapshot.
pub async fn save_core(cache: &mut Cache) -> Result<(), MemoryError> {
    cache.load(&[]).await?;
    Snapshot::begin(cache).await?.finish(cache).await
}

/// Saves a training that storage refused, in case there is room by now.
pub async fn try_again(cache: &Mutex<Cache>) {
    let refused = {
        let cache = cache.lock().await;
        cache.refusal.map(|_| cache.generation)
    };
    if let Some(generation) = refused {
        _ = save_all(cache, generation).await;
    }
}

/// Saves the whole memory, which must still be of this `generation`. The Apprentice goes on
/// answering meanwhile: a game against an opponent changes only the core, and that is written last.
pub async fn save_all(cache: &Mutex<Cache>, generation: u32) -> Result<(), MemoryError> {
    let saved = write_all(cache, generation).await;
    let mut cache = cache.lock().await;
    match saved {
        Ok(()) => (cache.unsaved_self_play, cache.refusal) = (0, None),
        Err(MemoryError::Storage(fault)) if cache.unsaved_self_play > 0 => {
            cache.refusal = Some(fault);
        }
        Err(_) => {}
    }
    saved
}

async fn write_all(cache: &Mutex<Cache>, generation: u32) -> Result<(), MemoryError> {
    let same_memory = async || {
        let cache = cache.lock().await;
        let unchanged = cache.generation == generation;
        unchanged.then_some(cache).ok_or(MemoryError::OtherTab)
    };
    cache.lock().await.load(&[]).await?;
    let mut snapshot = Snapshot::begin(&mut *same_memory().await?).await?;
    for part in Part::all().skip(Part::CORE.len()) {
        let bytes = same_memory().await?.memory.encode(part);
        snapshot.add(part, bytes).await?;
    }
    snapshot.finish(&mut *same_memory().await?).await
}
