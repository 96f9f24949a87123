//! The texts of a review.

pub mod advice;
pub mod story;
