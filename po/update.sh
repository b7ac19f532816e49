#!/usr/bin/env bash
# Brings POTFILES and the catalogues up to date with the sources; new entries are left to translate.
# With --check it changes nothing, and fails unless every catalogue is complete and valid.
set -euo pipefail
export LC_ALL=C.UTF-8
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

{
    ls data/*.in
    grep -rlE '\b(N?C?_|(g_d)?ngettext)\(|translatable=' include resources src ui
} | sort >"$scratch/POTFILES"
xgettext --files-from="$scratch/POTFILES" --output="$scratch/template.pot" --from-code=UTF-8 \
    --package-name=shellwave --no-location --no-wrap --add-comments=Translators \
    --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 --keyword=g_dngettext:2,3
# xgettext takes the "% o" of "30 % of" for a conversion.
sed -i -e '/^"POT-Creation-Date/d' -e '/^#, c-format$/{N;/[0-9] % /s/c-format/no-c-format/}' \
    "$scratch/template.pot"

if [ "${1:-}" = --check ]; then
    trap 'echo "Run po/update.sh, and translate the entries that it adds." >&2' ERR
    diff po/POTFILES "$scratch/POTFILES"
    for catalogue in po/*.po; do
        msgcmp "$catalogue" "$scratch/template.pot"
        msgcmp --use-untranslated "$scratch/template.pot" "$catalogue"
        msgfmt --check --output-file=/dev/null "$catalogue"
        msgattrib --only-obsolete "$catalogue" | diff /dev/null -
    done
else
    cp "$scratch/POTFILES" po/POTFILES
    for catalogue in po/*.po; do
        msgmerge --quiet --no-fuzzy-matching "$catalogue" "$scratch/template.pot" |
            msgattrib --no-obsolete --no-wrap --force-po --output-file="$scratch/merged.po"
        cp "$scratch/merged.po" "$catalogue"
        msgfmt --statistics --output-file=/dev/null "$catalogue"
    done
fi
