//! The texts of the Apprentice's page.

pub mod mind;
pub mod page;
pub mod quantities;
pub mod report;
