"""Choosing a language, and every scene in one that is a third longer than English, at 800×600."""

import re
import sys
from collections import OrderedDict
from dataclasses import replace
from gettext import NullTranslations

import pytest
from pygame import Surface

from effects.drawing.sprite_cache import cached_sprite
from effects.render.cpu.renderer import CpuRenderer
from game.kinds.registry import KINDS
from game.model import language
from game.model.chosen import ChosenPuzzle
from game.model.language import LANGUAGES, translated
from game.model.origin import Source
from game.shell import launch
from game.shell.system_language import system_language
from game.ui import text
from game.ui.bindings import with_names
from game.ui.canvas import Canvas
from game.ui.widgets import Control, Label, Touch
from levels.catalogue import campaign
from tests.player import Player
from tests.tour import scenes_missed, tour

_ACCENTED = dict(zip("aeiouAEIOU", "áéíóúÁÉÍÓÚ", strict=True))
_THE_SAME_EVERYWHERE = re.compile(
    r"Millpond\S*|English|Deutsch|Nederlands|A4|GPU|CPU|Esc|Tab|Alt|Cmd|Start|Select|\S*[/\\]\S*|\S+\.pdf|home"
)
"""Names, the keys and buttons that are labelled alike in every language, and files."""


class Pseudo(NullTranslations):
    """English with every vowel accented, and lengthened. So a plain vowel has not been translated."""

    def gettext(self, message):
        pieces = re.split(r"(\{[^}]*\})", message)
        pieces[::2] = (
            re.sub("[aeiouAEIOU]", lambda vowel: 2 * _ACCENTED[vowel[0]], each) for each in pieces[::2]
        )
        return "".join(pieces)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def drawn(monkeypatch):
    """Every text that is rendered, with its width."""
    texts, render = {}, text._render

    def recording(words, *arguments):
        sprite = render(words, *arguments)
        texts[words] = min(texts.get(words, sprite.width), sprite.width)
        return sprite

    monkeypatch.setattr(text, "_render", recording)
    monkeypatch.setattr(cached_sprite, "_sprites", OrderedDict())  # Or other tests' texts would go unseen.
    monkeypatch.setattr(cached_sprite, "_bytes", 0)
    return texts


def faults_on_tour(player, drawn, is_untranslated=lambda words: False):
    faults, seen, window = {}, set(), player.app.layout.window
    for stop in tour(player):
        seen.add(type(player.scene))
        for widget in player.app.widgets:
            if not window.contains(widget.rect):
                faults.setdefault(f"outside: {getattr(widget, 'text', type(widget).__name__)}", stop)
            if isinstance(widget, Control) and widget.tooltip:
                tip = with_names(widget.tooltip, widget.command, player.app.screen.device)
                drawn[translated(tip)] = text.width_of(tip, player.app.layout.text_px(16))
        for words, width in drawn.items():
            if width > window.width or _is_cut(words, drawn):
                faults.setdefault(f"cut off: {words}", stop)
            if is_untranslated(words):
                faults.setdefault(f"untranslated: {words}", stop)
        drawn.clear()
    return faults, seen


def _is_cut(words, drawn):
    return words.endswith("…") and any(
        len(each) > len(words) and each.startswith(words[:-1]) for each in drawn
    )


def test_in_a_longer_language_no_scene_has_text_that_is_untranslated_or_cut_off(player, drawn, monkeypatch):
    monkeypatch.setattr(language, "translations", lambda code: Pseudo())
    player.change_settings(language="de")

    def is_untranslated(words):
        return any(
            len(word) > 1 and re.search("[aeiouAEIOU]", word)
            for word in re.findall(r"\w+", _THE_SAME_EVERYWHERE.sub("", words))
        )

    faults, seen = faults_on_tour(player, drawn, is_untranslated)
    assert faults == {}
    assert scenes_missed(seen) == set()


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_no_translation_is_cut_off(player, drawn, code):
    player.change_settings(language=code)
    assert faults_on_tour(player, drawn)[0] == {}


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_name_and_idea_of_the_campaigns_fits_its_place(player, drawn, code):
    def show_in_place_of(shown, texts):
        label = next(each for each in player.app.widgets if isinstance(each, Label) and each.text == shown)
        canvas = Canvas(CpuRenderer(Surface(player.app.layout.size)), player.app.layout)
        for each in texts:
            replace(label, text=each).draw(canvas, Touch())

    player.change_settings(language=code)
    chapters, first = [chapter for kind in KINDS for chapter in campaign(kind)], campaign("logs")[0]
    player.app.go.to_levels(KINDS["logs"])
    player.send()
    show_in_place_of(first.title, [chapter.title for chapter in chapters])
    show_in_place_of(first.idea, [chapter.idea for chapter in chapters])
    player.app.go.to_puzzle(ChosenPuzzle(KINDS["logs"], first.levels[0].code, Source.CAMPAIGN))
    player.settle()
    player.solve()
    player.wait(4, 0.25)
    show_in_place_of(first.levels[0].name, [level.name for chapter in chapters for level in chapter.levels])
    show_in_place_of(first.ideas[0], [idea for chapter in chapters for idea in chapter.ideas])
    assert [words for words in drawn if _is_cut(words, drawn)] == []


def next_language(player):
    player.wait(1)
    player.click(player.control("language").value_rect.center)


def test_settings_change_the_language_at_once_and_for_good(start_game, drawn):
    player = start_game()
    player.choose("Settings")
    next_language(player)
    next_language(player)
    player.wait(0.3)
    assert {"Einstellungen", "Sprache", "Deutsch"} <= drawn.keys()
    start_game().wait(0.5)
    assert "Stämme und Minen" in drawn


def test_the_game_follows_the_system_until_a_language_is_chosen(start_game, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "nl_BE")
    player = start_game()
    for saved, spoken in (("", "nl"), ("en", "en"), ("from a later version", "nl")):
        player.change_settings(language=saved)
        player.send()
        assert player.app.layout.language == spoken


def test_a_language_from_the_command_line_holds_for_one_run_or_until_another_is_chosen(tmp_path, monkeypatch):
    monkeypatch.setenv("MILLPOND_HOME", str(tmp_path))
    app = launch.start(windowed=True, size=(800, 600), mute=True, language="de")
    try:
        assert (app.layout.language, app.settings.language) == ("de", "")
        player = Player(app)
        player.choose("Settings")
        next_language(player)
        assert (app.layout.language, app.settings.language) == ("nl", "nl")
    finally:
        app.close()
        app.jobs.close()
        app.window.destroy()


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems are asked through SDL.")
@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "nl_NL@euro"}, "nl"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "fy:nl:de"}, "nl"),
        ({"LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({}, "en"),
    ],
)
def test_the_variables_of_a_locale_count_in_the_order_of_gettext(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code
