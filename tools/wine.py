"""`python -m tools.wine`: build the Windows bundle under Wine, and play it on a screen scaled to 200%."""

import argparse
import getpass
import shutil
import subprocess
from pathlib import Path

from tools.desktop import Desktop, virtual_desktop
from tools.play_through import PlayThrough, check_commands
from tools.running import ROOT, need, run

_FOLDER = ROOT / "build" / "wine"
_PYTHON, _PREFIX, _BUNDLE = _FOLDER / "python", _FOLDER / "prefix", _FOLDER / "dist" / "Millpond"
_PYTHON_VERSION = "3.13"
_SETTINGS = {
    "WINEPREFIX": str(_PREFIX),
    "WINEDEBUG": "-all",
    # No offers to install things, and no debugger that waits after a crash. Wine 8's own ucrtbase lacks
    # crealf, which numpy calls.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
}
_DOTS_AN_INCH = 2 * 96


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wine", description="Try the Windows bundle.")
    parser.add_argument("--no-build", action="store_true", help="play the bundle that was built last")
    arguments = parser.parse_args()
    need("wine", "wineserver", "micromamba", "uv")
    with virtual_desktop(1920, 1080) as desktop:
        environment = desktop.environment | _SETTINGS
        try:
            if not arguments.no_build:
                _install_python()
                _set_up_wine(environment)
                _build(environment)
            check_commands(["wine", _BUNDLE / "millpond.com"], environment, _FOLDER / "commands")
            home = _PREFIX / "drive_c" / "users" / getpass.getuser()
            PlayThrough(
                ["wine", _BUNDLE / "millpond.exe"], Desktop(environment), _FOLDER / "play", home
            ).run()
        finally:
            subprocess.run(["wineserver", "--kill"], env=environment, check=False)


def _install_python() -> None:
    print("Installing Python for Windows", flush=True)
    packages = _PYTHON / "Lib" / "site-packages"
    if not (_PYTHON / "python.exe").exists():
        source = ["--platform", "win-64", "--channel", "conda-forge", f"python={_PYTHON_VERSION}", "ucrt"]
        run(["micromamba", "create", "--yes", "--prefix", _PYTHON, *source])
    system = ["--python-platform", "x86_64-pc-windows-msvc", "--python-version", _PYTHON_VERSION]
    wanted = ["--only-binary", ":all:", "--requirements", "pyproject.toml", "--extra", "bundle"]
    run(["uv", "pip", "install", "--target", packages, *system, *wanted])
    # Wine 8 lacks VariantToString and CopyFile2. Python has another way for each.
    (_PYTHON / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    (packages / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n", "utf-8")


def _set_up_wine(environment: dict[str, str]) -> None:
    print("Setting up Wine", flush=True)
    run(["wine", "winecfg", "-v", "win10"], environment)
    scale = ["/v", "LogPixels", "/t", "REG_DWORD", "/d", str(_DOTS_AN_INCH), "/f"]
    run(["wine", "reg", "add", r"HKCU\Control Panel\Desktop", *scale], environment)


def _build(environment: dict[str, str]) -> None:
    print("Building the bundle", flush=True)
    # Only for the build: the bundle has to work without this Python's libraries.
    libraries = {"WINEPATH": _on_windows(_PYTHON / "Library" / "bin")}
    # Wine has no compiler for python-sat.
    options = ["--check-only", "--into", _on_windows(_FOLDER)]
    command = ["wine", str(_PYTHON / "python.exe"), "-m", "tools.bundle", *options]
    print(run(command, environment | libraries), end="")
    shutil.copy(_PYTHON / "ucrtbase.dll", _BUNDLE)


def _on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


if __name__ == "__main__":
    main()
