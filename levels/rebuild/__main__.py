"""`python -m levels.rebuild KIND [--seed S]`: write a catalogue and its campaign afresh."""

import argparse

from levels.rebuild import hashi, logs
from levels.rebuild.logs_campaign import write_campaign

SHIPPED_SEED = 1


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m levels.rebuild",
        description="Rebuild a catalogue, or a campaign's figures, in levels/data.",
    )
    parser.add_argument("kind", choices=("logs", "logs-campaign", "hashi"))
    parser.add_argument("--seed", type=int, default=SHIPPED_SEED, help="the default gives the shipped files")
    arguments = parser.parse_args()
    if arguments.seed < 0:
        parser.error("the seed cannot be negative")
    if arguments.kind == "logs-campaign":
        write_campaign()
    else:
        (logs if arguments.kind == "logs" else hashi).rebuild(arguments.seed)


if __name__ == "__main__":
    main()
