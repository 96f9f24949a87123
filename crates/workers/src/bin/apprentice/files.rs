//! Export and import, one part at a time: neither holds a second copy of the memory.

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use quatre_engine::apprentice::{
    Figures, Memory,
    format::{Entry, Header, MAX_HEADER_BYTES},
};
use quatre_messages::apprentice::{
    Compare, Comparison, Export, File, Import, Measure, MemoryError, MemoryFault,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::cache::Cache;

pub async fn export(question: Export) -> Result<File, MemoryError> {
    let cache = Cache::shared(&question.scope);
    let mut cache = cache.lock().await;
    let encode = async |memory: &Memory, part| {
        let bytes = memory.encode(part);
        (Entry::new(part, &bytes), blob(&bytes).await)
    };
    let parts = cache.survey(encode).await;
    // What can be read of a damaged memory is worth having, and so is one that cannot be saved.
    if cache.fault() == Some(MemoryFault::Newer) {
        return Err(MemoryFault::Newer.into());
    }
    let (mut header, pieces) = (Header::default(), Array::new());
    for part in parts {
        let (entry, piece) = part.ok_or(MemoryFault::Blocked)?;
        header.set(entry);
        pieces.push(&piece?.into());
    }
    pieces.unshift(&blob(&header.encode()).await?.into());
    let file = Blob::new_with_blob_sequence(&pieces).map_err(|_| MemoryError::FileAccess)?;
    Ok(File(file.into()))
}

async fn blob(bytes: &[u8]) -> Result<Blob, MemoryError> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&staged(bytes)))
        .map_err(|_| MemoryError::FileAccess)?;
    // Once it can be read, the browser has taken it over from the tab.
    read(&blob, 0, 1).await?;
    Ok(blob)
}

/// `bytes` in a buffer that the next call reuses. A new one for each part would leave as much
/// garbage as the memory is large.
fn staged(bytes: &[u8]) -> Uint8Array {
    thread_local! {
        static BUFFER: RefCell<Uint8Array> = RefCell::default();
    }
    let length = bytes.len() as u32;
    BUFFER.with_borrow_mut(|buffer| {
        if buffer.length() < length {
            *buffer = Uint8Array::new_with_length(length);
        }
        let staged = buffer.subarray(0, length);
        staged.copy_from(bytes);
        staged
    })
}

/// Reads the whole file, and returns its header and figures if all of it is sound.
pub async fn check(file: &File) -> Result<(Header, Figures), MemoryError> {
    let file: &Blob = file.0.unchecked_ref();
    let start = read(file, 0, MAX_HEADER_BYTES as u32).await?;
    let header = Header::of_file(&start, file.size() as u64).map_err(MemoryError::File)?;
    let (mut scratch, mut tallies) = (Memory::new(), Vec::new());
    each_part(file, &header, async |entry, bytes| {
        scratch.load(entry, &bytes).map_err(MemoryError::File)?;
        tallies.push(scratch.tally(entry.part));
        scratch.unload(entry.part);
        Ok(())
    })
    .await?;
    Ok((header, scratch.figures_from(tallies)))
}

pub async fn measure(question: Measure) -> Option<u32> {
    let cache = Cache::shared(&question.scope);
    let mut cache = cache.lock().await;
    _ = cache.load(&[]).await;
    let stored = cache.header.entries().iter().map(|entry| entry.length);
    // A later release's memory looks empty here, and must not be left out of a backup unnoticed.
    (cache.memory.games() > 0 || cache.fault() == Some(MemoryFault::Newer)).then(|| stored.sum())
}

pub async fn compare(question: Compare) -> Result<Option<Comparison>, MemoryError> {
    let (header, figures) = check(&question.file).await?;
    let cache = Cache::shared(&question.scope);
    let mut cache = cache.lock().await;
    _ = cache.load(&[]).await;
    let (in_file, here) = (figures.games, cache.memory.games());
    let describe = async |memory: &Memory, part| Entry::new(part, &memory.encode(part));
    let is_same = in_file == here && {
        let own = cache.survey(describe).await.into_iter().flatten();
        own.filter(|entry| entry.length > 0)
            .eq(header.entries().iter().copied())
    };
    Ok((!is_same).then_some(Comparison { in_file, here }))
}

pub async fn import(question: Import) -> Result<bool, MemoryError> {
    let cache = Cache::shared(&question.scope);
    let store = cache.lock().await.store().await?;
    // Games that end from now on stay in the journal, and are added to the imported memory.
    let replaced = store.state().await?;
    // Storage decides, and not what the page last saw: another tab may have trained since.
    let is_blank = replaced.header.is_none() && replaced.journal.is_empty();
    if !question.overwrite && (!is_blank || cache.lock().await.memory.games() > 0) {
        return Ok(false);
    }
    let (header, _) = check(&question.file).await?;
    let file: Blob = question.file.0.unchecked_into();
    let mut draft = store.draft(Some(&replaced)).await?;
    each_part(&file, &header, async |entry, bytes| {
        entry.check(&bytes).map_err(MemoryError::File)?;
        draft.add(entry, bytes).await
    })
    .await?;
    let mut cache = cache.lock().await;
    draft.commit(&header, replaced.journal.len(), &[]).await?;
    cache.forget();
    Ok(true)
}

async fn each_part(
    file: &Blob,
    header: &Header,
    mut take: impl AsyncFnMut(Entry, Vec<u8>) -> Result<(), MemoryError>,
) -> Result<(), MemoryError> {
    let mut offset = header.encoded_len() as u32;
    for &entry in header.entries() {
        take(entry, read(file, offset, entry.length).await?).await?;
        offset += entry.length;
    }
    Ok(())
}

async fn read(file: &Blob, offset: u32, length: u32) -> Result<Vec<u8>, MemoryError> {
    let read = async {
        let slice = file.slice_with_f64_and_f64(offset.into(), (offset + length).into())?;
        JsFuture::from(slice.array_buffer()).await
    };
    let buffer = read.await.map_err(|_| MemoryError::FileAccess)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}
