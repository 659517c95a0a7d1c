"""The checks that keep out of a bundle what may not be passed on."""

from importlib import metadata
from pathlib import Path

import pysolvers
import pytest

from tools.bundle import cadical, libraries, licences


def solvers_module(folder, *solvers):
    path = folder / "pysolvers.py"
    path.write_text("".join(f"{solver}_new = {solver}_solve = None\n" for solver in solvers))
    return path


def test_the_wheel_of_python_sat_ends_the_build():
    with pytest.raises(SystemExit, match="lingeling"):
        cadical.check([Path(pysolvers.__file__)])


def test_cadical_passes_only_when_it_is_alone(tmp_path):
    cadical.check([Path(__file__), solvers_module(tmp_path, "cadical195")])
    with pytest.raises(SystemExit, match="holds cadical195, newcomer"):
        cadical.check([solvers_module(tmp_path, "cadical195", "newcomer")])


def test_a_bundle_whose_solver_is_not_found_ends_the_build():
    with pytest.raises(SystemExit, match="holds none"):
        cadical.check([Path(__file__)])


def test_a_source_without_the_list_of_solvers_is_not_compiled(tmp_path):
    (tmp_path / "setup.py").write_text("solvers = ['lingeling']\n#\n")
    with pytest.raises(SystemExit, match="list of solvers was not found"):
        cadical.install(tmp_path, tmp_path)


def texts(folder, *names):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        (folder / name).write_text(f"The terms in {name}")
    return [folder / name for name in names]


@pytest.mark.parametrize(
    ("library", "text"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", "sdl2"),
        ("libSDL2_mixer-2.0.0.900.0.dylib", "sdl2_mixer"),
        ("SDL2_mixer.dll", "sdl2_mixer"),
        ("libopusfile-0.dll", "opusfile"),
        ("libpng16-16.dll", "png"),
    ],
)
def test_a_library_is_known_by_its_name_on_each_system(library, text, tmp_path):
    texts(tmp_path / "libraries", *(f"LICENSE.{name}.txt" for name in {"sdl2", "opus", text}))
    assert libraries.licence_of(library, tmp_path) == f"libraries/LICENSE.{text}.txt"


@pytest.mark.parametrize("library", ["SDL2_net.dll", "libreadline.so.8", "libxmp.dll"])
def test_a_library_that_is_unknown_or_lacks_its_text_ends_the_build(library, tmp_path):
    texts(tmp_path / "libraries", "LICENSE.sdl2.txt")
    with pytest.raises(SystemExit, match=f"{library} is in the bundle"):
        libraries.licence_of(library, tmp_path)


def test_a_shared_text_covers_only_the_libraries_that_it_names(tmp_path):
    (shared,) = texts(tmp_path / "pillow" / "licenses", "LICENSE")
    shared.write_text("HARFBUZZ has these terms.")
    assert libraries.licence_of("libharfbuzz.0.dylib", tmp_path) == "pillow/licenses/LICENSE"
    with pytest.raises(SystemExit, match="libbrotlidec"):
        libraries.licence_of("libbrotlidec.1.dylib", tmp_path)


def test_the_sdl_in_the_wheel_of_pygame_needs_a_licence_from_elsewhere(tmp_path, monkeypatch):
    monkeypatch.setattr(metadata, "distributions", lambda: [metadata.distribution("pygame-ce")])
    sdl = [
        Path(file.locate())
        for file in metadata.files("pygame-ce")
        if file.name.startswith(("libSDL2-", "SDL2.dll"))
    ]
    of_cadical, of_sdl = texts(tmp_path, "LICENSE", "LICENSE.sdl2.txt")
    with pytest.raises(SystemExit, match=r"SDL2.* no licence"):
        licences.write(tmp_path / "without", sdl, sdl, of_cadical, [])
    folder = tmp_path / "with"
    licences.write(folder, sdl, sdl, of_cadical, [of_sdl])
    assert f"{sdl[0].name}: libraries/LICENSE.sdl2.txt" in (folder / "README.txt").read_text()
    assert (folder / "libraries" / of_sdl.name).read_text() == of_sdl.read_text()
    assert (folder / "CaDiCaL" / "LICENSE").read_text() == of_cadical.read_text()
