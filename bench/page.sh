#!/usr/bin/env bash
# The first load, the first opening of a view, the page's thread during a game, a long history, a large
# import, and the page's memory.
set -euo pipefail

npx tsx bench/page/first-load.ts
npx tsx bench/page/first-view.ts
npx tsx bench/page/responsiveness.ts
npx tsx bench/page/long-history.ts
npx tsx bench/page/large-import.ts
npx tsx bench/page/memory.ts
