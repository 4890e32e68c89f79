"""Whatever a release stored opens whole, even while that release still runs in another tab."""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from raybox import board_of
from raybox.backups.item_types import profile_in
from raybox.duels.stored import ARRIVALS
from raybox.game import Slot
from raybox.saves.item_types import RECORDS
from tests.devices import profile_of, read_backup, restored
from tests.levels import game_of
from tests.player import CHRISTMAS_NOON, DAY, Player
from tests.words import says

SAMPLES = Path(__file__).parents[1] / "samples"


def stored_sample(version):
    return json.loads((SAMPLES / f"storage-v{version}.json").read_text("utf-8"))


def opened(version, as_backup):
    if as_backup:
        return Player("rules", name="c").restore(
            (SAMPLES / f"backup-v{version}.json").read_text("utf-8")
        )
    return Player("rules", stored_sample(version), name="c")


def version_1_text(items):
    return json.dumps({"v": 1, "data": items}, separators=(",", ":"))


def check_case_3(player):
    assert player.open("case/3").board["marks"] == {"B2": "atom", "C4": "unsure"}
    assert player.board["flags"] == {"top-B": "ticked"}
    assert player.press("redo").board["marks"]["F6"] == "empty"


@pytest.mark.parametrize("as_backup", [False, True])
def test_version_1_opens_whole(as_backup):
    player = opened(1, as_backup)
    assert profile_of(player).drafts("solver") == ["6x6-4/top-C=H"]
    assert profile_of(player).drafts("sandbox") == ["8x8 A1 C3 F4 D7"]
    check_case_3(player)
    assert says(player.view["subtitle"], "cases_solved", done=1, total=12)
    assert [own.is_solved for own in profile_of(player).records("daily")] == [True]
    assert says(player.open("daily/fog/2026-12-25").press("review"), "given_free")
    assert player.open("puzzle/easy").board_id == "YF0VE0GG6Q53Q"
    assert player.view["theme"] == "dark"
    assert "raybox:games:free/easy" in player.open("settings").text


def test_the_tools_open_on_what_version_1_stored():
    player = opened(1, as_backup=False)
    assert player.open("solver").view["route"].startswith("solver/6x6-4/top-C=H")
    assert set(player.open("sandbox").board["atoms"]) == {"A1", "C3", "F4", "D7"}


@pytest.mark.parametrize("as_backup", [False, True])
def test_version_2_opens_whole(as_backup):
    player = opened(2, as_backup)
    profile = profile_of(player)
    assert profile.drafts("solver") == ["6x6-4/top-C=H", "8x8-5/left-4=R"]
    assert profile.drafts("sandbox") == ["8x8 A1 C3 F4 D7 range"]
    assert [record.flags for record in profile.records("case")] == ["", "RV", "R"]
    assert profile.records("case")[0].odds == "?"
    assert [record.status for record in profile.records("daily")] == ["revealed", "solved"]
    check_case_3(player)
    assert says(player.view["subtitle"], "cases_solved", done=2, total=12)
    assert game_of(player.open("daily/fog")).wrong_checks == 2
    assert says(player.open("free/easy"), "take_back_game", count=1)
    assert player.board["known"] == {}
    assert profile_of(player.open("play/FZPKG0VR").solve()).records("play")[0].flags == "RV"
    assert player.view["theme"] == "dark"
    assert "raybox:games2:free/hard" in player.open("settings").text


@pytest.mark.parametrize("as_backup", [False, True])
def test_version_3_opens_whole(as_backup):
    player = opened(3, as_backup)
    profile = profile_of(player)
    assert (profile.setting("duelname"), len(profile.records("classic"))) == ("Zoë", 8)
    assert [record.status for record in profile.endings_on(board_of("F3M9JN2P"))] == ["lost"]
    assert [(own.run.seconds, own.code) for own in profile.storage.every(ARRIVALS)] == [
        (754, "YHMXFH086200943V"),
        (0, ""),
    ]
    assert [record.medal for record in profile.records("campaign")] == ["gold", "silver"]
    assert player.open("campaign/alibi").board["flags"] == {"right-5": "doubted"}
    assert says(player.open("daily/lastray/2026-12-25"), "shots_left", count=1)
    assert player.view["game"]["score"]["value"] == 2


def test_the_sketches_of_version_3_move_into_their_games():
    player = Player("case/1", stored_sample("3-sketches"), name="c")
    assert profile_of(player).setting("sketches") == ""
    other = Player("rules", name="d").restore(player.backup())
    for route in ("case/1", "match"):
        assert [own["style"] for own in other.open(route).board["paths"]] == ["faint"]
    assert player.tap("top-C").press("clear").reload().board["paths"] == []


def test_the_practice_task_of_version_3_moves_into_its_game():
    player = Player("practice", stored_sample("3-practice"), name="c")
    assert (says(player, "your_task"), profile_of(player).setting("goal")) == (True, "")
    assert player.press("back").view["route"].startswith("review/")
    assert not says(player, "cannot_open")


@pytest.mark.parametrize("as_backup", [False, True])
def test_version_4_opens_whole(as_backup):
    player = opened(4, as_backup)
    assert player.open("campaign/first-light").board["paths"]
    assert player.open("match").board["flags"]["C3"] == "needed"
    assert says(player.open("daily/logic/2026-12-25"), "paused")
    assert profile_of(player.open("case/1")).games(Slot("case", "1"))[0].saw_answer
    assert (player.open("daily/hard").status, says(player.scoring(), "seen_before")) == (
        "playing",
        True,
    )
    assert player.open("play/F3M9JN2P/classic").status == "lost"
    assert [own.run.seconds for own in profile_of(player).storage.every(ARRIVALS)] == [754]
    assert says(player.open("practice"), "your_task")
    assert player.open("play/XM6YF8264MG4W0EF0206JCJ6").board["flags"]["top-C"] == "doubted"
    assert player.view["notices"] == []


def test_all_that_a_version_1_tab_writes_is_taken_in():
    player = opened(1, as_backup=False).open("case/3")
    key, month = "raybox:games:case/3", "raybox:records:case:2026-12"
    (game,), (record,) = (json.loads(stored_sample(1)[own])["data"] for own in (key, month))

    def old_tab_writes(key, *items):
        player.storage[key] = text = version_1_text(items)
        player.send("stored", key=key, text=text)
        # An old tab answers whatever is written to its keys, so that would never end.
        assert [text for own, text in player.writes if own == key] == [None]

    player.tap("left-6")
    old_tab_writes(key, game | {"moves": game["moves"] + " F5"})
    assert {"top-B", "top-F", "left-6"} <= set(player.board["known"])

    ending = [game["id"], "case/3", game["code"], *record[3:6], "revealed", 2, 0, "", "1 5", "7"]
    old_tab_writes(key, game | {"moves": game["moves"] + " F5 G"})
    old_tab_writes(month, record, ending)
    assert [own.status for own in profile_of(player).records("case")] == ["solved", "revealed"]
    assert {"top-B", "top-F", "left-6"} <= set(player.reload().board["known"])


def test_moving_ten_years_to_new_keys_needs_little_spare_room():
    months = {}
    for ago in range(3650):
        day, time = date(2026, 12, 25) - timedelta(ago), CHRISTMAS_NOON - ago * DAY
        record = [f"g{ago}", f"daily/easy/{day}", "BCD6VTQZ6", time, 0, time, "solved", 9, 0, ""]
        months.setdefault(f"raybox:records:daily:{day:%Y-%m}", []).append([*record, "0 1 2", "="])
    texts = {key: version_1_text(records) for key, records in months.items()}
    before = profile_in(texts)
    backup = json.loads(Player("rules").backup())
    backup["records"] = [RECORDS.write(own._replace(odds="1/1")) for own in before.records("daily")]
    after = restored(before, read_backup(json.dumps(backup).encode()))

    sizes = [sum(map(len, texts.values()))]
    for key, text in after.storage.changes_from(texts):
        sizes.append(sizes[-1] + len(text or "") - len(texts.get(key, "")))
    assert not after.storage.texts.keys() & texts.keys()
    assert [record.odds for record in after.records("daily")] == ["1/1"] * 3650
    assert max(sizes) < 1.01 * sizes[-1] < 1.1 * sizes[0]
