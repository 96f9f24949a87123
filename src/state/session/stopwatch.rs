use crate::{platform::page, prelude::*};

/// While the clock runs, this holds the moment up to which the match has been told of the time.
#[derive(Clone, Copy, Default)]
pub struct Stopwatch(StoredValue<Option<f64>>);

impl Stopwatch {
    pub fn is_running(self) -> bool {
        self.0.get_value().is_some()
    }

    /// Starts it afresh, or stops it.
    pub fn set_running(self, is_running: bool) {
        self.0.set_value(is_running.then(page::stopwatch));
    }

    /// The milliseconds since the last lap, if it is running.
    pub fn lap(self) -> Option<u32> {
        let since = self.0.get_value()?;
        let elapsed = (page::stopwatch() - since) as u32;
        self.0.set_value(Some(since + f64::from(elapsed)));
        Some(elapsed)
    }
}
