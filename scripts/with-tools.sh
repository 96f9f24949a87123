#!/usr/bin/env bash
# Runs a command with the tools it needs on PATH, installing those that are missing.
#
#   scripts/with-tools.sh rust,site trunk build
#
# Tools go to a cache outside the checkout, so that a fresh clone does not build them again.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
cache=${QUATRE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/quatre-en-ligne}
bindgen_version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' "$root/Cargo.lock")
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
conda_rust=1.96.0
# Earlier versions, such as Debian 12's 108, make a site that cannot start.
oldest_binaryen=110
prebuilt_binaryen=123
releases=${QUATRE_RELEASES:-https://github.com}

# The cache comes first: it holds only what the machine lacked, or had too old.
PATH=$PATH:$HOME/.cargo/bin
for folder in cargo conda-{rust,tools,node,lint,gecko,esbuild} binaryen "wasm-bindgen-$bindgen_version"; do
  PATH=$cache/$folder/bin:$PATH
done
PATH=$PATH:$root/node_modules/.bin
export PATH

has() { command -v "$1" >/dev/null; }
# at_least VERSION COMMAND
at_least() {
  local found
  found=$("$2" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -1) &&
    [ "$(printf '%s\n' "$1" "$found" | sort -V | head -1)" = "$1" ]
}
fail() { echo "Set-up: $*" >&2; exit 1; }

# from_conda ENVIRONMENT PACKAGE...
from_conda() {
  local manager
  manager=$(command -v micromamba || command -v mamba || command -v conda) || return 1
  echo "Set-up: installing ${*:2} from conda-forge" >&2
  "$manager" create --quiet --yes --prefix "$cache/$1" --override-channels --channel conda-forge "${@:2}" >&2 &&
    hash -r
}

# from_release FOLDER PROGRAM ARCHIVE: unpacks a build published by a tool's makers, if it runs here.
from_release() {
  local draft status=0
  has curl && mkdir -p "$(dirname "$cache/$1")" && draft=$(mktemp -d "$cache/download.XXXXXX") || return 1
  echo "Set-up: downloading $releases/$3" >&2
  curl --fail --silent --show-error --location --connect-timeout 10 --speed-limit 1 --speed-time 30 "$releases/$3" |
    tar -xzf - -C "$draft" --strip-components=1 2>/dev/null && "$draft/$2" --version >/dev/null &&
    rm -rf "${cache:?}/$1" && mv "$draft" "$cache/$1" || status=1
  rm -rf "$draft"
  hash -r
  return $status
}

from_apt() {
  local sudo=()
  has apt-get || return 1
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  echo "Set-up: installing $* with apt-get" >&2
  "${sudo[@]}" apt-get update -qq >&2 && "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

rust_from_conda() { from_conda conda-rust "rust=$conda_rust" "rust-std-wasm32-unknown-unknown=$conda_rust"; }

need_rust() {
  at_least "$oldest_rust" rustc || { has rustup && rustup toolchain install stable && export RUSTUP_TOOLCHAIN=stable; } ||
    rust_from_conda || fail "Rust $oldest_rust or later is missing. Install it from https://rustup.rs"
}

need_binaryen() {
  local system
  at_least $oldest_binaryen wasm-opt && return
  case $(uname -s) in Darwin) system=macos ;; *) system=linux ;; esac
  from_conda conda-tools trunk "binaryen>=$oldest_binaryen" || from_release binaryen bin/wasm-opt \
    "WebAssembly/binaryen/releases/download/version_$prebuilt_binaryen/binaryen-version_$prebuilt_binaryen-$(uname -m)-$system.tar.gz" ||
    # With no wasm-opt on PATH, Trunk downloads its own. It would use an old one.
    ! has wasm-opt ||
    fail "$(wasm-opt --version) makes a site that cannot start. Install Binaryen $oldest_binaryen or later."
}

need_bindgen() {
  local name=wasm-bindgen-$bindgen_version target
  local compile=(cargo install wasm-bindgen-cli --version "$bindgen_version" --debug --root "$cache/$name")
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $bindgen_version" ] && return
  target=$(rustc -vV | sed -n -e 's/x86_64-unknown-linux-gnu/x86_64-unknown-linux-musl/' -e 's/^host: //p')
  # Compiling it takes three minutes.
  from_release "$name/bin" wasm-bindgen "wasm-bindgen/wasm-bindgen/releases/download/$bindgen_version/$name-$target.tar.gz" ||
    "${compile[@]}" --locked ||
    # Its lock file can name a version that a mirror of crates.io lacks.
    "${compile[@]}"
  hash -r
}

need_esbuild() {
  has esbuild || from_conda conda-esbuild esbuild || { has npm && need_node && has esbuild; } || from_apt esbuild ||
    fail "esbuild is missing. Install it, or Node.js 20, from which it can be had."
}

need_site() {
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] ||
    rustup target add wasm32-unknown-unknown || rust_from_conda ||
    fail "Rust's wasm32-unknown-unknown target is missing, and neither rustup nor conda could add it."
  need_binaryen
  if has wasm-opt; then export TRUNK_OFFLINE=true; fi
  # conda-forge's build takes seconds, where compiling Trunk takes minutes.
  at_least 0.21 trunk || from_conda conda-tools trunk "binaryen>=$oldest_binaryen" ||
    cargo install trunk --version '^0.21' --locked --root "$cache/cargo"
  need_bindgen
  need_esbuild
  has wasm-split-cli ||
    cargo install wasm_split_cli_support --version 0.2.4 --features build-binary --locked --debug --root "$cache/cargo"
  # Offline, Trunk cannot fetch crates either.
  (cd "$root" && cargo fetch --quiet)
}

need_node() {
  { at_least 20 node && has npm; } || from_conda conda-node nodejs || fail "Node.js 20 or later is missing."
  [ "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ] || (cd "$root" && npm ci --no-audit --no-fund >&2)
}

find_chromium() { command -v chromium || command -v chromium-browser || command -v google-chrome; }

need_chromium() {
  { [ -n "${CHROMIUM:-$(find_chromium)}" ] && has chromedriver; } || from_apt chromium chromium-driver ||
    fail "Chromium and chromedriver are missing. Install them, and set CHROMIUM if the browser is not on PATH."
  CHROMIUM=${CHROMIUM:-$(find_chromium)}
  CHROMEDRIVER=$(command -v chromedriver)
  export CHROMIUM CHROMEDRIVER
}

# The journeys run sooner in Chromium's headless shell, which Debian has, and can do without it.
need_shell() {
  has chromium-headless-shell || { apt-cache show chromium-headless-shell >/dev/null 2>&1 && from_apt chromium-headless-shell; } || true
  CHROMIUM_SHELL=${CHROMIUM_SHELL-$(command -v chromium-headless-shell || true)}
  export CHROMIUM_SHELL
}

need_leptosfmt() {
  has leptosfmt || cargo install leptosfmt --version 0.1.33 --locked --debug --root "$cache/cargo"
}

need_linters() {
  need_leptosfmt
  { cargo clippy --version && cargo fmt --version; } >/dev/null 2>&1 || rustup component add clippy rustfmt
  { has shellcheck && has actionlint; } || from_conda conda-lint shellcheck actionlint ||
    fail "shellcheck and actionlint are missing."
}

need_engines() {
  { has firefox-esr || has firefox; } || from_apt firefox-esr || fail "Firefox is missing."
  { has WebKitWebDriver && has xvfb-run; } || from_apt webkit2gtk-driver xvfb xauth || fail "WebKitWebDriver or xvfb-run is missing."
  has geckodriver || from_conda conda-gecko geckodriver || cargo install geckodriver --locked --root "$cache/cargo"
  FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)}
  export FIREFOX
}

# Two real Nostr relays, for the tests of live play.
need_relays() {
  local folder=$cache/relays wanted=$root/tests/relays/requirements.txt
  export RELAY_PYTHON=$folder/bin/python
  cmp --silent "$wanted" "$folder/requirements.txt" && "$RELAY_PYTHON" --version >/dev/null 2>&1 && return
  rm -rf "$folder"
  { at_least 3.10 python3 && python3 -m venv "$folder" >/dev/null 2>&1; } ||
    { rm -rf "$folder" && from_conda relays python=3.11 pip; } || { from_apt python3-venv && python3 -m venv "$folder"; } ||
    fail "Python 3.10 or later, with its venv module, is missing."
  echo "Set-up: installing two Nostr relays from PyPI" >&2
  "$RELAY_PYTHON" -m pip install --quiet --disable-pip-version-check --requirement "$wanted" >&2
  cp "$wanted" "$folder/requirements.txt"
}

need_reader() {
  { has orca && has xdotool && has openbox && has xvfb-run && has speech-dispatcher; } ||
    from_apt orca xvfb xauth xdotool dbus-x11 at-spi2-core openbox speech-dispatcher-espeak-ng ||
    fail "The screen reader Orca, or the desktop that it needs, is missing."
}

need_fuzzer() {
  has cargo-fuzz || cargo install cargo-fuzz --locked --root "$cache/cargo"
}

IFS=, read -ra needs <<<"$1"
for need in "${needs[@]}"; do "need_$need"; done
exec "${@:2}"
