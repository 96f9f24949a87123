#!/usr/bin/env bash
# Other boards and PopOut: reference positions, the time to solve a board, the levels, and Hard's time in Chromium.
set -euo pipefail

quatre=${QUATRE:-target/release/quatre}

# agree COMMAND FILE: counts the lines of FILE whose second word is COMMAND's answer.
agree() {
  cut -d ' ' -f 1 "$2" | "$quatre" "$1" | cut -d ' ' -f 2 | paste -d ' ' - "$2" |
    awk -v name="${2##*/}" '{ right += $1 == $3 } END { print name ": " right " of " NR " agree"; exit right != NR }'
}

if [ -n "${POSITIONS:-}" ]; then
  agree status "$POSITIONS/other-endings.txt"
  agree solve "$POSITIONS/other-boards.txt"
fi

printf '6x5:\n\n' | "$quatre" solve --no-book | awk '
  { seconds[NR] = $4 / 1e6 }
  END { printf "The empty 6x5 board in %.2f s, the classic one with no book in %.2f s: %.3f times (target 0.25)\n", seconds[1], seconds[2], seconds[1] / seconds[2] }'

for rules in 8x7 7x6p; do
  for pair in "medium easy 80" "hard medium 65"; do
    read -r stronger weaker target <<<"$pair"
    "$quatre" match "$stronger" "$weaker" --rules $rules --games 400 --seed 1 |
      awk -v label="$stronger against $weaker on $rules" -v target="$target" '{ printf "%s: %.1f%% of the points (target %d%%)\n", label, ($1 + $2 / 2) / 4, target }'
  done
done

"$quatre" match hard hard --rules 9x7 --games 10 --seed 1 --list | sed '$d' | npx tsx bench/other-rules.ts
