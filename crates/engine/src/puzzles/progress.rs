/// A date on the player's calendar, as days since 1 January 1970.
pub type Day = u32;

/// What a player has solved. Puzzles are named by position, so it outlives any puzzle file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The [`Puzzle::key`](super::Puzzle::key) of each puzzle solved.
    pub solved: Vec<u64>,
    /// Each day whose puzzle was solved on that day.
    pub days: Vec<Day>,
}

impl Progress {
    /// The days in a row whose puzzle was solved. It stands until the end of `today`.
    pub fn streak(&self, today: Day) -> usize {
        let run = (0..today).rev().take_while(|day| self.days.contains(day));
        run.count() + usize::from(self.days.contains(&today))
    }
}
