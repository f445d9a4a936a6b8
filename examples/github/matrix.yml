# Each agent tries on a machine of its own. The best green is published, and the pull request lists every attempt.
name: Fix with several agents

on: workflow_dispatch

permissions: {}

concurrency: untilgreen-matrix-${{ github.ref }}

jobs:
  run:
    strategy:
      fail-fast: false
      matrix:
        agent: [claude-code, codex, gemini]
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Allow the namespaces that Codex's sandbox needs
        if: matrix.agent == 'codex' && runner.environment == 'github-hosted'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      # Set up the project's toolchain here.
      - uses: untilgreen/action@v1
        with:
          mode: run
          workflow: fix-tests
          agent: ${{ matrix.agent }}
          artifact-name: untilgreen-${{ matrix.agent }}
          fail-on-red: false
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GEMINI_API_KEY: ${{ secrets.GEMINI_API_KEY }}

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
          workflow: fix-tests
