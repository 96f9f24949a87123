use quatre_engine::help::Help;
use serde::{Deserialize, Serialize};

use super::record::Record;

/// The two settings of the device that earlier releases had in place of a person's help. They are only ever read.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TrainingWheels {
    #[serde(default)]
    show_threats: bool,
    #[serde(default)]
    warn_of_losses: bool,
}

impl Record for TrainingWheels {
    const NAME: &'static str = "preferences";
}

impl TrainingWheels {
    /// The step of help that takes their place.
    pub const fn help(self) -> Help {
        match (self.warn_of_losses, self.show_threats) {
            (true, _) => Help::Traps,
            (false, true) => Help::Fours,
            (false, false) => Help::None,
        }
    }
}
