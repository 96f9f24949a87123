//! What surrounds every view: the header, the sheet of settings, the page's notices and the
//! focus; and what several views share: who is playing, and how a press becomes a move.

mod focus;
mod header;
mod merge_undo;
mod more_sheet;
mod notices;
mod other_copy;
mod person_picker;
mod person_switch;
mod presses;
pub mod words;

pub use self::{
    focus::{focus_board, keep_focus, keep_place},
    header::{Header, MORE_SHEET, SmallMenu},
    merge_undo::UndoMerge,
    notices::PageNotices,
    person_picker::PersonPicker,
    person_switch::{PersonLine, PersonSwitch, Whose},
    presses::Presses,
};
