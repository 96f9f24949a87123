#!/usr/bin/env bash
# The levels against each other, then the ladder: Medium and Hard against the first release, lists of
# columns played again, the steps, a child and the ratings.
set -euo pipefail

share() {
  target/release/quatre match "$1" "$2" --games 400 --seed 1 |
    awk -v label="$1 against $2" -v target="$3" \
      '{ printf "%s: %.1f%% of the points (%d-%d-%d); target %d%%\n", label, ($1 + $2 / 2) / 4, $1, $2, $3, target }'
}

echo "== Search levels, 400 games from two random moves"
share medium easy 90
share hard medium 75

release=target/first-release
if [ ! -x $release/target/release/quatre ]; then
  mkdir -p $release
  git archive 3819354 | tar -xf - -C $release
  cargo build --quiet --release --locked --package quatre --manifest-path $release/Cargo.toml --target-dir $release/target
fi

FIRST_RELEASE=$release/target/release/quatre cargo run --quiet --release --package quatre-engine --example ladder
