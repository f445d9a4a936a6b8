# Checks an earlier run's audit bundle against this repository, and runs its gate again.
name: Audit a run

on:
  workflow_dispatch:
    inputs:
      run-id:
        description: The number at the end of the Actions run's address
        required: true

permissions: {}

concurrency: untilgreen-audit-${{ inputs.run-id }}

jobs:
  audit:
    runs-on: ubuntu-latest
    permissions:
      actions: read
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      # The Action's repository holds the built CLI.
      - run: git clone --quiet --depth 1 --branch v1 "$GITHUB_SERVER_URL/untilgreen/action.git" "$RUNNER_TEMP/untilgreen"
      # Set up the project's toolchain here.
      - run: node "$RUNNER_TEMP/untilgreen/dist/index.js" audit --regate "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$RUN_ID"
        env:
          GITHUB_TOKEN: ${{ github.token }}
          RUN_ID: ${{ inputs.run-id }}
