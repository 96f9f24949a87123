//! The memory in IndexedDB: a snapshot made of a header and its parts, then a journal of games.
//!
//! A new snapshot is written beside the old one, each part under a key made from its checksum, and
//! takes over in one small transaction. Whatever stops the work, one whole snapshot remains.
//!
//! Every request is awaited before the next is made. When Firefox aborts a transaction, it fires
//! `error` once for each pending request, and `indexed_db_futures` crashes on the second.

use indexed_db_futures::{
    database::Database,
    error::{Error, OpenDbError, UnexpectedDataError},
    prelude::*,
    transaction::{Transaction, TransactionDurability, TransactionMode, TransactionOptions},
};
use js_sys::Uint8Array;
use quatre_engine::apprentice::format::{Entry, Header};
use quatre_messages::apprentice::{MemoryError, MemoryFault};
use wasm_bindgen::{JsCast, JsValue};

/// Holds [`HEADER`], [`WRITER`] and [`ERASED`].
const HEAD: &str = "head";
const PARTS: &str = "parts";
/// The games since the snapshot, in order.
const JOURNAL: &str = "journal";
/// Its keys are the games ever stored, so that none is learned twice.
const LEARNED: &str = "learned";
const STORES: [&str; 4] = [HEAD, PARTS, JOURNAL, LEARNED];

const HEADER: &str = "header";
/// The token of the one [`Draft`] that may write.
const WRITER: &str = "writer";
/// Tells a memory that the player erased from one that went with the site's data.
const ERASED: &str = "erased";

/// What is stored, short of the parts themselves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// `None` until a first snapshot.
    pub header: Option<Vec<u8>>,
    pub journal: Vec<String>,
}

impl State {
    /// Whether this is `earlier`, with at most some more games.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.header == earlier.header && self.journal.starts_with(&earlier.journal)
    }
}

#[derive(Clone)]
pub struct Store(Database);

impl Store {
    pub async fn open(scope: &str) -> Result<Self, MemoryFault> {
        let opening = Database::open([scope, "apprentice"].concat())
            .with_version(1_u8)
            .with_on_upgrade_needed(|_, database| {
                for name in STORES {
                    let store = database.create_object_store(name);
                    store.with_auto_increment(name == JOURNAL).build()?;
                }
                Ok(())
            });
        let database = opening.await.map_err(|error| match error {
            OpenDbError::Base(error) => fault(error),
            _ => MemoryFault::Blocked,
        })?;
        // An open connection would hold up a later release's upgrade, or the user's clean-up.
        let mut changes = database.version_changes().map_err(fault)?;
        let connection = database.clone();
        wasm_bindgen_futures::spawn_local(async move {
            changes.recv().await;
            connection.close();
        });
        Ok(Self(database))
    }

    pub async fn state(&self) -> Result<State, MemoryFault> {
        let read = async { read_state(&self.0.transaction([HEAD, JOURNAL]).build()?).await };
        read.await.map_err(fault)
    }

    /// `None` if a later snapshot has replaced it.
    pub async fn part(&self, entry: Entry) -> Result<Option<Vec<u8>>, MemoryFault> {
        let read = async {
            let transaction = self.0.transaction(PARTS).build()?;
            read_bytes(&transaction, PARTS, &key(entry)).await
        };
        read.await.map_err(fault)
    }

    /// Adds to the journal those of `games` that were never stored.
    pub async fn append(&self, games: &[String]) -> Result<(), MemoryFault> {
        let write = async {
            let transaction = self.begin()?;
            let learned = transaction.object_store(LEARNED)?;
            for game in games.iter().map(String::as_str) {
                if learned.count().with_query(game).primitive()?.await? == 0 {
                    learned.put(true).with_key(game).primitive()?.await?;
                    transaction
                        .object_store(JOURNAL)?
                        .add(game)
                        .primitive()?
                        .await?;
                }
            }
            transaction.commit().await
        };
        write.await.map_err(fault)
    }

    pub async fn erase(&self) -> Result<(), MemoryFault> {
        let write = async {
            let transaction = self.begin()?;
            for name in STORES {
                transaction.object_store(name)?.clear()?.await?;
            }
            transaction.commit().await
        };
        write.await.map_err(fault)?;
        // Apart, since a full storage allows the deletions but may refuse even this.
        let mark = async {
            let transaction = self.begin()?;
            let head = transaction.object_store(HEAD)?;
            head.put(true).with_key(ERASED).primitive()?.await?;
            transaction.commit().await
        };
        _ = mark.await;
        Ok(())
    }

    /// Whether no snapshot was ever written or erased here.
    pub async fn is_new(&self) -> Result<bool, MemoryFault> {
        let read = async {
            let transaction = self.0.transaction(HEAD).build()?;
            transaction.object_store(HEAD)?.count().primitive()?.await
        };
        Ok(read.await.map_err(fault)? == 0)
    }

    /// Starts a snapshot, and voids any other tab's. With a `base`, storage must still continue it.
    pub async fn draft(&self, base: Option<&State>) -> Result<Draft, MemoryError> {
        let token = js_sys::Math::random();
        let claim = async {
            let transaction = self.begin()?;
            let state = read_state(&transaction).await?;
            if base.is_some_and(|base| !state.continues(base)) {
                return Ok(None);
            }
            let head = transaction.object_store(HEAD)?;
            head.put(token).with_key(WRITER).primitive()?.await?;
            transaction.commit().await?;
            Ok(Some(()))
        };
        self.tidy().await?;
        unless_overtaken(claim.await)?;
        Ok(Draft {
            store: self.clone(),
            token,
            waiting: Vec::new(),
        })
    }

    /// Gives back the room that an unfinished draft took, and voids it. It only deletes, which a
    /// full storage allows.
    async fn tidy(&self) -> Result<(), MemoryFault> {
        let write = async {
            let transaction = self.begin()?;
            let stored = read_bytes(&transaction, HEAD, HEADER).await?;
            // Under a header that cannot be read, any part may matter.
            if let Ok(header) = stored.map_or(Ok(Header::default()), |bytes| Header::decode(&bytes))
            {
                keep_only(&transaction, &header).await?;
            }
            transaction.commit().await
        };
        write.await.map_err(fault)
    }

    fn begin(&self) -> Result<Transaction<'_>, Error> {
        self.0
            .transaction(STORES)
            .with_mode(TransactionMode::Readwrite)
            .with_options(TransactionOptions::new().with_durability(TransactionDurability::Strict))
            .build()
    }
}

/// A snapshot being written. Until [`commit`](Self::commit), readers see none of it.
pub struct Draft {
    store: Store,
    token: f64,
    waiting: Vec<(Entry, Vec<u8>)>,
}

impl Draft {
    /// The browser holds a whole transaction in RAM, so each is kept to about this size.
    const BATCH_BYTES: usize = 4 << 20;

    pub async fn add(&mut self, entry: Entry, bytes: Vec<u8>) -> Result<(), MemoryError> {
        self.waiting.push((entry, bytes));
        let size: usize = self.waiting.iter().map(|(_, bytes)| bytes.len()).sum();
        if size < Self::BATCH_BYTES {
            return Ok(());
        }
        self.write(async |_| Ok(())).await
    }

    /// Makes `header` the snapshot. It takes the place of the first `folded` games of the
    /// journal, and also holds `unjournaled`.
    pub async fn commit(
        mut self,
        header: &Header,
        folded: usize,
        unjournaled: &[String],
    ) -> Result<(), MemoryError> {
        self.write(async |transaction| {
            let bytes = JsValue::from(Uint8Array::from(&header.encode()[..]));
            let head = transaction.object_store(HEAD)?;
            head.put(bytes).with_key(HEADER).primitive()?.await?;
            let journal = transaction.object_store(JOURNAL)?;
            for key in journal
                .get_all_keys::<f64>()
                .primitive()?
                .await?
                .take(folded)
            {
                journal.delete(key?).primitive()?.await?;
            }
            let learned = transaction.object_store(LEARNED)?;
            for game in unjournaled {
                learned
                    .put(true)
                    .with_key(game.as_str())
                    .primitive()?
                    .await?;
            }
            keep_only(transaction, header).await
        })
        .await
    }

    /// Writes the waiting parts and does `more`, all or nothing.
    async fn write(
        &mut self,
        more: impl AsyncFnOnce(&Transaction<'_>) -> Result<(), Error>,
    ) -> Result<(), MemoryError> {
        let write = async {
            let transaction = self.store.begin()?;
            let head = transaction.object_store(HEAD)?;
            let writer: Option<f64> = head.get(WRITER).primitive()?.await?;
            if writer != Some(self.token) {
                return Ok(None);
            }
            let parts = transaction.object_store(PARTS)?;
            for (entry, bytes) in self.waiting.drain(..) {
                let bytes = JsValue::from(Uint8Array::from(&bytes[..]));
                parts.put(bytes).with_key(key(entry)).primitive()?.await?;
            }
            more(&transaction).await?;
            transaction.commit().await.map(Some)
        };
        let written = unless_overtaken(write.await);
        if written == Err(MemoryFault::Full.into()) {
            _ = self.store.tidy().await;
        }
        written
    }
}

fn key(entry: Entry) -> String {
    let number = entry.part.number();
    format!("{number}-{}-{:08x}", entry.length, entry.checksum)
}

/// Deletes the parts that `header` does not list, and with them the right of any draft to go on.
async fn keep_only(transaction: &Transaction<'_>, header: &Header) -> Result<(), Error> {
    let listed: Vec<_> = header.entries().iter().copied().map(key).collect();
    let parts = transaction.object_store(PARTS)?;
    for stored in parts.get_all_keys::<String>().primitive()?.await? {
        let stored = stored?;
        if !listed.contains(&stored) {
            parts.delete(stored).primitive()?.await?;
        }
    }
    transaction
        .object_store(HEAD)?
        .delete(WRITER)
        .primitive()?
        .await?;
    Ok(())
}

async fn read_state(transaction: &Transaction<'_>) -> Result<State, Error> {
    let journal = transaction.object_store(JOURNAL)?;
    let games = journal.get_all::<String>().primitive()?.await?;
    Ok(State {
        header: read_bytes(transaction, HEAD, HEADER).await?,
        journal: games.map(Result::unwrap_or_default).collect(),
    })
}

/// A value that is not bytes reads as no bytes, which no checksum accepts.
async fn read_bytes(
    transaction: &Transaction<'_>,
    store: &str,
    key: &str,
) -> Result<Option<Vec<u8>>, Error> {
    let store = transaction.object_store(store)?;
    let value: Option<JsValue> = store.get(key).primitive()?.await?;
    Ok(value.map(|value| value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()))
}

fn unless_overtaken(written: Result<Option<()>, Error>) -> Result<(), MemoryError> {
    written.map_err(fault)?.ok_or(MemoryError::OtherTab)
}

fn fault(error: Error) -> MemoryFault {
    match error {
        Error::DomException(exception) => match &*exception.name() {
            "QuotaExceededError" | "AbortError" => MemoryFault::Full,
            "VersionError" => MemoryFault::Newer,
            "NotReadableError" => MemoryFault::Damaged,
            _ => MemoryFault::Blocked,
        },
        // This is how a commit over the quota ends.
        Error::MissingData(UnexpectedDataError::TransactionAborted) => MemoryFault::Full,
        _ => MemoryFault::Blocked,
    }
}
