//! A backup as a file. Both ways go a piece at a time, so the page stays free and holds no copy of it.

use js_sys::{Array, Uint8Array};
use quatre_club::backup::{self, Backup, BackupError, BackupReader, MAX_BYTES};
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;

use crate::ui::files::blob_of;

const PIECE_BYTES: usize = 3 << 16;

/// Why a backup could not be had.
#[derive(Clone, Copy, PartialEq)]
pub enum ReadError {
    Refused(BackupError),
    /// The browser failed to read it.
    Unreadable,
    /// The journal of another copy of the game could not be read.
    UnreadableCopy,
}

/// A backup, and the Apprentice's memory file if it has one.
pub type Contents = (Backup, Option<Blob>);

/// Reads and checks all of `file`, telling `report` the share that is done.
pub async fn read(file: &Blob, report: impl Fn(f64)) -> Result<Contents, ReadError> {
    let size = file.size() as usize;
    if size > MAX_BYTES {
        return Err(ReadError::Refused(BackupError::TooLarge));
    }
    let (mut reader, memory) = (BackupReader::default(), Array::new());
    for start in (0..size).step_by(PIECE_BYTES) {
        let bytes = piece(file, start).await.ok_or(ReadError::Unreadable)?;
        let bytes = reader.read(&bytes).map_err(ReadError::Refused)?;
        if !bytes.is_empty() {
            let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(&bytes[..])));
            memory.push(&blob.map_err(|_| ReadError::Unreadable)?.into());
        }
        report(start as f64 / size as f64);
    }
    let backup = reader.finish().map_err(ReadError::Refused)?;
    let memory = (memory.length() > 0).then(|| joined(&memory).ok_or(ReadError::Unreadable));
    Ok((backup, memory.transpose()?))
}

/// The file of `backup` and `memory`, unless the browser has no room to make it.
pub async fn write(backup: &Backup, memory: Option<&Blob>) -> Option<Blob> {
    let (pieces, mut text) = (Array::new(), String::new());
    for next in backup.opening() {
        text += &next;
        if text.len() >= PIECE_BYTES {
            append(&pieces, &std::mem::take(&mut text)).await?;
        }
    }
    append(&pieces, &text).await?;
    if let Some(memory) = memory {
        for (index, start) in (0..memory.size() as usize).step_by(PIECE_BYTES).enumerate() {
            append(
                &pieces,
                &backup::memory_piece(index, &piece(memory, start).await?),
            )
            .await?;
        }
    }
    append(&pieces, backup::ENDING).await?;
    joined(&pieces)
}

async fn piece(file: &Blob, start: usize) -> Option<Vec<u8>> {
    bytes_of(file, start, PIECE_BYTES).await
}

/// Up to `length` bytes of `file`, from `start`.
pub async fn bytes_of(file: &Blob, start: usize, length: usize) -> Option<Vec<u8>> {
    let slice = file
        .slice_with_f64_and_f64(start as f64, (start + length) as f64)
        .ok()?;
    Some(Uint8Array::new(&JsFuture::from(slice.array_buffer()).await.ok()?).to_vec())
}

async fn append(pieces: &Array, text: &str) -> Option<()> {
    let blob = blob_of(text)?;
    pieces.push(&blob);
    // A blob that the browser had no room for shows it only when it is read.
    bytes_of(&blob, 0, 1).await.map(drop)
}

fn joined(pieces: &Array) -> Option<Blob> {
    Blob::new_with_blob_sequence(pieces).ok()
}
