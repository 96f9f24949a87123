#!/usr/bin/env bash
# Other boards and PopOut: reference positions, the time to solve a board, the levels, and their times in Chromium.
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

# time_boards COMMAND: solves the reference positions of wide boards, and adds up the seconds for each board.
time_boards() {
  "$1" solve --cold <"$POSITIONS/wide-boards.txt" | awk -v name="$1" '
    { split($1, game, ":"); seconds[game[1]] += $4 / 1e6 }
    END { for (board in seconds) printf "%s on %s: %.2f s\n", name, board, seconds[board] }' | sort
}

if [ -n "${POSITIONS:-}" ]; then
  agree solve "$POSITIONS/wide-boards.txt"
  for command in "$quatre" ${BASELINE_QUATRE:-}; do time_boards "$command"; done
fi

printf '%s:\n' 4x4 5x4 6x4 7x4 4x5 5x5 6x5 7x5 4x6 5x6 6x6 | "$quatre" solve --cold |
  awk '{ printf "The empty board %s scores %d, in %.2f s\n", $1, $2, $4 / 1e6 }'

for rules in 8x7 7x6p; do
  for pair in "medium easy" "hard medium"; do
    read -r stronger weaker <<<"$pair"
    "$quatre" match "$stronger" "$weaker" --rules $rules --games 400 --seed 1 |
      awk -v label="$stronger against $weaker on $rules" '{ printf "%s: %.1f%% of the points\n", label, ($1 + $2 / 2) / 4 }'
  done
done

"$quatre" match hard hard --rules 9x7 --games 10 --seed 1 --list | sed '$d' | npx tsx bench/other-rules.ts
