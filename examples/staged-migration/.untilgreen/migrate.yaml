# Each stage has its own gate. With precheck, a stage that is already done costs nothing.
version: 1
steps:
  - id: move-callers
    precheck: true
    prompt: |
      Make every caller of formatDollars use formatCents. Leave src/money.js alone.
      {{ gate.output }}
    gate:
      run: |
        npm test
        if grep -rn formatDollars src --exclude=money.js; then exit 1; fi

  - id: remove-old
    precheck: true
    prompt: |
      Nothing calls formatDollars any more. Remove it.
      {{ gate.output }}
    gate:
      run: |
        npm test
        if grep -rn formatDollars src; then exit 1; fi
