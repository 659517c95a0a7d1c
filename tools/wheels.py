"""`python -m tools.wheels` checks that the README's install needs no compiler on any system that it names."""

import sys
from itertools import product

from tools.running import need, run

_SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
_PYTHONS = ("3.11", "3.12", "3.13", "3.14")


def _chosen(system: str, python: str, *options: str) -> set[str]:
    """Return each package that the game and its tests would get there, as name==version."""
    target = ["--python-platform", system, "--python-version", python]
    bare = ["--quiet", "--no-header", "--no-annotate"]
    wanted = ["pyproject.toml", "--extra", "test"]
    return set(run(["uv", "pip", "compile", *target, *bare, *wanted, *options]).split())


def main() -> int:
    need("uv")
    failed = False
    for system, python in product(_SYSTEMS, _PYTHONS):
        # A plain install takes the newest version, even where only an older one has a wheel.
        plain = _chosen(system, python)
        if compiled := plain - _chosen(system, python, "--only-binary", ":all:"):
            failed = True
            print(f"FAILED: {system}, Python {python}, has no wheel of {', '.join(sorted(compiled))}")
        else:
            moderngl = next((package for package in plain if package.startswith("moderngl==")), "no moderngl")
            print(f"ok: {system}, Python {python}, with {moderngl}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
