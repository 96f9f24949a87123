//! The lines tried on the analysis board.

use std::fmt;

use quatre_engine::rules::{AnyGame, Rules};

/// More would not fit in an address that can be shared.
const MOST_LINES: usize = 40;

/// A tree of games, kept as the lines from the empty board to each of its leaves. The first is the
/// main line. As text they are joined by dots.
///
/// ```
/// use quatre_page::Variations;
///
/// let mut tree = Variations::of("4453".parse()?);
/// tree.add(&"441".parse()?);
/// tree.add(&"4412".parse()?);
/// assert_eq!(tree.to_string(), "4453.4412");
/// # Ok::<(), quatre_engine::rules::BadNotation>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variations {
    /// Never empty, and no line starts another.
    lines: Vec<AnyGame>,
}

/// A line of the tree, seen from where it leaves the earlier ones.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// All its moves.
    pub line: AnyGame,
    /// How many of them it shares with an earlier line.
    pub fork: usize,
    /// How many forks lie between it and the main line.
    pub depth: usize,
}

impl Variations {
    /// A tree with one line.
    pub fn of(main: AnyGame) -> Self {
        Self { lines: vec![main] }
    }

    /// The tree that `text` gives. A line that is not a game under these `rules` is left out.
    pub fn read(rules: Rules, text: &str) -> Self {
        let mut tree = Self::of(AnyGame::new(rules));
        let lines = text.split('.').flat_map(str::parse::<AnyGame>);
        (lines.filter(|line| line.rules() == rules)).for_each(|line| tree.add(&line));
        tree
    }

    /// The main line.
    pub fn main(&self) -> &AnyGame {
        &self.lines[0]
    }

    /// The first line that goes through `game`.
    pub fn line_through(&self, game: &AnyGame) -> Option<&AnyGame> {
        self.lines.iter().find(|line| line.starts_with(game))
    }

    /// Whether `game` is in the tree or has room in it.
    pub fn can_add(&self, game: &AnyGame) -> bool {
        let is_in_line = |line: &AnyGame| line.starts_with(game) || game.starts_with(line);
        self.lines.len() < MOST_LINES || self.lines.iter().any(is_in_line)
    }

    /// Adds `game` if it [can](Self::can_add), at the end of a line or as a new branch. Any line
    /// that is there stays.
    pub fn add(&mut self, game: &AnyGame) {
        if self.line_through(game).is_some() || !self.can_add(game) {
            return;
        }
        match self.lines.iter_mut().find(|line| game.starts_with(line)) {
            Some(line) => line.clone_from(game),
            None => self.lines.push(game.clone()),
        }
    }

    /// Makes `line` the main line, if it is in the tree.
    pub fn promote(&mut self, line: &AnyGame) {
        if let Some(index) = self.lines.iter().position(|other| other == line) {
            self.lines[..=index].rotate_right(1);
        }
    }

    /// Removes the branch `line`, and returns the game up to its fork. The main line cannot go.
    pub fn remove(&mut self, line: &AnyGame) -> Option<AnyGame> {
        let index = self
            .lines
            .iter()
            .rposition(|other| other == line)
            .filter(|&index| index > 0)?;
        self.lines.remove(index);
        let fork = self
            .lines
            .iter()
            .map(|other| in_common(other, line))
            .max()?;
        Some(line.prefix(fork))
    }

    /// Every line, each right after the one that it leaves.
    pub fn branches(&self) -> Vec<Branch> {
        let mut branches: Vec<Branch> = Vec::new();
        for line in &self.lines {
            let fork = branches
                .iter()
                .map(|branch| in_common(&branch.line, line))
                .max()
                .unwrap_or(0);
            let parent = branches
                .iter()
                .position(|branch| in_common(&branch.line, line) == fork);
            let depth = parent.map_or(0, |parent| branches[parent].depth + 1);
            let first = parent.map_or(0, |parent| parent + 1);
            let kin = branches[first..]
                .iter()
                .take_while(|other| other.depth >= depth)
                .count();
            branches.insert(
                first + kin,
                Branch {
                    line: line.clone(),
                    fork,
                    depth,
                },
            );
        }
        branches
    }
}

fn in_common(one: &AnyGame, other: &AnyGame) -> usize {
    let pairs = one.moves().iter().zip(other.moves());
    pairs.take_while(|(one, other)| one == other).count()
}

impl fmt::Display for Variations {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.main())?;
        self.lines[1..]
            .iter()
            .try_for_each(|line| write!(formatter, ".{line}"))
    }
}
