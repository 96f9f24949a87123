#!/usr/bin/env bash
# The Apprentice's strength and speed, in the CLI and then in Chromium.
set -euo pipefail

quatre=${QUATRE:-target/release/quatre}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# share LEVEL OPTION...: the Apprentice's share of the points in 400 games.
share() {
  "$quatre" match apprentice "$@" --games 400 --seed 1 | awk 'END { printf "%.1f%%", ($1 + $2 / 2) / 4 }'
}

# train FILE GAMES OPTION...: trains a new memory, and prints the speed.
train() {
  rm -f "$work/$1"
  "$quatre" train --memory "$work/$1" --games "$2" "${@:3}" | sed -n '1s/.*(\(.*\))/\1/p'
}

assess() {
  cargo run --quiet --release -p quatre-engine --example assess_apprentice -- "$work/intuition" "$@"
}

echo "Apprentice, untrained: $(share medium) against medium, $(share hard) against hard"
speed=$(train classic 50000 --classic --seed 1)
echo "Apprentice, classic, 50,000 games: $speed, $(share medium --memory "$work/classic" --classic) against medium"

# One seed takes about three minutes. SEEDS="1 2 3" gives the figures of docs/performance.md.
for seed in ${SEEDS:-1}; do
  echo "Apprentice, with intuition, seed $seed"
  speed=$(train intuition 50000 --seed "$seed")
  echo "  50,000 games: $speed, $(share medium --memory "$work/intuition") against medium"
  echo "  $(assess --losses | tail -n 1)"
  train intuition 400000 --seed "$seed" >/dev/null
  echo "  400,000 games: $(assess)"
  train intuition 500000 --seed "$seed" >/dev/null
  echo "  500,000 games: $(share hard --memory "$work/intuition") against hard"
  speed=$(train intuition 1000000 --seed "$seed")
  echo "  1,000,000 games: $speed, $(wc -c <"$work/intuition") bytes"
  echo "  $(assess)"
done

# Long random openings make nearly every position new, which fills the memory quickly.
echo "Apprentice, filling the memory"
"$quatre" train --games 1400000 --classic --random-plies 12 --seed 1 --memory "$work/intuition" | sed -n '1,2s/^/  /p'
npx tsx bench/apprentice.ts "$work/intuition"
