//! An n-tuple network that values the position a move leads to, trained by temporal differences.
//!
//! Weights are integers, and the arithmetic in between is the kind that IEEE 754 defines to the last
//! bit. So the same games give the same weights natively and in the browser.

mod threats;
mod tuples;

use std::{array, sync::LazyLock};

use self::tuples::LAYOUT;
use bytes::Buf;

use super::{encoding::Malformed, rules::Columns};
use crate::{Column, Position, WIDTH};

/// The weight that stands for 1.
const WEIGHT_UNIT: f32 = 8192.0;
/// The wear that stands for a squared error of 1.
const WEAR_UNIT: f32 = 256.0;
/// A new weight's step. It shrinks with wear, down to a share that lets learning go on for ever.
const STEP: f32 = 0.015;
const WEAR_RATE: f32 = 10.0;
const LASTING_SHARE: f32 = 0.04;
/// A few weights among many would otherwise learn too slowly.
const THREAT_STEP_FACTOR: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Weight {
    value: i16,
    /// The squared errors that it has met, which set its own step size (AdaGrad). It lies beside
    /// the value, so that learning finds it in the cache line that playing has just loaded.
    wear: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Network {
    weights: Vec<Weight>,
}

impl Network {
    pub fn new() -> Self {
        Self {
            weights: vec![Weight::default(); LAYOUT.weight_count()],
        }
    }

    /// The sum of weights for each of `columns`, and 0 for the others.
    pub fn sums(&self, position: Position, columns: Columns) -> [i32; WIDTH] {
        let reading = LAYOUT.read(position);
        let before = self.sum(&reading.before);
        let mut sums = [0; WIDTH];
        for column in columns.iter() {
            let swaps = reading.swaps(column);
            let gain: i32 = swaps
                .map(|(old, new)| self.weight(new) - self.weight(old))
                .sum();
            sums[column.index()] = before + gain + self.sum(&reading.threats_after(column));
        }
        sums
    }

    fn weight(&self, index: u32) -> i32 {
        self.weights[index as usize].value.into()
    }

    fn sum(&self, indices: &[u32]) -> i32 {
        indices.iter().map(|&index| self.weight(index)).sum()
    }

    /// Takes the worth of playing `column` in `position` towards `target`.
    pub fn adjust(&mut self, position: Position, column: Column, target: f32) {
        let reading = LAYOUT.read(position);
        let (tuples, threats) = (reading.after(column), reading.threats_after(column));
        let error = surprise(worth(self.sum(&tuples) + self.sum(&threats)), target);
        let wear = (error * error * WEAR_UNIT + 0.5) as u16;
        // A worn weight's change is often under one unit. Rounding to the nearest would drop them
        // all, and learning would stall; rounding by a scrambled offset keeps them on average.
        let dither = (error.to_bits().wrapping_mul(0x9e37_79b9) >> 14) as i32;
        let (weights, shares) = (&mut self.weights[..], &*STEP_SHARES);
        for (indices, factor) in [(&tuples[..], 1.0), (&threats[..], THREAT_STEP_FACTOR)] {
            // In 256ths of a unit. With shares in 1024ths, a change has 18 bits to round off.
            let full_step = (factor * STEP * WEIGHT_UNIT * error * 256.0) as i32;
            for &index in indices {
                let weight = &mut weights[index as usize];
                let wear = weight.wear.saturating_add(wear);
                let share = i32::from(shares[usize::from(wear >> 4)]);
                let change = (full_step * share + dither) >> 18;
                let value = weight.value.saturating_add(change as i16);
                *weight = Weight { value, wear };
            }
        }
    }

    /// Runs of weights that have learned something, each after the length of the gap before it.
    pub fn encode(&self) -> Vec<u8> {
        let used = |index: usize| self.weights[index] != Weight::default();
        let end = (0..self.weights.len()).rfind(|&index| used(index));
        let end = end.map_or(0, |last| last + 1);
        let run = |start: usize, kind: bool| {
            let alike = (start..end).take_while(|&index| used(index) == kind);
            alike.take(u16::MAX.into()).count()
        };
        let (mut bytes, mut next) = (Vec::new(), 0);
        while next < end {
            let gap = run(next, false);
            let length = run(next + gap, true);
            bytes.extend((gap as u16).to_le_bytes());
            bytes.extend((length as u16).to_le_bytes());
            for index in (next + gap..).take(length) {
                bytes.extend(self.weights[index].value.to_le_bytes());
                bytes.extend(self.weights[index].wear.to_le_bytes());
            }
            next += gap + length;
        }
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Malformed> {
        let (mut network, mut reader, mut next) = (Self::new(), bytes, 0);
        while !reader.is_empty() {
            let start = next + usize::from(reader.try_get_u16_le()?);
            next = start + usize::from(reader.try_get_u16_le()?);
            if next > network.weights.len() {
                return Err(Malformed);
            }
            for index in start..next {
                network.weights[index].value = reader.try_get_i16_le()?;
                network.weights[index].wear = reader.try_get_u16_le()?;
            }
        }
        Ok(network)
    }
}

/// The share of [`STEP`], in 1024ths, for each 16 units of wear.
static STEP_SHARES: LazyLock<[u16; 4096]> = LazyLock::new(|| {
    array::from_fn(|level| {
        let errors = (level * 16) as f32 / WEAR_UNIT;
        (1024.0 * (LASTING_SHARE + 1.0 / (1.0 + WEAR_RATE * errors).sqrt())) as u16
    })
});

/// How far, and which way, the sum behind `guess` should move for a result of `target`.
pub(super) fn surprise(guess: f32, target: f32) -> f32 {
    // The floor lets a saturated, wrong opinion be corrected.
    (target - guess) * (1.0 - guess * guess).max(0.05)
}

/// A sum of weights as an expected result, from -1 to 1. It is a rational stand-in for tanh, whose
/// last bits differ from one platform to the next.
pub(super) fn worth(sum: i32) -> f32 {
    let x = (sum as f32 / WEIGHT_UNIT).clamp(-3.0, 3.0);
    x * (27.0 + x * x) / (27.0 + 9.0 * x * x)
}
