//! The texts of the study views, one file per view.

pub mod advice;
pub mod analysis;
pub mod apprentice;
pub mod backup;
pub mod course;
pub mod exercise;
pub mod help;
pub mod history;
pub mod learn;
pub mod lessons;
pub mod marks;
pub mod offline;
pub mod paste;
pub mod puzzles;
pub mod sparring;
pub mod story;
