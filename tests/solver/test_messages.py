import json
import pickle
from gettext import NullTranslations

from solver.errors import BadInput
from solver.messages import in_words, say, say_counted, side_by_side


class Shouting(NullTranslations):
    def gettext(self, message):
        return f"{message}!"

    def ngettext(self, singular, plural, count):
        return f"{singular if count == 1 else plural}!"


MESSAGE = side_by_side(
    [say("Open {name}", name="{mine}"), "", say_counted("{count} log", "{count} logs", count=2)], " · "
)


def test_a_message_is_its_english_to_a_program():
    assert (MESSAGE, json.loads(json.dumps(MESSAGE))) == ("Open {mine} · 2 logs",) * 2


def test_it_can_be_translated_after_an_error_has_carried_it_from_another_process():
    error = pickle.loads(pickle.dumps(BadInput(MESSAGE)))
    assert in_words(str(error), Shouting()) == "Open {mine}! · 2 logs!"
