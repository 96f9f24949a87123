//! The texts of the course and its pages.

pub mod course;
pub mod pages;
pub mod path;
pub mod playout;
pub mod practice;
pub mod queue;
