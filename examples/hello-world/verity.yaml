# Run "untilgreen run" in this folder. The fix is left in greeter.go.
agent:
  command: claude
  args: [--permission-mode, acceptEdits, -p]
  timeout: 5m

max_iterations: 3
prompt_file: PROMPT.md
test_command: go test ./... -v
