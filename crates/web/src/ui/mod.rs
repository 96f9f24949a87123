//! What both bundles draw and say: the board, the small components, and the texts.

pub mod announcer;
pub mod hints;
pub mod i18n;
pub mod live;
pub mod shortcuts;

mod board;
mod button;
mod choices;
mod dialog;
mod face;
mod share_button;

pub use self::{
    board::{Board, Diagram, Disc, Marker, Scene, WinningLine},
    button::{Button, LinkButton},
    choices::{Choices, Switch},
    dialog::{Confirm, Dialog},
    face::Face,
    share_button::ShareButton,
};
