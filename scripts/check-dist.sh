#!/usr/bin/env bash
# Fails unless the committed dist/ is what the source builds.
set -euo pipefail
cd "$(dirname "$0")/.."
npm run --silent bundle
# A new chunk is an untracked file, which `git diff` would miss.
changed=$(git status --porcelain -- dist)
if [ -n "$changed" ]; then
  printf 'dist/ is out of date. Run "npm run bundle" and commit it.\n%s\n' "$changed" >&2
  exit 1
fi
