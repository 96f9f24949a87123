//! What a board is told. Columns are counted from 0 on the left, and rows from 0 at the bottom.

use std::cmp::Ordering;

use quatre_engine::Player;

use super::marker::Marker;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contents {
    pub columns: Vec<ColumnLook>,
    /// The lines that have won.
    pub lines: Vec<Line>,
    /// The lines that are being talked about.
    pub outlined: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnLook {
    /// Whether a disc can be dropped in it.
    pub is_open: bool,
    /// Whether its discs have just come down by one row.
    pub has_fallen: bool,
    pub cells: Vec<CellLook>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellLook {
    pub disc: Option<Player>,
    /// Whether its disc was the last to be played.
    pub is_last: bool,
    pub is_winning: bool,
    pub markers: Vec<Marker>,
}

impl CellLook {
    /// The names of all that `style/ui/marks.css` draws on it.
    pub(super) fn marks(&self) -> Option<String> {
        let mut names: Vec<_> = self.markers.iter().copied().map(Marker::name).collect();
        names.extend(self.is_last.then_some("last"));
        names.extend(self.is_winning.then_some("winning"));
        (!names.is_empty()).then(|| names.join(" "))
    }
}

/// A straight run of cells. Each end is a column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its left end, or the bottom of an upright line.
    pub from: (usize, usize),
    pub to: (usize, usize),
}

impl Line {
    pub fn discs(self) -> usize {
        1 + (self.to.0 - self.from.0).max(self.to.1.abs_diff(self.from.1))
    }

    /// The way that it runs, as `style/ui/marks.css` names it.
    pub(super) fn direction(self) -> &'static str {
        match self.to.1.cmp(&self.from.1) {
            _ if self.to.0 == self.from.0 => "up",
            Ordering::Equal => "across",
            Ordering::Greater => "rising",
            Ordering::Less => "falling",
        }
    }
}
