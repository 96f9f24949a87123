//! What the coach says.

pub mod attacks;
pub mod critiques;
mod drills;
pub mod exercise;
mod games;
pub mod hints;
pub mod marks;
pub mod rules;
pub mod sides;
