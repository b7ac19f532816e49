#!/bin/sh
# Usage: check-man.sh PAGE... Each lists its options, and formats with no warning.
set -eu
for page in "$@"; do
    man --warnings --local-file "$page" 2>&1 >/dev/null | diff /dev/null -
    man --local-file "$page" | grep -E '^ +(-h, --help|--span=X) *'
done
