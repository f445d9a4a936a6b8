#!/usr/bin/env bash
# Runs a command with the installed tools, a loopback-only network, an empty environment and a fresh HOME.
# The agent CLIs and act reach out by default, and must never find a key that this machine has.
set -euo pipefail
tools=${UNTILGREEN_TOOLS:-$(bash "$(dirname "$0")/install-tools.sh")}
home=$(mktemp -d)
trap 'chmod -R u+w "$home"; rm -rf "$home"' EXIT
namespace=(unshare --net)
[ "$(id -u)" = 0 ] || namespace+=(--map-root-user)

"${namespace[@]}" bash -c 'PATH=$PATH:/usr/sbin:/sbin ip link set lo up && exec "$@"' offline \
  env -i HOME="$home" LANG=C.UTF-8 UNTILGREEN_TOOLS="$tools" \
  PATH="$tools/npm/node_modules/.bin:$tools/conda/bin:$tools/rust/bin:/usr/bin:/bin" "$@"
