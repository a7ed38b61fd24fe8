#!/bin/sh
# Finder opens a .command file in Terminal. The script for Linux does the rest.
exec sh "$(dirname "$0")/linux.sh" "$@"
