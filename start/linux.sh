#!/bin/sh
# Starts Hollywood. Arguments, such as setup or check, go to bot.py.
cd "$(dirname "$(readlink -f "$0" 2>/dev/null || echo "$0")")/.." || exit
trap : INT
for python in python3.14 python3.13 python3.12 python3.11 python3 ""; do "$python" -c "" 2>/dev/null && break; done
if [ "$python" ]; then
  "$python" -m hosting "$@"
else
  echo "Python is missing / Python saknas: https://www.python.org/downloads/" >&2; false
fi
status=$?
if [ $status != 0 ] && [ -t 0 ]; then printf "Press Enter to close / Tryck på Enter för att stänga "; read -r _; fi
exit $status
