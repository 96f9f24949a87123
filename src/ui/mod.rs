//! What every feature draws with: the board, the small components, speech and sound.

pub mod announcer;
pub mod files;
pub mod shortcuts;
pub mod sound;

mod board;
mod button;
mod chip;
mod choices;
mod dialog;
mod emblem;
mod face;
mod game;
mod lazy;
mod notice;
mod share_button;

pub use self::{
    board::{Disc, Line, MOST_LOOPS, Marker},
    button::{Button, LinkButton},
    chip::Chip,
    choices::{Choices, Switch},
    dialog::{Confirm, Dialog, is_sheet_open, sheet_closer},
    emblem::Emblem,
    face::{AnimalFace, Face, Mood, Species},
    game::{Diagram, GameBoard, Scene},
    lazy::{Draw, Eventually, Lazy},
    notice::{Message, Notice},
    share_button::ShareButton,
};
