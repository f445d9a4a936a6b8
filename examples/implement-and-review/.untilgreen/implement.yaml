# One agent writes, another reviews, and the review's findings go back to the first.
version: 1
inputs:
  task: { default: "Write initials() in initials.js, and document it." }
budget: { max_usd: 5, max_iterations_total: 10 }
steps:
  - id: implement
    agent: claude-code
    prompt: |
      {{ inputs.task }}

      If REVIEW.md exists, deal with each point in it, then delete it.
      {{ steps.review.gate.output }}
      {{ gate.output }}
    gate:
      run: npm test
    max_iterations: 6

  - id: review
    agent: codex
    prompt: |
      Review the change that `git diff` shows against this task: {{ inputs.task }}
      Change no code. If something must be mended, list it in REVIEW.md. Otherwise write nothing.
    gate:
      # The last gate decides on the commit, so it runs the tests too.
      run: |
        if [ -e REVIEW.md ]; then cat REVIEW.md; exit 1; fi
        npm test
    on_fail: goto:implement
