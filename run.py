#!/usr/bin/env python3
"""Plutocracy from a checkout.

    python3 run.py [ARGUMENTS]                         play, or run one of the game's commands
    python3 run.py test [--wine] [PYTEST ARGUMENTS]    test
    python3 run.py package [linux|windows]             build the archive that players download

Even Python 2 can parse this file, so that an old Python is told what is wrong. The work is in tools/launcher.py.
"""

import sys

OLDEST = (3, 11)

if __name__ == "__main__":
    if tuple(sys.version_info) < OLDEST:
        sys.exit(
            "Plutocracy needs Python 3.11 or later, but this is Python "
            + ".".join(map(str, sys.version_info[:3]))
            + ". Get a newer one from https://www.python.org/downloads/ and run this file with it."
        )
    from tools.launcher import main

    sys.exit(main(sys.argv[1:]))
