#!/usr/bin/env bash
# Runs the orders service in the background.
set -euo pipefail

start() {
  go build -o run/orders .
  run/orders > run/orders.log 2>&1 &
  echo $! > run/orders.pid
}

stop() {
  [ -f run/orders.pid ] || return 0
  pid=$(< run/orders.pid)
  rm run/orders.pid
  kill "$pid" 2> /dev/null || return 0
  while ps -o state= -p "$pid" | grep -qv Z; do sleep 0.05; done
}

case ${1-} in
  start) start ;;
  stop) stop ;;
  restart) stop; start ;;
  *) echo "usage: $0 start|stop|restart" >&2; exit 2 ;;
esac
