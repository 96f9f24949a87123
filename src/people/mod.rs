//! The people of this device: who they are, whose progress the views show, and their page.

mod card;
mod emblem;
mod keep;
mod page;
mod state;
mod switch;
pub mod words;

pub use self::{
    emblem::Emblem,
    keep::KeepProgress,
    page::PeoplePage,
    state::{current, everyone, heirs, is_counted, record, unfinished_of},
    switch::{Chip, PersonSwitch, Whose, to_choose_from},
};
