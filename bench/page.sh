#!/usr/bin/env bash
# The first load, the page's thread during a game, and its memory.
set -euo pipefail

npx tsx bench/page/first-load.ts
npx tsx bench/page/responsiveness.ts
npx tsx bench/page/memory.ts
