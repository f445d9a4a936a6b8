# The agent CLIs change their flags and output often. This shows a break before users meet it.
name: Newest agent CLIs

on:
  schedule:
    - cron: '41 4 * * 1,4'
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}

jobs:
  newest:
    name: ${{ matrix.agent }}
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        include:
          - { agent: claude-code, package: '@anthropic-ai/claude-code' }
          - { agent: codex, package: '@openai/codex' }
          - { agent: gemini, package: '@google/gemini-cli' }
          - { agent: opencode, package: opencode-ai }
          - { agent: copilot, package: '@github/copilot' }
    env:
      AGENT: ${{ matrix.agent }}
      PACKAGE: ${{ matrix.package }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false

      - name: Allow the namespaces that keep the tests offline
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0

      - name: Install micromamba
        run: |
          "$CONDA/bin/conda" create -q -y -p "$RUNNER_TEMP/mamba" --override-channels -c conda-forge micromamba
          sudo ln -s "$RUNNER_TEMP/mamba/bin/micromamba" /usr/local/bin/

      - name: Choose the newest version
        working-directory: __tests__/e2e/tools
        run: |
          version=$(npm view "$PACKAGE" version)
          npm pkg set "dependencies[$PACKAGE]=$version"
          echo "Tried $PACKAGE $version." >> "$GITHUB_STEP_SUMMARY"

      - name: Run it against the scripted model
        run: |
          npm ci
          npm run test:e2e -- __tests__/e2e/agents --testNamePattern "$AGENT"
