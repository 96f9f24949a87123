//! What the page decides that needs no browser: its addresses, its settings, the draft of the sheet
//! of players, and the lines on the analysis board, which an address carries.

pub mod draft;
pub mod route;

mod settings;
mod variations;

pub use self::{
    settings::{Language, Settings, Speed, Theme},
    variations::{Branch, Variations},
};
