# coding: utf-8  # noqa: UP009
"""What the launchers in `start/` run. Any Python, even 2.7, must be able to read this file."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "This Python is too old. Hollywood needs 3.11 or newer.\n"
        "Din Python är för gammal. Hollywood behöver 3.11 eller senare.\n"
        "https://www.python.org/downloads/"
    )

from hosting.launcher import main

sys.exit(main(sys.argv[1:]))
