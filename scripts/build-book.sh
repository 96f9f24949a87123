#!/usr/bin/env bash
# Rebuilds the committed opening book from the package bitbully-databases. Needs pip.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

echo 'bitbully-databases==0.0.2 --hash=sha256:42d4431d964dc37d58a8e776729b247ac3e2096c575f27b185ac013a45e26d74' \
  >"$work/requirements.txt"
python3 -m pip download --quiet --no-deps --dest "$work" --requirement "$work/requirements.txt"
python3 -m zipfile --extract "$work"/*.whl "$work"

cargo run --release --package quatre -- book build \
  "$work/bitbully_databases/assets/book_12ply_distances.dat" crates/engine/book/opening-book.bin
cargo run --release --package quatre -- book check --positions 2000 --seed 1
