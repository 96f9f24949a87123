//! What the coach says.

mod drills;
pub mod exercise;
pub mod hints;
pub mod lessons;
pub mod marks;
pub mod rules;
pub mod sides;
pub mod surveys;
pub mod tips;
