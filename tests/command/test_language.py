"""A view is a function of the language. These tests need Babel, so Pyodide does not repeat them."""

import random

import pytest

from raybox import InputError, board_of
from raybox.messages import plural
from tests.app.test_wandering import ROUTES, wander_from
from tests.made_up import CATALOGUE, CODE, FORMS, MADE_UP, english_in
from tests.player import Player
from tools.catalogue import python_calls

NOT_SHOWN = {
    *("type", "id", "route", "intent", "command", "form", "do", "style", "icon", "tone", "kind"),
    *(
        "theme",
        "sound",
        "vibration",
        "language",
        "languageChoice",
        "picker",
        "version",
        "state",
        "game",
    ),
    *("sealed", "windows"),
    *("flags", "marks", "to", "ends", "port", "certainty", "markers", "medal", "stake", "mode"),
}
IDENTIFIERS = {
    "aim": ("on", "off"),
    "name": ("atoms", "first", "height", "name", "rays", "second", "text", "title", "width"),
    "status": ("playing", "solved", "lost", "revealed"),
    "verdict": ("proven", "guessed"),
}
"""These keys hold words in some records, and these identifiers in others."""


def shown(value):
    """Each text in a view that a player may read or hear."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        for key, own in value.items():
            if key not in NOT_SHOWN and own not in IDENTIFIERS.get(key, ()):
                yield from shown(own)
    elif isinstance(value, list):
        for own in value:
            yield from shown(own)


class Foreigner(Player):
    catalogue = CATALOGUE

    def __init__(self, *route):
        self.met = {}
        """Each text with an English word, and where it was."""
        super().__init__(*route)

    def _take(self, text):
        super()._take(text)
        self.met |= {own: self.view["route"] for own in shown(self.view) if english_in(own)}


@pytest.mark.parametrize("seed", range(4))
def test_a_walk_over_every_screen_meets_no_english(seed):
    chance, player = random.Random(seed), Foreigner()
    for route in ROUTES[seed::4]:
        wander_from(player.send("open", wait=False, route=route), chance, ROUTES, 18)
    player.met.pop("top-A=top-B, left-1 R", None)  # The walk may type this as a puzzle's title.
    assert player.met == {}


def test_the_walk_would_notice_english():
    player = Foreigner("rules")
    player.catalogue = ""
    assert player.reload().met


def test_one_game_reads_differently_and_saves_the_same():
    english, foreign = (own("case/1").tap("top-A B2") for own in (Player, Foreigner))
    assert (english.view["language"], foreign.view["language"]) == ("en", CODE)
    assert english.storage == foreign.storage


def test_each_number_takes_its_plural_form():
    rays = (plural("{count} ray", "{count} rays", count) for count in (1, 3, 5))
    assert "".join(own.worded(MADE_UP)[-1] for own in rays) == FORMS


def test_an_error_is_english_for_programs_and_translated_for_players():
    with pytest.raises(InputError, match="has a typo") as caught:
        board_of("DJ2EH-GR7HA")
    assert english_in(caught.value.sentence.worded(MADE_UP)) == set()


def test_a_message_that_is_not_written_out_stops_the_extraction(tmp_path):
    (path := tmp_path / "own.py").write_text('say("Fine.")\nsay(f"{who} won.")')
    with path.open("rb") as source, pytest.raises(SystemExit, match=r"own\.py:2"):
        list(python_calls(source))
