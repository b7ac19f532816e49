#!/bin/sh
# Runs a command on a virtual display, with a session bus and a home folder of its own.
set -eu
SHELLWAVE_TEST_HOME=$(mktemp -d)
trap 'rm -rf "$SHELLWAVE_TEST_HOME"' EXIT
export SHELLWAVE_TEST_HOME
export XDG_CONFIG_HOME="$SHELLWAVE_TEST_HOME/config" XDG_DATA_HOME="$SHELLWAVE_TEST_HOME/data"
export XDG_STATE_HOME="$SHELLWAVE_TEST_HOME/state" XDG_CACHE_HOME="$SHELLWAVE_TEST_HOME/cache"
export GDK_BACKEND=x11 GSK_RENDERER=cairo GSETTINGS_BACKEND=memory GTK_A11Y="${GTK_A11Y:-test}"
export GIO_USE_VFS=local ADW_DISABLE_PORTAL=1 GDK_DEBUG="${GDK_DEBUG:-gl-disable}"
mkdir -p "$XDG_CONFIG_HOME/gtk-4.0"
cat >"$XDG_CONFIG_HOME/gtk-4.0/settings.ini" <<END
[Settings]
gtk-font-name=Cantarell 11
gtk-decoration-layout=:close
END
xvfb-run --auto-servernum --server-args="-screen 0 ${SCREEN:-1920x1080}x24" dbus-run-session -- "$@"
