name: untilgreen
description: Run a coding agent in a loop until a gate that it cannot fake passes, then publish the fix.
branding:
  icon: check-circle
  color: green

inputs:
  workflow:
    description: The workflow's name or path. Not needed when there is only one.
  inputs:
    description: The workflow's inputs, as a YAML map.
  gate:
    description: The command that must pass. With it, no workflow file is needed.
  agent:
    description: The agent to use. With `gate` the default is claude-code; with a workflow it replaces the steps' own.
  setup:
    description: With `gate`, the command that prepares a fresh checkout.
  github-token:
    description: For publishing and trust checks alone. No agent or gate receives it.
    default: ${{ github.token }}
  mode:
    description: '`run` loops and uploads; `publish` downloads, picks the best green and publishes; `all` does both.'
    default: all
  publish:
    description: "`push` onto the pull request's branch, `pr` for a pull request of its own, or `none`. `auto` is `push` on a pull request and `pr` elsewhere."
    default: auto
  label:
    description: The label that asks for a fix.
    default: untilgreen
  guard-tests:
    description: "`editable` lets this run change tests, and `original` does not. The default is the workflow's."
  working-directory:
    description: Where to look for the workflow and run its commands, relative to the workspace.
    default: .
  artifact-name:
    description: The name of the audit bundle's artifact. If it is taken, the run's id is added.
    default: untilgreen
  retention-days:
    description: How long the artifact is kept. The default is the repository's.
  sign-commits:
    description: Make the commit through the API, so that GitHub signs it.
    default: 'false'
  install-agents:
    description: Install a missing agent CLI at its tested version.
    default: 'true'
  fail-on-red:
    description: Fail the step when the result is not green.
    default: 'true'

outputs:
  status:
    description: The run's ending, such as `succeeded` or `failed:max_iterations`; `skipped` when the event asked for no run.
  commit:
    description: The commit that was pushed.
  branch:
    description: The branch that it was pushed to.
  pull-request-number:
    description: The pull request that holds the fix.
  pull-request-url:
    description: Its address.
  cost-usd:
    description: What all attempts cost, or `unknown`.
  iterations:
    description: How many agent calls the chosen run made.
  run-id:
    description: The chosen run's id.
  artifact-id:
    description: The artifact that holds its audit bundle.
  bundle-path:
    description: The folder that holds its audit bundle.

runs:
  using: node24
  main: dist/index.js
  post: dist/index.js
