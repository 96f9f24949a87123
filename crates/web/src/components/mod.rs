//! The components that both bundles use.

mod board;
mod button;
mod choices;
mod diagram;
mod disc;
mod share_button;

pub use self::{
    board::Board,
    button::{Button, LinkButton},
    choices::{Choices, Switch},
    diagram::Diagram,
    disc::{Disc, Mark, Scene},
    share_button::ShareButton,
};
