use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

/// A board, the length of the line that wins on it, and whether discs can be popped.
///
/// ```
/// use quatre_engine::rules::Rules;
///
/// let rules: Rules = "9x7c5p".parse()?;
/// assert_eq!((rules.width(), rules.height(), rules.line(), rules.has_pops()), (9, 7, 5, true));
/// assert!("4x4c5".parse::<Rules>().is_err());
/// # Ok::<(), quatre_engine::rules::BadRules>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rules {
    width: u8,
    height: u8,
    line: u8,
    has_pops: bool,
}

/// Why there are no such rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRules {
    /// They are not written as rules are.
    #[error("rules are written like 8x7, 9x7c5 or 7x6p")]
    Unreadable,
    /// The board is too narrow or too wide.
    #[error("a board is 4 to 9 columns wide")]
    Width,
    /// It is too low or too high.
    #[error("a board is 4 to 8 rows high")]
    Height,
    /// The line is neither four nor five, or does not fit.
    #[error("a line is four discs, or five on a board where five fit")]
    Line,
}

impl Rules {
    /// Four in a row on seven columns and six rows.
    pub const CLASSIC: Self = Self {
        width: 7,
        height: 6,
        line: 4,
        has_pops: false,
    };
    /// The numbers of columns that a board can have.
    pub const WIDTHS: RangeInclusive<usize> = 4..=9;
    /// The numbers of rows.
    pub const HEIGHTS: RangeInclusive<usize> = 4..=8;

    /// These rules.
    ///
    /// # Errors
    ///
    /// If one of them is out of range.
    pub const fn new(
        width: usize,
        height: usize,
        line: usize,
        has_pops: bool,
    ) -> Result<Self, BadRules> {
        if width < *Self::WIDTHS.start() || width > *Self::WIDTHS.end() {
            Err(BadRules::Width)
        } else if height < *Self::HEIGHTS.start() || height > *Self::HEIGHTS.end() {
            Err(BadRules::Height)
        } else if !matches!(line, 4 | 5) || (line > width && line > height) {
            Err(BadRules::Line)
        } else {
            Ok(Self {
                width: width as u8,
                height: height as u8,
                line: line as u8,
                has_pops,
            })
        }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// How many discs in a row win.
    pub const fn line(self) -> usize {
        self.line as usize
    }

    /// Whether a move may pop one's own disc from the bottom row.
    pub const fn has_pops(self) -> bool {
        self.has_pops
    }

    /// Whether they are those of the classic game.
    pub fn is_classic(&self) -> bool {
        *self == Self::CLASSIC
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl FromStr for Rules {
    type Err = BadRules;

    fn from_str(text: &str) -> Result<Self, BadRules> {
        let text = text.trim().to_ascii_lowercase().replace('×', "x");
        let sizes = text.strip_suffix('p');
        let (board, line) = sizes
            .unwrap_or(&text)
            .split_once('c')
            .unwrap_or((sizes.unwrap_or(&text), "4"));
        let (width, height) = board.split_once('x').ok_or(BadRules::Unreadable)?;
        let number = |digits: &str| digits.trim().parse().or(Err(BadRules::Unreadable));
        Self::new(
            number(width)?,
            number(height)?,
            number(line)?,
            sizes.is_some(),
        )
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (five, pops) = (
            if self.line == 5 { "c5" } else { "" },
            if self.has_pops { "p" } else { "" },
        );
        write!(formatter, "{}x{}{five}{pops}", self.width, self.height)
    }
}

impl From<Rules> for String {
    fn from(rules: Rules) -> Self {
        rules.to_string()
    }
}

impl TryFrom<String> for Rules {
    type Error = BadRules;

    fn try_from(text: String) -> Result<Self, BadRules> {
        text.parse()
    }
}
