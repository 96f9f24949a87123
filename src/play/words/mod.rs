//! The texts of the play screen.

pub mod apprentice;
pub mod ending;
pub mod help;
pub mod ladder;
pub mod notices;
pub mod play;
pub mod scores;
pub mod settings;
pub mod spoken;
pub mod status;
