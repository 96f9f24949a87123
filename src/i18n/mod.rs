//! French and English. Every text is written in both at once, so a missing one does not compile.
//!
//! Fixed texts are [`Text`] constants, and those with figures are functions that use [`tr!`].
//! Reading either inside a view or an effect follows the language switch.

pub mod apprentice;
pub mod common;
pub mod install;
pub mod players;
pub mod quantities;
pub mod remedy;
pub mod rules;

mod text;

pub use quatre_page::Language;

pub(crate) use self::text::tr;
pub use self::text::{Text, plural_s, text};

pub use crate::state::language::language;
