//! Keeping a family's progress safe: the backup, the browser's protection, and the data of the
//! game's other copies on this host.

mod card;
mod copies;
mod export;
mod file;
mod import;
mod memory;
mod namesakes;
mod protect;
mod transfer;
mod words;

pub use self::{card::BackupCard, import::BroughtOver, protect::ProtectProgress};
