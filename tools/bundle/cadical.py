"""Builds python-sat with CaDiCaL alone, and checks that a bundle holds no other solver.

python-sat's wheel links some twenty solvers. One is Lingeling, whose licence allows only evaluation and
research.
"""

import importlib.util
import re
import sys
import tarfile
from collections.abc import Iterable
from pathlib import Path

from tools.running import run

_SOLVER = "cadical195"


def install(source: Path, scratch: Path) -> Path:
    """Compile python-sat's source, unless an earlier build did, and return the folder to import it from."""
    target = scratch / f"{source.name}-{sys.implementation.cache_tag}"
    if not target.exists():
        print("Compiling python-sat with CaDiCaL alone", flush=True)
        setup = source / "setup.py"
        # It has no option for this. The list is replaced together with the lines that adjust it.
        script, lists = re.subn(
            r"(?ms)^to_install = .*?(?=^#)", f"to_install = [{_SOLVER!r}]\n", setup.read_text("utf-8")
        )
        if lists != 1:
            sys.exit(f"The list of solvers was not found in {setup}.")
        setup.write_text(script, "utf-8")
        run([sys.executable, "-m", "pip", "install", "--no-deps", "--target", target, source])
    return target


def licence(source: Path) -> Path:
    """Unpack CaDiCaL's licence, which python-sat's build deletes, and return the file."""
    with tarfile.open(source / "solvers" / f"{_SOLVER}.tar.gz") as archive:
        (member,) = (name for name in archive.getnames() if Path(name).name == "LICENSE")
        archive.extract(member, source, filter="data")
    return source / member


def check(held: Iterable[Path]) -> None:
    """End the build unless CaDiCaL is the one solver in the files that go into the bundle."""
    solvers = {name for path in held if path.name.startswith("pysolvers.") for name in _solvers_in(path)}
    if solvers != {_SOLVER}:
        sys.exit(
            f"A bundle must hold {_SOLVER} alone, but this holds {', '.join(sorted(solvers)) or 'none'}."
        )


def _solvers_in(extension: Path) -> list[str]:
    spec = importlib.util.spec_from_file_location("pysolvers", extension)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return [name.removesuffix("_new") for name in dir(module) if name.endswith("_new")]
