//! From a position back to a game that leads to it.

use std::collections::HashSet;

use crate::{
    Cell, Cells, Column,
    rules::{AnyGame, AnyPosition, LONGEST_GAME, Move, Rules},
};

/// More than the 7⁷ combinations of heights that the classic board has.
const MOST_VISITS: usize = 1_000_000;

/// Why no game leads to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// This disc has a free cell under it.
    #[error("the disc in column {}, row {} from the bottom, is floating", .0.column(), .0.row() + 1)]
    Floating(Cell),
    /// Red has neither as many discs as Yellow, nor one more.
    #[error(
        "the counts are impossible: {red} red discs and {yellow} yellow, though players take turns"
    )]
    Counts {
        /// How many discs Red has.
        red: usize,
        /// How many discs Yellow has.
        yellow: usize,
    },
    /// The discs cannot have been played in turn, or the game would have ended sooner.
    #[error("no order of moves reaches this position")]
    Unreachable,
    /// The search for an order was given up, which happens only on a large board or in PopOut.
    #[error("no order of moves was found for this position; give its moves instead")]
    GivenUp,
}

/// A game that ends with these discs on the board of `rules`.
///
/// # Errors
///
/// If there is no such game.
pub fn order_moves(
    rules: Rules,
    discs @ [red, yellow]: [Cells; 2],
) -> Result<AnyGame, PositionError> {
    let free = Cells(rules.all_cells().0 & !(red | yellow).0);
    if let Some(cell) = (free.above() & (red | yellow)).iter().next() {
        return Err(PositionError::Floating(cell));
    }
    let (red, yellow) = (red.len(), yellow.len());
    let took_turns = (yellow..=yellow + 1).contains(&red);
    let mut cause = PositionError::Counts { red, yellow };
    for may_pop in [
        took_turns.then_some(false),
        rules.has_pops().then_some(true),
    ] {
        let Some(may_pop) = may_pop else { continue };
        let mut search = Search {
            discs,
            may_pop,
            centre_first: rules.centre_first(),
            visited: HashSet::new(),
        };
        let moves = search.moves_from(AnyPosition::new(rules), [None; 2]);
        let play = |moves: Vec<Move>| {
            moves
                .into_iter()
                .rev()
                .try_fold(AnyGame::new(rules), |game, play| game.after(play))
        };
        if let Some(game) = moves.and_then(play) {
            return Ok(game);
        }
        cause = match may_pop || search.visited.len() == MOST_VISITS {
            true => PositionError::GivenUp,
            false => PositionError::Unreachable,
        };
    }
    Err(cause)
}

/// For each side, a disc on the bottom row that it will pop. That is how a side with fewer discs passes its turns.
type Spares = [Option<Cell>; 2];

struct Search {
    discs: [Cells; 2],
    may_pop: bool,
    centre_first: Vec<Column>,
    /// The occupied cells, with the spares' numbers in the bits above the board's.
    visited: HashSet<u128>,
}

impl Search {
    /// The moves from `position` to all the discs, last first.
    fn moves_from(&mut self, position: AnyPosition, spares: Spares) -> Option<Vec<Move>> {
        let (rules, side) = (position.rules(), position.ply() % 2);
        if spares == [None; 2] && position.occupied == (self.discs[0] | self.discs[1]).0 {
            return Some(Vec::new());
        }
        let [red, yellow] =
            spares.map(|spare| spare.map_or(0, |cell| u128::from(u8::from(cell)) + 1));
        let may_go_on = self.visited.len() < MOST_VISITS && position.ply() < LONGEST_GAME;
        let is_new = may_go_on
            && self
                .visited
                .insert(position.occupied | red << 112 | yellow << 120);
        let open = is_new.then(|| position.moves())?;
        let raised =
            (spares.iter().flatten()).fold(0, |cells, spare| cells | rules.column(spare.place().0));
        let own = self.discs[side].0;
        let wanted = Cells((own & !raised) | ((own & raised) << 1)) & position.playable() & open;
        for index in 0..self.centre_first.len() {
            let cell = (wanted & Cells(rules.column(self.centre_first[index].index())))
                .iter()
                .next();
            if let Some(moves) = cell.and_then(|cell| self.moves_after(position, cell, spares)) {
                return Some(moves);
            }
        }
        let free_bottom = self
            .may_pop
            .then(|| Cells(rules.row(0) & !position.occupied))?;
        (spares[side].map_or(free_bottom, Cells::from) & open)
            .iter()
            .find_map(|cell| {
                let mut spares = spares;
                spares[side] = spares[side].xor(Some(cell));
                self.moves_after(position, cell, spares)
            })
    }

    fn moves_after(
        &mut self,
        position: AnyPosition,
        cell: Cell,
        spares: Spares,
    ) -> Option<Vec<Move>> {
        let mut moves = self.moves_from(position.play_at(cell), spares)?;
        moves.push(position.move_at(cell));
        Some(moves)
    }
}
