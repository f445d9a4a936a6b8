# Run "untilgreen run" in this folder. The fix is left in orders/main.go.
agent:
  command: claude
  args: [--permission-mode, acceptEdits, -p]

max_iterations: 5
prompt_file: PROMPT.md
test_command: go test ./acceptance -v

services:
  # Stays in the foreground. With no stop and no restart, it is ended by signal and started again.
  - name: stock
    work_dir: stock
    start: go run .
    env:
      ADDRESS: 127.0.0.1:18081
    liveness:
      url: http://127.0.0.1:18081/health
      timeout: 3m

  # Detaches, and has commands of its own.
  - name: orders
    work_dir: orders
    start: ./service.sh start
    stop: ./service.sh stop
    restart: ./service.sh restart
    env:
      ADDRESS: 127.0.0.1:18082
      STOCK_URL: http://127.0.0.1:18081
    liveness:
      url: http://127.0.0.1:18082/health
      timeout: 3m
