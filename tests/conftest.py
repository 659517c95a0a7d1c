import os

from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

# No deadline: a busy machine is no failure. Derandomized, so that a red run can be repeated.
settings.register_profile("millpond", deadline=None, derandomize=True, database=None)
settings.load_profile("millpond")
