#!/usr/bin/env bash
# Packs a built site into an archive that unpacks to one folder: scripts/package.sh SITE ARCHIVE
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R "$1" "$work/quatre-en-ligne"
tar -czf "$2" -C "$work" quatre-en-ligne
echo "Wrote $2"
