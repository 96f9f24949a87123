#!/usr/bin/env bash
# The levels against each other, then the ladder: lists of columns played again, the steps, a child, help for one player
# and the ratings.
set -euo pipefail

share() {
  target/release/quatre match "$1" "$2" --games 400 --seed 1 |
    awk -v label="$1 against $2" \
      '{ printf "%s: %.1f%% of the points (%d-%d-%d)\n", label, ($1 + $2 / 2) / 4, $1, $2, $3 }'
}

echo "== Search levels, 400 games from two random moves"
share medium easy
share hard medium

cargo run --quiet --release --package quatre-engine --example ladder
