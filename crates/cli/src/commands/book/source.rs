//! Markus Thill's table of exact values at ply 12.
//!
//! A record is a big-endian 32-bit code and a signed byte. The code lists each column from the
//! bottom, `10` for Red and `11` for Yellow, and ends it with `0`. The byte is 0 for a draw, else
//! 100 minus the plies left, negative when Red loses. Of two mirror images only one is listed.

use std::{collections::HashMap, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use quatre_engine::{
    Column, Player, Position,
    solver::{Score, Solver},
};

const PLY: usize = 12;
const RECORD_BYTES: usize = 5;
const FILE_BYTES: usize = 4_200_899 * RECORD_BYTES;

pub struct Source {
    values: HashMap<u32, i8>,
    /// Scores before ply 12, each found once.
    derived: HashMap<u64, Score>,
    /// For the positions that the table leaves out as obvious.
    solver: Solver,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)?;
        ensure!(
            bytes.len() == FILE_BYTES,
            "not book_12ply_distances.dat, which has {FILE_BYTES} bytes"
        );
        let (records, _) = bytes.as_chunks::<RECORD_BYTES>();
        Ok(Self {
            values: records
                .iter()
                .map(|&[code @ .., value]| (u32::from_be_bytes(code), value as i8))
                .collect(),
            derived: HashMap::new(),
            solver: Solver::new(1)?,
        })
    }

    /// The score of a position of at most 12 discs, by negamax down to the table.
    pub fn score(&mut self, position: Position) -> Result<Score> {
        if position.outcome().is_some() || can_win_at_once(position) {
            return Ok(self.solver.solve(position));
        }
        if position.ply() == PLY {
            return self.listed_score(position);
        }
        let key = position.key().min(position.mirrored().key());
        if let Some(&score) = self.derived.get(&key) {
            return Ok(score);
        }
        let mut best = Score::MIN;
        for column in position.legal_columns() {
            best = best.max(-self.score(position.play(column)?)?);
        }
        self.derived.insert(key, best);
        Ok(best)
    }

    fn listed_score(&self, position: Position) -> Result<Score> {
        let value = [position, position.mirrored()]
            .into_iter()
            .find_map(|view| self.values.get(&code(view)))
            .with_context(|| format!("the source lacks position {:#010x}", code(position)))?;
        let last_ply = PLY as i32 + 100 - i32::from(*value).abs();
        let score = i32::from(value.signum()) * (22 - (last_ply + 1) / 2);
        Score::new(score as i8)
            .with_context(|| format!("the source holds the impossible value {value}"))
    }
}

fn can_win_at_once(position: Position) -> bool {
    !(position.threats(position.turn()) & position.playable()).is_empty()
}

fn code(position: Position) -> u32 {
    let (red, yellow) = (position.discs(Player::Red), position.discs(Player::Yellow));
    let columns = Column::ALL.into_iter().fold(0, |code, column| {
        let discs = ((red | yellow) & column.cells()).iter();
        discs.fold(code, |code, cell| {
            code << 2 | 0b10 | u32::from(yellow.contains(cell))
        }) << 1
    });
    columns << 1
}
