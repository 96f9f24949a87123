#!/usr/bin/env bash
# Runs a command on a new desktop with no screen or sound card, ready for the screen reader Orca.
set -euo pipefail

if [ -z "${QUATRE_DESKTOP:-}" ]; then
  QUATRE_DESKTOP=$(mktemp -d)
  trap 'rm -rf "$QUATRE_DESKTOP"' EXIT
  mkdir -m 700 "$QUATRE_DESKTOP/run"
  mkdir -p "$QUATRE_DESKTOP/.config/speech-dispatcher"
  # With no sound card Orca would hang, so speech goes to a null device.
  printf '%s\n' 'AudioOutputMethod "libao"' 'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"' \
    >"$QUATRE_DESKTOP/.config/speech-dispatcher/speechd.conf"
  echo default_driver=null >"$QUATRE_DESKTOP/.libao"
  export QUATRE_DESKTOP HOME=$QUATRE_DESKTOP XDG_RUNTIME_DIR=$QUATRE_DESKTOP/run ACCESSIBILITY_ENABLED=1
  xvfb-run --auto-servernum --server-args='-screen 0 1280x900x24' dbus-run-session -- bash "$0" "$@"
  exit
fi

trap 'jobs -p | xargs -r kill' EXIT
openbox >/dev/null 2>&1 &
/usr/libexec/at-spi-bus-launcher --launch-immediately >/dev/null 2>&1 &
speech-dispatcher --run-single --timeout 0 >/dev/null 2>&1 &
until [ -S "$XDG_RUNTIME_DIR/speech-dispatcher/speechd.sock" ]; do
  kill -0 $!
  sleep 0.1
done
"$@"
