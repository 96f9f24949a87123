#!/usr/bin/env bash
# Part of Trunk's post-build hook. It cuts the program where src/chunks.rs says, and puts the chunks
# in place of the whole one, which Trunk cannot split.
set -euo pipefail

stage=${TRUNK_STAGING_DIR:?run by Trunk}
if [ "$TRUNK_PROFILE" = release ]; then profile=page; else profile=debug; fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

wasm-split-cli "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/$profile/app.wasm" "$work" --out-name app
wasm-bindgen "$work/app.wasm" --out-dir "$work" --target web --no-typescript --keep-lld-exports --no-demangle
rm "$work/app.wasm"
# The chunks' loader must give up on a stall, like any other download.
esbuild "$work/__wasm_split.js" --outdir="$work" --allow-overwrite --log-level=warning \
  --define:fetch=fetchChunk --banner:js='import { fetchChunk } from "./site/assets.js";'
# One script holds the bindings, that loader and the modules of site/ that the program calls.
cp -R site "$work"
esbuild "$work/app.js" --bundle --format=esm --log-level=error --outfile="$stage/app.js"

# Like functions side by side compress better. The oldest Binaryen that will do lacks this pass.
ordering=$(wasm-opt --help 2>/dev/null | grep -oe --reorder-functions-by-name || true)
for chunk in "$work"/*.wasm; do
  if [ "$profile" = page ] && command -v wasm-opt >/dev/null; then
    wasm-opt "$chunk" -o "$stage/${chunk##*/}" --quiet -Oz --one-caller-inline-max-function-size=20 ${ordering:+"$ordering"} \
      --enable-bulk-memory --enable-nontrapping-float-to-int --strip-producers --strip-target-features
  else
    cp "$chunk" "$stage"
  fi
done
