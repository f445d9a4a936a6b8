# Label an issue "untilgreen", and an agent that is installed and logged in on your own machine works on it.
# No API key is stored on GitHub, and the write token never reaches that machine.
name: Work on an issue

on:
  issues:
    types: [labeled]

permissions: {}

# With the label in the group, no other label can displace a waiting run.
concurrency: untilgreen-${{ github.event.issue.number }}-${{ github.event.label.name }}

jobs:
  run:
    if: github.event.label.name == 'untilgreen'
    runs-on: self-hosted
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: untilgreen/action@v1
        with:
          mode: run
          gate: npm test
          setup: npm ci
          install-agents: false

  publish:
    needs: run
    if: always() && github.event.label.name == 'untilgreen'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
      - uses: untilgreen/action@v1
        with:
          mode: publish
