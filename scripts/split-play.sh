#!/usr/bin/env bash
# Part of Trunk's post-build hook. It cuts the play bundle in two where src/components/second_half.rs
# says, and puts the halves in place of the whole one, which Trunk cannot split.
set -euo pipefail

stage=${TRUNK_STAGING_DIR:?run by Trunk}
if [ "$TRUNK_PROFILE" = release ]; then profile=page; else profile=debug; fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

wasm-split-cli "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$profile/play.wasm" "$work" --out-name play
wasm-bindgen "$work/play.wasm" --out-dir "$work" --target web --no-typescript --keep-lld-exports --no-demangle
# The second half's loader joins play.js, to save a round trip, and gives up on a stall like any download.
esbuild "$work/play.js" --bundle --format=esm --define:fetch=quatre.downloadSecondHalf --log-level=warning --outfile="$stage/play.js"

# Like functions side by side compress better. The oldest Binaryen that will do lacks this pass.
ordering=$(wasm-opt --help 2>/dev/null | grep -oe --reorder-functions-by-name || true)
for half in play_bg.wasm split_second_half.wasm; do
  if [ "$profile" = page ] && command -v wasm-opt >/dev/null; then
    wasm-opt "$work/$half" -o "$stage/$half" -Oz --one-caller-inline-max-function-size=20 ${ordering:+"$ordering"} \
      --enable-bulk-memory --enable-nontrapping-float-to-int --strip-producers --strip-target-features
  else
    cp "$work/$half" "$stage/$half"
  fi
done
