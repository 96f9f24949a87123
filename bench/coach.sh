#!/usr/bin/env bash
# The reviews of lost games and how long they take in Chromium, the reasons of hints, a simulated learner, and how long a move order takes.
set -euo pipefail

quatre=${QUATRE:-target/release/quatre}
example() { cargo run --quiet --release -p quatre-engine --example "$@"; }

# count_reasons LABEL: tallies the last word of each line.
count_reasons() {
  awk -v label="$1" '
    { reasons[$NF]++ }
    END {
      printf "%s: %d of %d, %.1f%%\n", label, NR - reasons["-"], NR, 100 * (NR - reasons["-"]) / NR
      for (reason in reasons) if (reasons[reason]) printf "  %4d %s\n", reasons[reason], reason | "sort -k2"
    }'
}

losses=$(example losses -- 200 "${SEED:-11}")
"$quatre" review --teach <<<"$losses" | count_reasons "Losses to Hard with a rule"
example reviews <<<"$losses"

wins=$(example wins -- 100 "${SEED:-11}")
for ply in 6 10 14 18; do
  awk -v ply=$ply 'length > ply { print substr($0, 1, ply) }' <<<"$wins" | sort -u | "$quatre" hint --teach |
    count_reasons "Won positions at ply $ply whose hint has a reason"
done

cargo run --quiet --release -p quatre-club --example learner -- 10
example move_orders
head -n 50 <<<"$losses" | npx tsx bench/review.ts
