"""The markers in pyproject.toml ask for moderngl only where it has a wheel."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.processes import ROOT

BOTH = ["5.12.0", "5.13.0"]


@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize(
    ("system", "machine", "before_3_14", "on_3_14"),
    [
        ("win32", "AMD64", BOTH, BOTH),
        ("win32", "ARM64", BOTH, BOTH),  # An x64 Python names the real processor.
        ("darwin", "arm64", BOTH, BOTH),
        ("darwin", "x86_64", ["5.12.0"], []),
        ("linux", "x86_64", BOTH, BOTH),
        ("linux", "aarch64", [], []),
    ],
)
def test_each_system_gets_a_moderngl_with_a_wheel_or_none(system, machine, python, before_3_14, on_3_14):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    there = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    allowed = [
        version
        for wanted in map(Requirement, project["dependencies"])
        if wanted.name == "moderngl" and (wanted.marker is None or wanted.marker.evaluate(there))
        for version in wanted.specifier.filter(BOTH)
    ]
    assert allowed == (on_3_14 if python == "3.14" else before_3_14)
