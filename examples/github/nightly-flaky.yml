# Looks for flaky tests every night, and opens one pull request for each that it proves it has fixed.
# .untilgreen/flaky.yaml is a workflow with the `flaky` key.
name: Repair flaky tests

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

concurrency: untilgreen-flaky

jobs:
  run:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read # to pay for no fix that is already proposed
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Set up the project's toolchain here.
      - uses: untilgreen/action@v1
        with:
          mode: run
          workflow: flaky
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}

  publish:
    needs: run
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: untilgreen/action@v1
        with:
          mode: publish
          workflow: flaky
