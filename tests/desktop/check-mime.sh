#!/bin/sh
# Usage: check-mime.sh DEFINITION DESIGN. A design is known by its name, and by its contents alone.
set -eu
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
export XDG_DATA_HOME="$scratch" XDG_DATA_DIRS="$scratch"
install -D "$1" "$scratch/mime/packages/shellwave.xml"
update-mime-database "$scratch/mime" 2>&1 | diff /dev/null -
echo text >"$scratch/by-name.shellwave"
cp "$2" "$scratch/by-contents"
for name in by-name.shellwave by-contents; do
    gio info --attributes=standard::content-type "$scratch/$name" |
        grep 'application/x-shellwave-design'
done
