import gc
import os
from importlib.util import find_spec

import pytest
from hypothesis import settings

from game.model.language import speak

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Or its idle threads spin on the core of the other worker.
os.environ["PYTHONDONTWRITEBYTECODE"] = ""  # Or each process that a test starts compiles the game anew.
os.environ["LANGUAGE"] = "en"
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

gc.set_threshold(50_000)  # The default has the collector search pytest's many objects too often.
# No deadline: a busy machine is no failure. Derandomized, so that a red run can be repeated.
settings.register_profile("millpond", deadline=None, derandomize=True, database=None)
settings.load_profile("millpond")

# Some systems have no wheel of moderngl, and the game is installed there without its GPU renderer.
if not (find_spec("moderngl") or os.environ.get("CI")):
    collect_ignore = ["effects/test_gpu.py", "game/test_graphics.py"]


@pytest.fixture(autouse=True)
def in_english():
    """Keep the language that one test has chosen from the next."""
    yield
    speak("en")
