# Label a pull request "untilgreen" to have it fixed. In one job, the comment shows that work has begun, and a branch
# that moves meanwhile is gated again. The price is a write token on the machine that runs the agent: see label-fix.yml.
name: Fix on label

on:
  pull_request:
    types: [labeled]

permissions: {}

# With the label in the group, no other label can displace a waiting run.
concurrency: untilgreen-${{ github.event.pull_request.number }}-${{ github.event.label.name }}

jobs:
  fix:
    if: github.event.label.name == 'untilgreen'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Set up the project's toolchain here.
      - uses: untilgreen/action@v1
        with:
          workflow: fix-tests
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
