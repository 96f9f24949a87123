#!/usr/bin/env bash
# Fails if the engine's public API has lost or changed anything that a release offered. `make lint` runs it.
#
#   scripts/with-tools.sh rust,node scripts/check-engine-api.sh
set -euo pipefail
cd "$(dirname "$0")/.."

releases=(3819354 46d79fa)
exceptions=crates/engine/api-exceptions.txt
# The JSON of one rustdoc cannot be compared with another's, so each toolchain has its own folder.
work=$PWD/target/engine-api/$(rustdoc --version | cksum | cut -d ' ' -f 1)

# describe SOURCES FILE: writes rustdoc's JSON for the engine in a copy of the repository.
describe() {
  local json=$work/build/doc/quatre_engine.json
  # All copies write to this one file, so Cargo must not take it to be up to date.
  rm -f "$json"
  # JSON output is unstable. RUSTC_BOOTSTRAP unlocks it on a stable toolchain, for this crate alone.
  RUSTC_BOOTSTRAP=quatre_engine RUSTDOCFLAGS='-Z unstable-options --output-format json --cap-lints allow' \
    cargo doc --quiet --locked --no-deps --lib --package quatre-engine \
    --manifest-path "$1/Cargo.toml" --target-dir "$work/build"
  mv "$json" "$2"
}

for release in "${releases[@]}"; do
  git cat-file -e "$release^{commit}" 2>/dev/null || {
    echo "The engine's API is compared with release $release, which this clone lacks." >&2
    echo "If the clone is shallow, run: git fetch --unshallow" >&2
    exit 1
  }
done

mkdir -p "$work"
describe . "$work/current.json"
status=0
for release in "${releases[@]}"; do
  if [ ! -f "$work/$release.json" ]; then
    mkdir -p "$work/$release"
    git archive "$release" | tar -xf - -C "$work/$release"
    describe "$work/$release" "$work/$release.json"
    rm -rf "${work:?}/$release"
  fi
  npx tsx scripts/compare-engine-api.ts "$release" "$work/$release.json" "$work/current.json" $exceptions || status=1
done
[ $status = 0 ] || echo "The engine must keep what its releases offered: see \"The engine's API\" in docs/development.md." >&2
exit $status
