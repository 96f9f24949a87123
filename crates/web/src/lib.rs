//! The browser, as the page's two bundles share it: [`platform`] speaks to it, and [`ui`] draws in it.
//!
//! Each bundle has its own copy of this code and its own signals. They meet in the address, in
//! storage, and in the [`platform::bridge`].

pub mod platform;
pub mod ui;

pub use self::ui::live::{Live, live};
