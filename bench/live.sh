#!/usr/bin/env bash
# The time for a move to show on the friend's screen.
set -euo pipefail

npx tsx bench/live.ts
