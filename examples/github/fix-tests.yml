# Makes a red branch green in a pull request of its own. It needs no other file.
# Turn on "Allow GitHub Actions to create and approve pull requests" in the repository's settings.
name: Fix the tests

on: workflow_dispatch

permissions: {}

concurrency: untilgreen-fix-${{ github.ref }}

jobs:
  fix:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Allow the namespaces that Codex's sandbox needs
        if: vars.UNTILGREEN_AGENT == 'codex' && runner.environment == 'github-hosted'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - uses: untilgreen/action@v1
        with:
          gate: npm test
          setup: npm ci
          agent: ${{ vars.UNTILGREEN_AGENT || 'claude-code' }}
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
