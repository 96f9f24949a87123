#!/usr/bin/env bash
# Deprecated: the former name of split-app.sh.
exec "$(dirname "$0")/split-app.sh" "$@"
