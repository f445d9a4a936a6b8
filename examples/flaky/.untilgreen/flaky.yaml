version: 1
budget: { max_usd: 5 }
flaky: { runs: 30, confidence: 0.99, max_tests: 1 }
steps:
  - id: repair
    agent: claude-code
    gate:
      run: npm test
