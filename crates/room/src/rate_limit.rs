//! A limit on how often something may happen.

/// Allows a burst, and after it a steady rate. Times are in milliseconds.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RateLimit {
    burst: u64,
    interval: u64,
    /// When all that has been spent will have been earned back.
    whole_at: u64,
}

impl RateLimit {
    /// Allows `burst` at once, and earns one back every `interval`.
    pub const fn new(burst: u64, interval: u64) -> Self {
        Self {
            burst,
            interval,
            whole_at: 0,
        }
    }

    /// Whether one is left.
    pub fn allows(&self, now: u64) -> bool {
        self.whole_at <= now + (self.burst - 1) * self.interval
    }

    /// Takes one, and says whether there was one to take.
    pub fn spend(&mut self, now: u64) -> bool {
        let allowed = self.allows(now);
        if allowed {
            self.whole_at = self.whole_at.max(now) + self.interval;
        }
        allowed
    }
}
