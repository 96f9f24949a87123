#!/usr/bin/env bash
# The solver against connect-four-ai, in one binary built for this processor. Takes some minutes.
set -euo pipefail

positions=${POSITIONS:-../shared/positions}
if [ ! -d "$positions" ]; then
  echo "Solver race: skipped, no positions in $positions (set POSITIONS)"
  exit
fi

RUSTFLAGS="-C target-cpu=native" cargo build --quiet --release --target-dir target/native --package quatre-solver-bench
echo "Solver race, mean time per position:"
target/native/release/quatre-solver-bench "$positions"
