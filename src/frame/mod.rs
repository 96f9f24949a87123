//! What surrounds every view: the header, the sheet of settings, the page's notices and the
//! focus; and what several views share: who is playing, and how a press becomes a move.

mod focus;
mod header;
mod keep;
mod more_sheet;
mod notices;
mod person_picker;
mod person_switch;
mod presses;
pub mod words;

pub use self::{
    focus::{focus_board, keep_focus},
    header::{Header, MORE_SHEET},
    keep::KeepProgress,
    notices::PageNotices,
    person_picker::PersonPicker,
    person_switch::{PersonSwitch, Whose},
    presses::Presses,
};
