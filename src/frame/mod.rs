//! What surrounds every view: the header, the sheet of settings, the page's notices, and the focus.

mod focus;
mod header;
mod more_sheet;
mod notices;
pub mod words;

pub use self::{
    focus::{focus_board, keep_focus},
    header::Header,
    more_sheet::More,
    notices::PageNotices,
};
