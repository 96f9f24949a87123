//! What the browser provides. The modules of `site/` are bound here, and nowhere else.

pub mod address_bar;
pub mod chunk;
pub mod device;
pub mod focus;
pub mod job;
pub mod journal_store;
pub mod load_failure;
pub mod offline;
pub mod page;
pub mod placeholder;
pub mod random;
pub mod share;
pub mod storage;
pub mod theme;
pub mod worker;
