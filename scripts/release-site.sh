#!/usr/bin/env bash
# Prints the folder that holds an earlier release's built site, for the benchmarks to compare with.
#
#   scripts/release-site.sh 46d79fa
#
# The site is built from the repository's history the first time, and then kept beside the tools.
set -euo pipefail

commit=${1:?name the commit of a release}
root=$(cd "$(dirname "$0")/.." && pwd)
releases=${QUATRE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/quatre-en-ligne}/releases

if [ ! -d "$releases/$commit" ]; then
  git -C "$root" cat-file -e "$commit^{commit}" 2>/dev/null ||
    { echo "Commit $commit is not in this clone's history. If the clone is shallow, run: git fetch --unshallow" >&2; exit 1; }
  echo "Set-up: building the site of release $commit, once" >&2
  mkdir -p "$releases"
  # The draft is on the cache's file system, so that the site arrives whole or not at all.
  draft=$(mktemp -d "$releases/draft.XXXXXX")
  trap 'rm -rf "$draft"' EXIT
  git -C "$root" archive "$commit" | tar -xf - -C "$draft"
  env -u CARGO_TARGET_DIR make -C "$draft" dist >&2
  mv "$draft/dist" "$releases/$commit"
fi
echo "$releases/$commit"
