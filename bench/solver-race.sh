#!/usr/bin/env bash
# The solver against connect-four-ai, in one binary built for this processor. Takes some minutes.
set -euo pipefail

RUSTFLAGS="-C target-cpu=native" cargo build --quiet --release --target-dir target/native --package quatre-solver-bench
echo "Solver race on ${POSITIONS:-generated positions}, mean time per position:"
target/native/release/quatre-solver-bench ${POSITIONS:+"$POSITIONS"}
