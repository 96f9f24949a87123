//! The texts about the Apprentice.

pub mod mind;
pub mod page;
pub mod quantities;
pub mod report;
