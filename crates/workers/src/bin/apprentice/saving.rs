//! Writes the memory in RAM as a new snapshot. Only the parts whose checksum changed are written.

use futures::lock::Mutex;
use quatre_engine::apprentice::format::{Entry, Header, Part};
use quatre_messages::apprentice::Failure;

use crate::{
    keeper::Keeper,
    store::{Draft, State},
};

struct Snapshot {
    draft: Draft,
    header: Header,
}

impl Snapshot {
    async fn begin(keeper: &mut Keeper) -> Result<Self, Failure> {
        Ok(Self {
            draft: keeper.store().await?.draft(Some(&keeper.base)).await?,
            header: keeper.header.clone(),
        })
    }

    async fn add(&mut self, part: Part, bytes: Vec<u8>) -> Result<(), Failure> {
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

    async fn finish(mut self, keeper: &mut Keeper) -> Result<(), Failure> {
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
pub async fn save_core(keeper: &mut Keeper) -> Result<(), Failure> {
    keeper.load(&[]).await?;
    Snapshot::begin(keeper).await?.finish(keeper).await
}

/// Saves the whole memory, which must still be of this `generation`. The Apprentice goes on
/// answering meanwhile: a lesson changes only the core, and that is written last.
pub async fn save_all(keeper: &Mutex<Keeper>, generation: u32) -> Result<(), Failure> {
    let same_memory = async || {
        let keeper = keeper.lock().await;
        let unchanged = keeper.generation == generation;
        unchanged.then_some(keeper).ok_or(Failure::OtherTab)
    };
    keeper.lock().await.load(&[]).await?;
    let mut snapshot = Snapshot::begin(&mut *same_memory().await?).await?;
    for part in Part::all().skip(Part::CORE.len()) {
        let bytes = same_memory().await?.memory.encode(part);
        snapshot.add(part, bytes).await?;
    }
    snapshot.finish(&mut *same_memory().await?).await
}
