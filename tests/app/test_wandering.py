"""A player who presses things at random, and seldom waits, must never break the app or a save."""

import random

import pytest

from raybox.saves.backup import read_backup
from tests.player import DAY, Player, parts

ROUTES = (
    *("lessons", "lessons/hits/5", "learn/12"),
    *("", "case/free", "classic", "daily/fog", "free/2x2-1-4", "free/4x4-12", "free/14x10-11"),
    *("puzzle", "learn", "sandbox", "solver/3x3-2", "solver/12x12-8", "stats", "settings", "open"),
    "steps/6x6-3/top-A=left-4,top-C=right-4",
)
TYPED = ("", "2", "3", "20", "1-3", "top-A=H", "top-A=top-B, left-1 R", "w2h2m1M3#1", "<b>")


def is_on_offer(part):
    leads_on = part.get("type") in ("button", "form", "file") or part.get("route")
    return leads_on and not part.get("disabled")


def wander(player, chance):
    view = player.view
    roll = chance.random()
    if roll < 0.04:
        return player.send("open", wait=False, route=chance.choice(ROUTES))
    if roll < 0.06:
        player.now += DAY // 2
        return player.send("start", wait=False, route=view["route"], store=player.storage)
    if roll < 0.55 and "stage" in view:
        column, row = (
            chance.choice(player.board["columns"]),
            chance.randint(1, player.board["height"]),
        )
        places = (f"top-{column}", f"bottom-{column}", f"left-{row}", f"{column}{row}")
        return player.tap(chance.choice(places), wait=False)
    choices = [p for p in parts(view) if p is not view and is_on_offer(p)]
    action = chance.choice(choices or [{"route": "case"}])
    match action.get("type"):
        case "button":
            player.send(wait=False, **action["intent"])
        case "file":
            player.send("file", wait=False, form=action["form"], size=0, data="")
        case "form":
            typed = {field["name"]: chance.choice(TYPED) for field in action["fields"]}
            player.send("submit", wait=False, form=action["form"], fields=typed)
        case _:
            player.send("open", wait=False, route=action["route"])
    assert {"event": "dropped"} not in player.events, (view["route"], action)
    return player


@pytest.mark.parametrize("seed", range(4))
def test_random_play_leaves_saves_that_read_back_whole(seed):
    chance, player = random.Random(seed), Player()
    for _ in range(250):
        wander(player, chance)
        for _ in range(chance.choice((0, 1, 3))):
            player.work()
        while "game" in player.view and not player.board_id:
            player.work()
    assert player.reload("rules").view["notices"] == []
    assert read_backup(player.backup().encode()).items
