use super::Help;

/// The games running that one of two players has won, since their help last changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinningRun {
    winner: Option<usize>,
    games: usize,
}

impl WinningRun {
    /// Counts a game that player 0 or player 1 won, or that was drawn.
    pub fn add(&mut self, winner: Option<usize>) {
        self.games = if winner == self.winner {
            self.games + 1
        } else {
            1
        };
        self.winner = winner;
    }

    /// After two wins running, the player whose `help` should change, and their next step. The winner
    /// gives up a step if they have one. If not, the loser takes one more.
    ///
    /// ```
    /// use quatre_engine::help::{Help, WinningRun};
    ///
    /// let mut run = WinningRun::default();
    /// run.add(Some(1));
    /// assert_eq!(run.offer([Help::None; 2]), None);
    /// run.add(Some(1));
    /// assert_eq!(run.offer([Help::None; 2]), Some((0, Help::Fours)));
    /// assert_eq!(run.offer([Help::None, Help::Traps]), Some((1, Help::Fours)));
    /// assert_eq!(run.offer([Help::FiveRescues, Help::None]), None);
    /// ```
    pub fn offer(self, help: [Help; 2]) -> Option<(usize, Help)> {
        let winner = self.winner.filter(|_| self.games >= 2)?;
        let less = help[winner].less().map(|less| (winner, less));
        less.or_else(|| Some((1 - winner, help[1 - winner].more()?)))
    }
}
