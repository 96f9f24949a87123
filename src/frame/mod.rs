//! What surrounds every view: the header, the sheet of settings, the page's notices and the
//! focus; and the ways to say who is playing, which several views show.

mod focus;
mod header;
mod keep;
mod more_sheet;
mod notices;
mod person_picker;
mod person_switch;
pub mod words;

pub use self::{
    focus::{focus_board, keep_focus},
    header::{Header, MORE_SHEET},
    keep::KeepProgress,
    notices::PageNotices,
    person_picker::PersonPicker,
    person_switch::{PersonSwitch, Whose},
};
