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

# train GAMES: trains both memories further, and prints their speeds.
train() {
  local style options
  for style in intuition classic; do
    options=(--games "$1" --seed 1 --memory "$work/$style")
    [ "$style" = intuition ] || options+=(--classic)
    echo "  $style: $("$quatre" train "${options[@]}" | sed -n 1p)"
  done
}

# compare LEVEL NOTE
compare() {
  echo "  against $1: $(share "$1" --memory "$work/intuition")$2; classic $(share "$1" --memory "$work/classic" --classic)"
}

echo "Apprentice, untrained: $(share medium) against medium, $(share hard) against hard"
echo "Apprentice, 50,000 games (target: 6,200 games a second)"
train 50000
compare medium " (target: 65%)"
compare hard ""
echo "Apprentice, 500,000 games"
train 450000
compare medium ""
compare hard " (target: 70%)"

# Long random openings make nearly every position new, which fills the memory quickly.
echo "Apprentice, filling the memory"
"$quatre" train --games 1000000 --classic --random-plies 12 --seed 1 --memory "$work/intuition" | sed -n '1,2s/^/  /p'
npx tsx bench/apprentice.ts "$work/intuition"
