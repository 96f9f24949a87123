//! What every feature draws with: the board, the small components, speech and sound.

pub mod announcer;
pub mod files;
pub mod shortcuts;
pub mod sound;

mod any_board;
mod board;
mod button;
mod chip;
mod choices;
mod classic;
mod dialog;
mod emblem;
mod face;
mod lazy;
mod notice;
mod share_button;

pub use self::{
    any_board::AnyBoard,
    board::{Disc, Line, Marker},
    button::{Button, LinkButton},
    chip::Chip,
    choices::{Choices, Switch},
    classic::{ClassicBoard, Diagram, Scene},
    dialog::{Confirm, Dialog, is_sheet_open, sheet_closer},
    emblem::Emblem,
    face::{AnimalFace, Face, Mood, Species},
    lazy::{Draw, Eventually, Lazy},
    notice::{Message, Notice},
    share_button::ShareButton,
};
