#!/usr/bin/env bash
# How many mistakes get a specific reason, and how long a review takes in Chromium.
set -euo pipefail

quatre=${QUATRE:-target/release/quatre}
games=$("$quatre" match medium hard --games 200 --seed 1 --list | sed '$d')

echo "Mistakes and blunders in 200 games of Medium against Hard, by reason:"
"$quatre" review <<<"$games" | awk '
  {
    # The first field is the game, and the next two are its random opening moves.
    for (field = 2; field <= NF; field++) {
      split($field, part, ":")
      if (part[1] != "mistake" && part[1] != "blunder") continue
      count[part[2] == "" ? "(none)" : part[2]]++
      all++; explained += part[2] != ""
      if (field > 3) { chosen++; chosen_explained += part[2] != "" }
    }
  }
  END {
    for (reason in count) printf "  %4d %s\n", count[reason], reason | "sort -rn"
    close("sort -rn")
    printf "With a specific reason: %d of %d, %.1f%% (target 80%%)\n", explained, all, 100 * explained / all
    printf "Leaving out the two random opening moves: %d of %d, %.1f%%\n", chosen_explained, chosen, 100 * chosen_explained / chosen
  }'

head -n 50 <<<"$games" | npx tsx bench/review.ts
