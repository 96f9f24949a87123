#!/usr/bin/env bash
# Fuzzes each parser, or FUZZ_TARGET alone, for FUZZ_SECONDS. Run it through `make fuzz`.
# A finding is left in target/fuzz.
set -euo pipefail

# fuzz TARGET LONGEST_INPUT [SAMPLE_FILE...]
fuzz() {
  local corpus=target/fuzz/$1
  [ "${FUZZ_TARGET:-$1}" = "$1" ] || return 0
  mkdir -p "$corpus"
  if [ $# -gt 2 ]; then cp "${@:3}" "$corpus"; fi
  echo "== $1"
  # The parsers hold no unsafe code, so no sanitiser is needed, and stable Rust will do.
  cargo fuzz run --fuzz-dir crates/fuzz --sanitizer none --dev "$1" "$corpus" -- \
    -max_total_time="${FUZZ_SECONDS:-120}" -max_len="$2" -artifact_prefix="target/fuzz/$1-" -verbosity=0 -print_final_stats=1
}

fuzz moves 1100
fuzz reader 1100 crates/engine/tests/fixtures/notations.txt
fuzz backup 4000 tests/fixtures/backup-v*.json
fuzz room 4200 crates/room/tests/fixtures/*
fuzz book 1000
fuzz memory 20000 crates/engine/tests/fixtures/memory-v1.bin
