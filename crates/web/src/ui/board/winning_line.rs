use quatre_engine::{Cell, Column, Position};

/// Four or more discs in a row, from one end to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WinningLine {
    /// Its left end, or the bottom of an upright line.
    pub from: Cell,
    /// Its other end.
    pub to: Cell,
    /// How many discs it has.
    pub discs: usize,
    /// Which way it runs: `across`, `up`, `rising` or `falling`.
    pub(super) direction: &'static str,
}

const DIRECTIONS: [(&str, isize, isize); 4] = [
    ("across", 1, 0),
    ("up", 0, 1),
    ("rising", 1, 1),
    ("falling", 1, -1),
];

impl WinningLine {
    /// The lines that have won in `position`. One disc can complete several.
    pub fn all(position: Position) -> Vec<Self> {
        let (winning, mut lines) = (position.winning_cells(), Vec::new());
        for (direction, right, up) in DIRECTIONS {
            let step = |cell: &Cell, sign: isize| {
                let column =
                    Column::from_index(cell.column().index().checked_add_signed(sign * right)?)?;
                Cell::new(column, cell.row().checked_add_signed(sign * up)?)
                    .filter(|&next| winning.contains(next))
            };
            for from in winning.iter().filter(|cell| step(cell, -1).is_none()) {
                let run = std::iter::successors(Some(from), |cell| step(cell, 1));
                let (to, discs) = run.fold((from, 0), |(_, discs), cell| (cell, discs + 1));
                if discs >= 4 {
                    lines.push(Self {
                        from,
                        to,
                        discs,
                        direction,
                    });
                }
            }
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use quatre_engine::Game;

    use super::*;

    #[test]
    fn each_line_runs_from_end_to_end() {
        let ends = |moves: &str| -> Vec<_> {
            let place = |cell: Cell| (cell.column().number(), cell.row() + 1);
            let lines = WinningLine::all(moves.parse::<Game>().unwrap().position());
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
