#!/usr/bin/env bash
# Every formatter check, linter and type checker. Run it through `make lint`.
set -euo pipefail

cargo fmt --all --check
leptosfmt --check --quiet src
# A closure in a view must go through `tracked`, or it leaks: see src/reactive.rs.
if git grep -nE '(^ *|[>} ] ?)\{(move )?\|\||[a-z]=(move )?\|\|' -- src | grep -vE '<(Title|Meta) '; then
  echo "Wrap these closures in tracked(…)." >&2
  exit 1
fi
if git grep -nE 'classic\(\)\.unwrap_or_default' -- '*.rs'; then
  echo "A game under other rules is not an empty classic board." >&2
  exit 1
fi
npx tsx --test tests/imports.test.ts
npx tsx scripts/check-imports.ts
cargo clippy --workspace --all-targets -- -D warnings
cargo clippy --target wasm32-unknown-unknown --all-targets -p quatre-en-ligne -p quatre-workers -p quatre-messages -- -D warnings
npx biome ci --error-on-warnings
npx tsc
npx tsc --project site/tsconfig.service-worker.json
actionlint
npx tsx scripts/third-party-notices.ts | diff --brief - THIRD-PARTY-NOTICES.txt
git ls-files -z '*.sh' .ci/run | xargs -0 shellcheck
