#!/usr/bin/env bash
# The wall time of building the site from clean, for the working tree and for an earlier release.
set -euo pipefail

release=46d79fa
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# Each of these would let a build reuse what another has compiled.
unset CARGO_TARGET_DIR CARGO_BUILD_TARGET_DIR CARGO_BUILD_BUILD_DIR
export RUSTC_WRAPPER=

# Both are built in copies, which start with no target folder and leave the checkout's own alone.
mkdir "$work/tree" "$work/release"
git archive "$release" | tar -xf - -C "$work/release"
git ls-files -z --cached --others --exclude-standard | while IFS= read -rd '' file; do
  if [ -f "$file" ]; then printf '%s\0' "$file"; fi
done | tar -cf - --null -T - | tar -xf - -C "$work/tree"

# seconds_to_build FOLDER: tools and crates are fetched before the clock starts.
seconds_to_build() {
  local start
  { "$1/scripts/with-tools.sh" rust,site true && start=$SECONDS && make -C "$1" dist; } >"$work/log" 2>&1 ||
    { cat "$work/log" >&2; return 1; }
  echo $((SECONDS - start))
  rm -rf "$1"
}

echo "== Building the site from clean"
before=$(seconds_to_build "$work/release")
now=$(seconds_to_build "$work/tree")
awk -v now="$now" -v before="$before" -v release="$release" \
  'BEGIN { printf "%d s, against %d s for %s: %.2f times; target 1 at most\n", now, before, release, now / before }'
