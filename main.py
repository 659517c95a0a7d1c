"""Run Millpond from a checkout: `python main.py`."""

import multiprocessing
import sys

from game.cli import main

if __name__ == "__main__":
    # In a frozen build the solver's process is this same program, and turns off here.
    multiprocessing.freeze_support()
    sys.exit(main())
