#!/usr/bin/env bash
# Sets the Nostr relays that a built site uses for live play. With none, live play is off.
#
#   scripts/set-relays.sh dist wss://relay.example.org wss://other.example.org/nostr
#
# The list is the page's security policy itself, so the two cannot disagree. The site becomes a new
# release, so that browsers which keep the old one for offline play are offered the update.
set -euo pipefail
export LC_ALL=C

most_relays=8
usage="usage: scripts/set-relays.sh FOLDER [URL...]"
fail() { echo "set-relays: $*" >&2; exit 1; }
digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1; }

case ${1:-} in
  "") fail "$usage" ;;
  -h | --help) echo "$usage"; exit ;;
esac
site=$1
shift

policy="connect-src 'self'"
release=$(grep -soE 'app-[0-9a-f]{12}/' "$site/index.html" | head -1 | cut -c5-16) || true
{ [ -n "$release" ] && [ -d "$site/app-$release" ] && grep -qs "$release" "$site/sw.js" && grep -q "$policy" "$site/index.html"; } ||
  fail "$site is not a built site: give the folder that \`make dist\` writes"

# A security policy can name no query, no user and no IPv6 address.
pattern='^wss?://[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:([0-9]{1,5}))?(/[A-Za-z0-9._~/-]*)?$'
list=
for url in "$@"; do
  { [[ $url =~ $pattern ]] && ((10#${BASH_REMATCH[3]:-1} >= 1 && 10#${BASH_REMATCH[3]:-1} <= 65535)); } ||
    fail "'$url' is not a relay's address: expected wss://HOST[:PORT][/PATH]"
  case $url in
    wss://* | ws://127.0.0.1[:/]* | ws://localhost[:/]*) ;;
    *) echo "set-relays: a site served over HTTPS cannot reach $url, which is not wss://" >&2 ;;
  esac
  [[ "$list " == *" $url "* ]] || list="$list $url"
done
[ "$(wc -w <<<"$list")" -le $most_relays ] || fail "give at most $most_relays relays"

if ! grep -qF "$policy$list;" "$site/index.html"; then
  next=$(digest <<<"$release$list" | cut -c1-12)
  trap 'rm -f "$site/index.html.new" "$site/sw.js.new"' EXIT
  sed -e "s|${policy}[^;]*;|$policy$list;|" -e "s|$release|$next|g" "$site/index.html" >"$site/index.html.new"
  sed -E -e "s|$release|$next|g" -e "s|(\"index\.html\": ?\")[0-9a-f]{64}|\1$(digest <"$site/index.html.new")|" \
    "$site/sw.js" >"$site/sw.js.new"
  mv "$site/app-$release" "$site/app-$next"
  mv "$site/index.html.new" "$site/index.html"
  mv "$site/sw.js.new" "$site/sw.js"
fi
if [ -n "$list" ]; then echo "Relays of $site:$list"; else echo "$site has no relay: live play is off."; fi
