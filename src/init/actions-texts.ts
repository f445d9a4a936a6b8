import { stringify } from 'yaml';
import type { JobStep } from './project-files.js';
import { scalar } from './workflow-texts.js';

export interface ActionsSetup {
  /** Installs the project's toolchain. */
  steps: JobStep[];
  /** The name of the agent's key, as a secret and as a variable. */
  key: string;
  /** The project's folder in the repository; empty at the top. */
  subdirectory: string;
}

interface Jobs {
  workflow: string;
  /** Lines for the head of each job. */
  run: string;
  publish: string;
}

/** The job that runs the agent and the tests cannot write, and the one that can write runs none of the project's code. */
function jobs({ steps, key, subdirectory }: ActionsSetup, { workflow, run, publish }: Jobs): string {
  const toolchain = steps.length === 0 ? '' : stringify(steps, { singleQuote: true }).replace(/^(?=.)/gm, '      ');
  const action = (mode: string): string => `      - uses: untilgreen/action@v1
        with:
          mode: ${mode}
          workflow: ${workflow}
${subdirectory === '' ? '' : `          working-directory: ${scalar(subdirectory)}\n`}`;
  return `jobs:
  # Runs the agent and the tests, and cannot write.
  run:
    runs-on: ubuntu-latest
${run}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
${toolchain}${action('run')}        env:
          ${key}: \${{ secrets.${key} }}

  # Can write, and runs none of the repository's code.
  publish:
    needs: run
${publish}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
    steps:
${action('publish')}`;
}

export function labelFixText(setup: ActionsSetup): string {
  const ourLabel = "github.event.label.name == 'untilgreen'";
  return `name: Fix on label

on:
  pull_request:
    types: [labeled]

permissions: {}

# With the label in the group, no other label can displace a waiting run.
concurrency: untilgreen-\${{ github.event.pull_request.number }}-\${{ github.event.label.name }}

${jobs(setup, {
  workflow: 'fix-tests',
  run: `    if: ${ourLabel}\n    permissions:\n      contents: read`,
  publish: `    if: always() && ${ourLabel}`,
})}`;
}

export function nightlyFlakyText(setup: ActionsSetup): string {
  return `name: Repair flaky tests

on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:

permissions: {}

concurrency: untilgreen-flaky

${jobs(setup, {
  workflow: 'flaky',
  run: '    permissions:\n      contents: read\n      pull-requests: read # to pay for no fix that is already proposed',
  publish: '    if: ${{ !cancelled() }}',
})}`;
}
