# Label a pull request "untilgreen" to have it fixed. The job that runs the agent and the tests cannot write,
# and the job that can write runs none of the repository's code.
name: Fix on label

on:
  pull_request:
    types: [labeled]

permissions: {}

# With the label in the group, no other label can displace a waiting run.
concurrency: untilgreen-${{ github.event.pull_request.number }}-${{ github.event.label.name }}

jobs:
  run:
    if: github.event.label.name == 'untilgreen'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      # Set up the project's toolchain here.
      - uses: untilgreen/action@v1
        with:
          mode: run
          workflow: fix-tests
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}

  publish:
    needs: run
    # Also after a red or canceled run, to say so and take the label off.
    if: always() && github.event.label.name == 'untilgreen'
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: untilgreen/action@v1
        with:
          mode: publish
          workflow: fix-tests
