use quatre_engine::{Cell, Cells, Column, Position};

use crate::ui::board::Line;

/// One step along a line: to the right, and up.
const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The lines that have won in `position`. One disc can complete several.
pub fn winning_lines(position: Position) -> Vec<Line> {
    lines_in(position.winning_cells())
}

/// Each run of four or more among `cells`.
pub(super) fn lines_in(cells: Cells) -> Vec<Line> {
    let mut lines = Vec::new();
    let place = |cell: Cell| (cell.column().index(), cell.row());
    for (right, up) in DIRECTIONS {
        let step = |cell: &Cell, sign: isize| {
            let column =
                Column::from_index(cell.column().index().checked_add_signed(sign * right)?)?;
            Cell::new(column, cell.row().checked_add_signed(sign * up)?)
                .filter(|&next| cells.contains(next))
        };
        for first in cells.iter().filter(|cell| step(cell, -1).is_none()) {
            let last = std::iter::successors(Some(first), |cell| step(cell, 1)).last();
            let line = last.map(|last| Line {
                from: place(first),
                to: place(last),
            });
            lines.extend(line.filter(|line| line.discs() >= 4));
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use quatre_engine::Game;

    use super::*;

    #[test]
    fn each_line_runs_from_end_to_end() {
        let ends = |moves: &str| -> Vec<_> {
            let place = |(column, row)| (column + 1, row + 1);
            let lines = winning_lines(moves.parse::<Game>().unwrap().position());
            lines
                .iter()
                .map(|line| (place(line.from), place(line.to)))
                .collect()
        };
        assert_eq!(ends("121212"), []);
        assert_eq!(ends("1212121"), [((1, 1), (1, 4))]);
        assert_eq!(ends("112244553"), [((1, 1), (5, 1))]);
        assert_eq!(ends("76654554414"), [((4, 4), (7, 1))]);
        assert_eq!(ends("3671243265566253354").len(), 2);
    }
}
