//! Alpha-beta with a table. A value is the side to move's, and `ply` counts the game's moves so far.

use super::{
    evaluation::Regions,
    table::{Bound, Entry, Table},
    verdict::{is_decided, win_at},
};
use crate::rules::{AnyGame, AnyPosition, LONGEST_GAME, Move, shape::Bits};

/// A drop and a pop in each of nine columns.
const MOST_MOVES: usize = 18;
const LAST_MIRRORED_PLY: usize = 8;

/// The slice has used up its nodes.
pub struct Interrupted;

/// The values that matter are those strictly between these two.
type Window = (i32, i32);

pub struct Tree {
    regions: Regions,
    /// The columns, from the centre outwards.
    columns: Vec<u8>,
    table: Table,
    /// The positions that the game has had twice, which one more visit would make a draw. A quickest
    /// win never goes round in a circle, so the search's own path needs no such list.
    drawn: Vec<AnyPosition>,
    pub nodes: u64,
    last_node: u64,
}

impl Tree {
    pub fn new(game: &AnyGame, megabytes: usize) -> Self {
        let rules = game.rules();
        let columns = rules.centre_first().into_iter();
        let drawn = game
            .positions()
            .filter(|&one| game.positions().filter(|other| other.is_like(one)).count() > 1)
            .collect();
        Self {
            regions: Regions::of(rules),
            columns: columns.map(|column| column.index() as u8).collect(),
            table: Table::new(megabytes),
            drawn,
            nodes: 0,
            last_node: u64::MAX,
        }
    }

    /// Interrupts the search after so many more `nodes`.
    pub fn allow(&mut self, nodes: u64) {
        self.last_node = self.nodes.saturating_add(nodes);
    }

    /// What `play` is worth to its player, looking `depth` plies ahead with it.
    pub fn value_of(
        &mut self,
        position: AnyPosition,
        ply: usize,
        play: Move,
        depth: usize,
        window: Window,
    ) -> Result<i32, Interrupted> {
        let after = position.after(play);
        if play != Move::Draw && position.rules().has_line(after.waiter()) {
            return Ok(win_at(ply + 1));
        }
        self.value_unless_won(after, ply + 1, play, depth - 1, window)
    }

    /// What `play`, which led to `after` and made no line for its player, is worth to that player.
    #[inline]
    fn value_unless_won(
        &mut self,
        after: AnyPosition,
        ply: usize,
        play: Move,
        depth: usize,
        (alpha, beta): Window,
    ) -> Result<i32, Interrupted> {
        let rules = after.rules();
        match play {
            Move::Pop(_) if rules.has_line(after.mover) => Ok(-win_at(ply)),
            Move::Draw => Ok(0),
            _ if rules.has_pops()
                && (ply >= LONGEST_GAME || self.drawn.iter().any(|one| one.is_like(after))) =>
            {
                Ok(0)
            }
            _ if !rules.has_pops() && ply == rules.cells() => Ok(0),
            _ => Ok(-self.value(after, ply, depth, (-beta, -alpha))?),
        }
    }

    /// What the unfinished `position` is worth, looking `depth` plies ahead.
    pub fn value(
        &mut self,
        position: AnyPosition,
        ply: usize,
        depth: usize,
        window: Window,
    ) -> Result<i32, Interrupted> {
        self.nodes += 1;
        if depth == 0 {
            return Ok(self.regions.evaluate(position));
        } else if self.nodes > self.last_node {
            return Err(Interrupted);
        }
        let (rules, mut drops) = (position.rules(), self.regions.playable(position));
        let pops = position.pops().0;
        if !position.wins().is_empty() {
            return Ok(win_at(ply + 1));
        }
        // A pop can undo a threat, so only without pops is a block forced.
        if depth > 1 && !rules.has_pops() {
            drops = self.safe_drops(position, drops);
            if drops == 0 {
                return Ok(-win_at(ply + 2));
            }
        }
        let ceiling = win_at(ply + if rules.has_pops() { 2 } else { 3 });
        let (mut alpha, beta) = (window.0, window.1.min(ceiling));
        if alpha >= beta {
            return Ok(ceiling);
        }
        let key = self.key(position, ply);
        // Near the limit on a game's length, a value depends on more than the position.
        let known = self.table.get(key).filter(|_| ply + depth < LONGEST_GAME);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            match (entry.bound, shifted(entry.value, -(ply as i32))) {
                (Bound::Exact, value) => return Ok(value),
                (Bound::AtLeast, value) if value >= beta => return Ok(value),
                (Bound::AtMost, value) if value <= alpha => return Ok(value),
                _ => {}
            }
        }
        // On a full board, the mover can call a draw.
        let mut best = (if position.is_full() { 0 } else { i32::MIN }, Move::Draw);
        let (moves, count) = self.ordered(
            position,
            [drops, pops],
            known.map(|entry| entry.best),
            depth,
        );
        for &(_, play) in &moves[..count] {
            alpha = alpha.max(best.0);
            if alpha >= beta {
                break;
            }
            let value = self.value_unless_won(
                position.after(play),
                ply + 1,
                play,
                depth - 1,
                (alpha, beta),
            )?;
            if value > best.0 {
                best = (value, play);
            }
        }
        let bound = match best.0 {
            value if value >= beta => Bound::AtLeast,
            value if value <= window.0 => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.put(
            key,
            Entry {
                value: shifted(best.0, ply as i32),
                bound,
                depth,
                best: best.1,
            },
        );
        Ok(best.0)
    }

    /// Early positions share a key with their mirror image, which later ones seldom meet. PopOut's
    /// never do, since a repetition can make one of the two a draw.
    fn key(&self, position: AnyPosition, ply: usize) -> Bits {
        let key = |position: AnyPosition| position.mover + position.occupied + self.regions.bottom;
        if ply <= LAST_MIRRORED_PLY && !position.rules().has_pops() {
            key(position).min(key(position.mirrored()))
        } else {
            key(position)
        }
    }

    /// Those of `drops` after which the opponent cannot win at once.
    fn safe_drops(&self, position: AnyPosition, drops: Bits) -> Bits {
        let threats = position.rules().completions(position.waiter())
            & self.regions.board
            & !position.occupied;
        let blocks = match drops & threats {
            0 => drops,
            block if block.is_power_of_two() => block,
            _ => 0,
        };
        blocks & !(threats >> 1)
    }

    /// The moves to try, and their number: `first`, then those that leave the most threats, from the centre.
    fn ordered(
        &self,
        position: AnyPosition,
        [drops, pops]: [Bits; 2],
        first: Option<Move>,
        depth: usize,
    ) -> ([(u32, Move); MOST_MOVES], usize) {
        let (rules, free) = (position.rules(), self.regions.board & !position.occupied);
        let (mut moves, mut count) = ([(0, Move::Draw); MOST_MOVES], 0);
        let mut add = |rank, play| {
            let rank = if Some(play) == first { u32::MAX } else { rank };
            let place = moves[..count].partition_point(|&(other, _)| other >= rank);
            moves.copy_within(place..count, place + 1);
            (moves[place], count) = ((rank, play), count + 1);
        };
        for &column in &self.columns {
            let cells = rules.column(column.into());
            if drops & cells != 0 {
                // Just above the horizon, sorting costs as much as searching.
                let threats = if depth > 1 {
                    rules.completions(position.mover | (drops & cells)) & free
                } else {
                    0
                };
                add(1 + threats.count_ones(), Move::Drop(column));
            }
            if pops & cells != 0 {
                add(0, Move::Pop(column));
            }
        }
        (moves, count)
    }
}

/// `value` with any win brought so many `plies` closer. The table counts from each position, since
/// in PopOut one position can come at different moves.
fn shifted(value: i32, plies: i32) -> i32 {
    if is_decided(value) {
        value + plies * value.signum()
    } else {
        value
    }
}
