# Push a tag such as v1.2.3. If dist/ is what the source builds, v1 moves to it.
name: Release

on:
  push:
    tags: ['v1.[0-9]+.[0-9]+']

permissions: {}

concurrency: release

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
          package-manager-cache: false
      - run: npm ci
      - run: npm run check-dist
      - run: npm test
      - name: The tag is the package's version
        run: test "v$(node dist/index.js --version)" = "$GITHUB_REF_NAME"

  move-tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - run: |
          refs="repos/$GITHUB_REPOSITORY/git"
          if gh api "$refs/ref/tags/v1" --silent; then
            gh api -X PATCH "$refs/refs/tags/v1" -f sha="$GITHUB_SHA" -F force=true
          else
            gh api "$refs/refs" -f ref=refs/tags/v1 -f sha="$GITHUB_SHA"
          fi
