use std::ops::Range;

/// A date on the player's calendar, as days since 1 January 1970.
pub type Day = u32;

const HOUR: u64 = 60 * 60 * 1000;
/// The milliseconds between two dates that are two days apart, if the date line lies between them: time
/// to fly, and less than the shortest day.
const ACROSS_THE_LINE: Range<u64> = HOUR..23 * HOUR;

/// What a player has solved. Puzzles are named by position, so it outlives any puzzle file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The [`Puzzle::key`](super::Puzzle::key) of each puzzle solved, oldest first.
    pub solved: Vec<u64>,
    /// Each day whose puzzle was solved on that day, and when, in milliseconds since 1970.
    pub days: Vec<(Day, u64)>,
}

impl Progress {
    /// Whether the puzzle of `day` was solved on that day.
    pub fn has_day(&self, day: Day) -> bool {
        self.solved_at(day).is_some()
    }

    /// The days in a row whose puzzle was solved, as it stands `now`, which is `today`. A date that
    /// the player never lived, because they crossed the date line, does not end it.
    pub fn streak(&self, today: Day, now: u64) -> usize {
        // After a crossing the other way, the latest puzzle can be tomorrow's.
        let latest = today + u32::from(self.has_day(today + 1) && self.has_day(today));
        let (mut day, mut at) = (latest, self.solved_at(latest).unwrap_or(now));
        let mut length = usize::from(self.has_day(latest));
        loop {
            let earlier = |days| Some((day.checked_sub(days)?, self.solved_at(day - days)?));
            let across =
                earlier(2).filter(|&(_, then)| ACROSS_THE_LINE.contains(&at.saturating_sub(then)));
            let Some(found) = earlier(1).or(across) else {
                return length;
            };
            ((day, at), length) = (found, length + 1);
        }
    }

    fn solved_at(&self, day: Day) -> Option<u64> {
        Some(self.days.iter().rfind(|solved| solved.0 == day)?.1)
    }
}
