#!/usr/bin/env bash
# How much faster a batch is with two jobs than with one, and that its answers are the same.
set -euo pipefail

quatre=${QUATRE:-target/release/quatre}
games=$("$quatre" match medium hard --games 300 --seed 1 --list | sed '$d' | cut -d ' ' -f 1)

# compare COMMAND FIELDS LINES: FIELDS are those of an answer that must not vary.
compare() {
  local jobs start answers=() seconds=()
  for jobs in 1 2; do
    start=$(node -p 'Date.now() / 1000')
    answers+=("$("$quatre" "$1" --jobs $jobs <<<"$3" | cut -d ' ' -f "$2")")
    seconds+=("$(node -p "(Date.now() / 1000 - $start).toFixed(2)")")
  done
  [ "${answers[0]}" = "${answers[1]}" ] || { echo "$1: the answers differ" >&2; exit 1; }
  echo "  $1, $(wc -l <<<"$3") lines: ${seconds[0]} s and ${seconds[1]} s," \
    "$(node -p "(${seconds[0]} / ${seconds[1]}).toFixed(2)") times as fast"
}

# opening PLIES: the distinct positions of that many plies.
opening() { sed -nE "s/^(.{$1}).+/\1/p" <<<"$games" | awk '!seen[$0]++'; }

echo "Batches with one job and with two:"
compare solve 1-2 "$(opening 11)"
compare analyze 1- "$(opening 13)"
compare review 1- "$(head -60 <<<"$games")"
