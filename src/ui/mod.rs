//! What every feature draws with: the board, the small components, speech and sound.

pub mod announcer;
pub mod files;
pub mod shortcuts;
pub mod sound;

mod board;
mod button;
mod choices;
mod classic;
mod dialog;
mod face;
mod lazy;
mod notice;
mod share_button;

pub use self::{
    board::{Disc, Marker},
    button::{Button, LinkButton},
    choices::{Choices, Switch},
    classic::{ClassicBoard, Diagram, Scene, winning_lines},
    dialog::{Confirm, Dialog, is_sheet_open, sheet_closer},
    face::{Face, Mood, Species},
    lazy::{Draw, Eventually, Lazy},
    notice::{Message, Notice},
    share_button::ShareButton,
};
