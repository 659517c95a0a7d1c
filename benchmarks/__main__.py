"""`python -m benchmarks NAME [--json]`: each module's `run` prints a table and returns its figures."""

import argparse
import importlib
import json
import os

NAMES = ("frames", "release", "renderers", "water", "start", "window", "soak", "logs", "hashi", "millrace")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measure Millpond's speed.")
    parser.add_argument("name", choices=NAMES)
    parser.add_argument("--json", action="store_true", help="end with the figures as one JSON object")
    arguments = parser.parse_args()
    # The targets are stated for one core, and the peers would otherwise take more.
    # It takes the hard limit to hold PygameShader, which names its own number of threads.
    os.environ["OMP_THREAD_LIMIT"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    figures = importlib.import_module(f"benchmarks.{arguments.name}").run()
    if arguments.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
