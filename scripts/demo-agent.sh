#!/usr/bin/env bash
# A scripted stand-in for a coding agent, for `npm run demo`. No model is called.
set -eu
if grep -q "replace(' '" slugify.js; then
  body="title.toLowerCase().replaceAll(' ', '-')"
  claim='[scripted] All tests pass now!'
else
  body="title.toLowerCase().match(/[a-z0-9]+/g).join('-')"
  claim='[scripted] The punctuation was still there. It is dropped now.'
fi
printf 'export function slugify(title) {\n  return %s;\n}\n' "$body" >slugify.js
echo "$claim"
