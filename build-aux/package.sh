#!/usr/bin/env bash
# Makes a source tarball of the last commit in dist/, and from that tarball a .deb.
set -euo pipefail
umask 022
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" "$root/meson.build")
name=shellwave-$version
architecture=$(dpkg --print-architecture)
tarball=$root/dist/$name.tar.xz
deb=$root/dist/shellwave_${version}_$architecture.deb
stage=$scratch/debian/shellwave # where dpkg-shlibdeps looks for the package's own library

make_tarball() {
    if [ -e "$root/.git" ]; then
        git -C "$root" diff --quiet HEAD || echo "Uncommitted changes are left out." >&2
        git -C "$root" archive --prefix="$name/" HEAD
    else # an unpacked tarball: all but what was built in it
        (cd "$root" && find . -mindepth 1 -maxdepth 1 ! -name dist \
            ! -exec test -e {}/build.ninja \; -print) |
            tar -C "$root" --create --files-from=- --transform="s,^\.,$name,"
    fi | xz >"$scratch/source.tar.xz"
    install -D -m 644 "$scratch/source.tar.xz" "$tarball"
}

stage_files() {
    tar -C "$scratch" -xf "$tarball"
    meson setup "$scratch/build" "$scratch/$name" --prefix=/usr \
        -Dtests=false -Ddebug=false -Dstrip=true
    meson install -C "$scratch/build" --quiet --destdir "$stage"
    gzip -9n "$stage"/usr/share/man/man1/*
    cp "$scratch/$name/LICENSE" "$stage/usr/share/doc/shellwave/copyright"
    printf '%s\n' "" "These programs link to CHOLMOD, and may be passed on only on the terms of the GNU GPL," \
        "version 3: see /usr/share/common-licenses/GPL-3." >>"$stage/usr/share/doc/shellwave/copyright"
    cp "$scratch/$name"/*.md "$stage/usr/share/doc/shellwave/"
}

describe_package() {
    mkdir "$stage/DEBIAN"
    echo "libshellwave 3 shellwave (>= $version)" >"$stage/DEBIAN/shlibs"
    echo "activate-noawait ldconfig" >"$stage/DEBIAN/triggers"
    cp "$scratch/$name/build-aux/debian-control" "$scratch/debian/control"
    cat >"$scratch/debian/changelog" <<END
shellwave ($version) unstable; urgency=medium

  * See CHANGELOG.md.

 -- The Shellwave contributors <shellwave@example.invalid>  $(date -R)
END
    gzip -9n <"$scratch/debian/changelog" >"$stage/usr/share/doc/shellwave/changelog.gz"
    (cd "$stage" && find usr -type f -exec md5sum {} + | sort -k 2 >DEBIAN/md5sums)
    cd "$scratch"
    dpkg-shlibdeps -xshellwave "$stage"/usr/bin/* "$stage"/usr/lib/*/libshellwave.so.3
    dpkg-gencontrol -P"$stage"
}

make_tarball
stage_files
describe_package
dpkg-deb --root-owner-group --build "$stage" "$deb"
ls "$tarball" "$deb"
