//! The texts about the Apprentice.

pub mod inspector;
pub mod page;
pub mod report;
