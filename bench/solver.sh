#!/usr/bin/env bash
# Whether the solver, the book and Perfect are right, and how quickly they answer in Chromium.
set -euo pipefail

quatre=${QUATRE:-target/release/quatre}
positions=${POSITIONS:-}

# check_scores OPTION SET...: compares `quatre solve OPTION` with the sets' scores.
check_scores() {
  local option=$1 expected
  shift
  expected=$(cd "$positions" && cat "${@/%/.txt}")
  "$quatre" solve "$option" <<<"$expected" | paste -d ' ' - <(echo "$expected") |
    awk '{ right += $2 == $6 } END { print right " of " NR " scores match"; exit right != NR }'
}

# play_as_red LEVEL GAMES: plays from the empty board, and prints each game and its result.
play_as_red() {
  local levels=(perfect "$1") ply=0 games
  games=$(seq "$2" | sed 's/.*/-/')
  while [ -n "$games" ]; do
    games=$("$quatre" move --level "${levels[ply % 2]}" --seed "$ply" <<<"$games" | tr -d ' -' | "$quatre" status)
    sed '/ongoing/d' <<<"$games"
    games=$(sed -n 's/ ongoing//p' <<<"$games")
    ply=$((ply + 1))
  done
}

if [ -n "$positions" ]; then
  sets=(end-easy middle-easy middle-medium begin-easy begin-medium)
  echo -n "Reference positions: "
  check_scores --table-mb=64 "${sets[@]}" begin-hard
  echo -n "  without the book, all but begin-hard: "
  check_scores --no-book "${sets[@]}"
else
  echo "Reference positions: none without POSITIONS; the race checks generated ones against another solver"
fi

echo "Empty board: $(echo | "$quatre" analyze | cut -d ' ' -f 2-)"
echo "Opening book: $(wc -c <crates/engine/book/opening-book.bin) bytes"
echo -n "  a sample solved without it: "
"$quatre" book check --positions 2000 --seed 1

for level in easy medium hard apprentice perfect; do play_as_red "$level" 40; done | awk '
  { won += $2 == "red"; distinct += !seen[$1]++ }
  END { print "Perfect as Red against the five levels: won " won " of " NR ", " distinct " distinct games"; exit won != NR }'

for pair in "hard hard" "medium hard" "perfect hard" "perfect perfect"; do
  "$quatre" match "${pair% *}" "${pair#* }" --games 120 --seed 1 --list | sed '$d'
done | npx tsx bench/solver.ts
