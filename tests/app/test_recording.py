"""What the page plays while Python is loading."""

import json
from random import Random

import pytest

from raybox.app.prebuilt.first_views import first_views
from raybox.app.prebuilt.recording import move_name, recording
from raybox.app.protocol.replies import worded
from raybox.messages import ENGLISH
from tests.player import Player

TAPS = [
    *({"do": "fire", "port": port} for port in ("top-B", "top-C", "bottom-C", "left-2", "right-5")),
    *({"do": "step", "by": by} for by in (1, -1)),
    {"do": "mark", "cell": "C3"},
]


@pytest.fixture(scope="module")
def recorded():
    return json.loads(worded(recording(), ENGLISH))


def test_the_recording_answers_any_run_of_taps_as_the_engine_does(recorded):
    chance = Random(1)
    for route, start in recorded["starts"].items():
        player, scene = Player(route), recorded["scenes"][start]
        assert scene["view"] == json.loads(player.text)
        for _ in range(80):
            intent = {"do": "step", "by": -1} if scene["needsEngine"] else chance.choice(TAPS)
            index, events = recorded["moves"][scene["moves"]][move_name(intent)]
            scene = recorded["scenes"][index]
            player.send(**intent)
            assert (scene["view"], events) == (player.view, player.events)


def test_only_the_first_closed_box_needs_the_engine(recorded):
    for scene in recorded["scenes"]:
        assert scene["needsEngine"] == (scene["view"]["stage"]["board"]["atoms"] is None)
    assert list(recorded["starts"])[-1] == "learn/6"


def test_the_first_paint_of_the_tutorial_is_its_first_scene(recorded):
    painted = json.loads(worded(first_views()["learn"], ENGLISH))
    assert painted == recorded["scenes"][recorded["starts"]["learn"]]["view"]


def test_an_open_box_keeps_the_steps_ray_and_the_latest_other():
    player = Player("learn/2").tap("top-C left-1 left-5")
    assert set(player.board["known"]) == {"top-C", "left-5", "right-5"}
    assert player.events == [{"event": "fired", "port": "left-5", "kind": "detour"}]
