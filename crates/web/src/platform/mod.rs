//! What the browser provides: the address, storage, workers, sound and sharing.

pub mod address;
pub mod apprentice;
pub mod bridge;
pub mod job;
pub mod journal;
pub mod obstacle;
pub mod offline;
pub mod page;
pub mod random;
pub mod room;
pub mod rounds;
pub mod share;
pub mod sound;
pub mod storage;
pub mod worker;
