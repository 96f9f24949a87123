//! The texts of the study views, one file per view.

pub mod help;
pub mod history;
