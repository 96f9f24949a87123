#!/usr/bin/env bash
# Trunk's post-build hook. It moves every asset into one folder named after their common hash, so
# that a page can only ever load the scripts, workers and data of its own release.
set -euo pipefail

stage=${TRUNK_STAGING_DIR:?run by Trunk}
assets=$stage/assets
mkdir "$assets"

find "$stage" -mindepth 1 -maxdepth 1 ! -name index.html ! -name assets -exec mv {} "$assets" \;
cp site/{icon.svg,faces.svg,animals.svg,fredoka.woff2} "$assets"
esbuild "$assets"/*.js --outdir="$assets" --allow-overwrite --minify --target=es2020 --log-level=error
bundle() { esbuild --bundle --minify --log-level=warning "$@"; }
# Even a browser that is too old for the game must be able to run the script that says so.
bundle site/boot.js --target=es2017 --supported:dynamic-import=true --outdir="$assets"
bundle site/worker.js --format=esm --outdir="$assets"
bundle style/{app,later}.css '--external:*.svg' '--external:*.woff2' --outdir="$assets"

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi; }
cp site/root/* THIRD-PARTY-NOTICES.txt "$stage"
release=$(find "$stage" -type f | LC_ALL=C sort | while read -r file; do cat "$file"; done | cat - site/{service-worker,download}.js | digest | cut -c1-12)
mv "$assets" "$stage/app-$release"
# Most messengers want the whole address of the preview picture, which only the publisher knows.
site=${SITE_URL:+${SITE_URL%/}/}
sed -e "s|@ASSETS@|app-$release|g" -e "s|@SITE@|$site|" -e '/data-trunk/d' -e '/^ *$/d' "$stage/index.html" >"$stage/index.tmp"
mv "$stage/index.tmp" "$stage/index.html"

# The service worker carries the list of its release's files, with their hashes.
files=$(cd "$stage" && find . -type f | LC_ALL=C sort | while read -r file; do
  printf '"%s": "%s", ' "${file#./}" "$(digest <"$file" | cut -d' ' -f1)"
done)
esbuild site/service-worker.js --bundle --log-level=warning |
  sed -e "s|@RELEASE@|$release|" -e "s|JSON.parse(\"@FILES@\")|{ $files}|" >"$stage/sw.js"
# Only messengers fetch this, so it is not kept for offline play.
cp site/preview.png "$stage"
