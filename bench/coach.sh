#!/usr/bin/env bash
# What the stories of lost games tell, how long they take in Chromium, and how long a move order takes.
set -euo pipefail

quatre=${QUATRE:-target/release/quatre}
games=$(cargo run --quiet --release -p quatre-engine --example losses -- 200 "${SEED:-11}")

echo "Stories of 200 games lost to Hard by a player who looks 2 to 5 plies ahead:"
"$quatre" review --story <<<"$games" | awk '
  {
    for (field = 2; field <= NF; field++) {
      split($field, part, ":")
      kinds[part[1]]++
      reasons[part[1] ":" part[3]]++
    }
  }
  END {
    for (reason in reasons) printf "  %4d %s\n", reasons[reason], reason | "sort -k2"
    close("sort -k2")
    printf "With a moment: %d, %.1f%% (target 75%%)\n", kinds["moment"], 100 * kinds["moment"] / NR
    printf "With how it was won: %d, %.1f%% (target 100%%)\n", kinds["won"], 100 * kinds["won"] / NR
  }'

cargo run --quiet --release -p quatre-engine --example move_orders
head -n 50 <<<"$games" | npx tsx bench/review.ts
