//! The memory in RAM, kept in step with storage and so with other tabs.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use futures::lock::Mutex;
use quatre_engine::apprentice::{
    Memory,
    format::{FormatError, Header, Part},
};
use quatre_messages::apprentice::{FinishedGame, MemoryFault};

use crate::store::{State, Store};

/// A journal this long is folded into the snapshot, so that replaying it never delays a move.
const LONG_JOURNAL: usize = 100;

#[derive(Default)]
pub struct Cache {
    scope: String,
    store: Option<Store>,
    pub memory: Memory,
    /// The stored state that `memory` started from, and the games of its journal learned so far.
    pub base: State,
    pub header: Header,
    /// The parts of `header` that nothing has needed yet.
    missing: BTreeSet<Part>,
    /// Games in `memory` that storage has not taken.
    pub unsaved: Vec<String>,
    /// Games of self-play in `memory` that storage has not taken.
    pub unsaved_self_play: u64,
    /// Why the last snapshot of the whole memory failed, if it did.
    pub refusal: Option<MemoryFault>,
    /// Set when the stored memory cannot be read. Nothing is then written over it.
    unreadable: Option<MemoryFault>,
    /// Why storage did not answer, the last time it was asked.
    unreachable: Option<MemoryFault>,
    /// How often `memory` was dropped for another.
    pub generation: u32,
}

impl Cache {
    /// The cache of the site at `scope`. A scope other than the page's own is one that is being brought over.
    pub fn shared(scope: &str) -> Rc<Mutex<Self>> {
        thread_local! {
            static CACHES: RefCell<BTreeMap<String, Rc<Mutex<Cache>>>> = RefCell::default();
        }
        let create = || {
            Rc::new(Mutex::new(Self {
                scope: scope.to_owned(),
                ..Self::default()
            }))
        };
        CACHES.with_borrow_mut(|caches| {
            Rc::clone(caches.entry(scope.to_owned()).or_insert_with(create))
        })
    }

    pub fn fault(&self) -> Option<MemoryFault> {
        self.unreadable.or(self.unreachable)
    }

    /// What the player should hear of, for as long as something learned is at risk.
    pub fn warning(&self) -> Option<MemoryFault> {
        self.fault().or(self.refusal)
    }

    /// Whether `memory` lacks no stored part.
    pub fn is_whole(&self) -> bool {
        self.missing.is_empty()
    }

    pub fn has_long_journal(&self) -> bool {
        self.base.journal.len() >= LONG_JOURNAL
    }

    pub async fn store(&mut self) -> Result<Store, MemoryFault> {
        if let Some(store) = &self.store {
            return Ok(store.clone());
        }
        Ok(self.store.insert(Store::open(&self.scope).await?).clone())
    }

    /// Drops the memory in RAM. The next [`load`](Self::load) starts from storage.
    pub fn forget(&mut self) {
        *self = Self {
            scope: self.scope.clone(),
            store: self.store.take(),
            generation: self.generation + 1,
            ..Self::default()
        };
    }

    pub async fn load_all(&mut self) -> Result<(), MemoryFault> {
        self.load(&Part::all().collect::<Vec<_>>()).await
    }

    /// Looks at every part in turn, without keeping in RAM the pages that were not there. `None`
    /// stands for a part that storage would not give.
    pub async fn survey<T>(&mut self, look: impl AsyncFn(&Memory, Part) -> T) -> Vec<Option<T>> {
        'survey: loop {
            _ = self.load(&[]).await;
            let (generation, mut seen) = (self.generation, Vec::new());
            for part in Part::all() {
                let borrowed = self.missing.contains(&part);
                if borrowed {
                    _ = self.load(&[part]).await;
                }
                if self.generation != generation {
                    continue 'survey;
                }
                seen.push(if self.missing.contains(&part) {
                    None
                } else {
                    Some(look(&self.memory, part).await)
                });
                if borrowed && !Part::CORE.contains(&part) {
                    self.memory.unload(part);
                    self.missing.insert(part);
                }
            }
            return seen;
        }
    }

    /// Catches up with storage, and loads `parts` besides the core. An error means that nothing
    /// may be saved; the memory can be played with all the same.
    pub async fn load(&mut self, parts: &[Part]) -> Result<(), MemoryFault> {
        // The browser may have closed the connection, which is worth one new try.
        for _ in 0..2 {
            self.unreachable = self.catch_up(parts).await.err();
            if self.unreachable.is_none() {
                break;
            }
            self.store = None;
        }
        self.fault().map_or(Ok(()), Err)
    }

    async fn catch_up(&mut self, parts: &[Part]) -> Result<(), MemoryFault> {
        let store = self.store().await?;
        'reading: loop {
            let state = store.state().await?;
            if !state.continues(&self.base) {
                self.start_from(state.header.clone());
            }
            for entry in self.header.entries().to_vec() {
                let wanted = Part::CORE.contains(&entry.part) || parts.contains(&entry.part);
                if !wanted || !self.missing.contains(&entry.part) {
                    continue;
                }
                let bytes = match store.part(entry).await {
                    Err(MemoryFault::Damaged) => None,
                    read => read?,
                };
                if bytes.is_none() && store.state().await?.header != state.header {
                    continue 'reading;
                }
                if self.memory.load(entry, &bytes.unwrap_or_default()).is_err() {
                    self.unreadable = Some(MemoryFault::Damaged);
                }
                self.missing.remove(&entry.part);
            }
            self.replay(state.journal);
            return Ok(());
        }
    }

    fn start_from(&mut self, header: Option<Vec<u8>>) {
        self.forget();
        match header.as_deref().map(Header::decode) {
            None => {}
            Some(Ok(header)) => self.header = header,
            Some(Err(FormatError::Newer(_))) => self.unreadable = Some(MemoryFault::Newer),
            Some(Err(_)) => self.unreadable = Some(MemoryFault::Damaged),
        }
        self.missing = self
            .header
            .entries()
            .iter()
            .map(|entry| entry.part)
            .collect();
        self.base.header = header;
    }

    fn replay(&mut self, journal: Vec<String>) {
        for text in &journal[self.base.journal.len()..] {
            if let Some(index) = self.unsaved.iter().position(|known| known == text) {
                self.unsaved.remove(index);
            } else if let Ok(FinishedGame {
                side, given, game, ..
            }) = text.parse()
            {
                self.memory.learn_as(side, &game, given);
            } else {
                self.unreadable.get_or_insert(MemoryFault::Damaged);
            }
        }
        self.base.journal = journal;
    }

    /// Stores `games` and learns them. If they cannot be stored, it learns them for this visit.
    pub async fn learn(&mut self, games: &[String]) -> Result<(), MemoryFault> {
        let readable = games
            .iter()
            .filter(|text| text.parse::<FinishedGame>().is_ok());
        let games: Vec<_> = readable.cloned().collect();
        let stored = async {
            self.load(&[]).await?;
            self.store().await?.append(&games).await
        }
        .await;
        if stored.is_ok() {
            // They come back through the journal, in the order that every tab sees.
            _ = self.load(&[]).await;
            return Ok(());
        }
        for text in games {
            let known = self.unsaved.contains(&text) || self.base.journal.contains(&text);
            if let (
                Ok(FinishedGame {
                    side, given, game, ..
                }),
                false,
            ) = (text.parse(), known)
            {
                self.memory.learn_as(side, &game, given);
                self.unsaved.push(text);
            }
        }
        stored
    }
}
