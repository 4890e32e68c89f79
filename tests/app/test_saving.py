import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from raybox import InputError
from raybox.backups.file import MOST_BYTES
from tests.devices import read_backup, sync
from tests.player import DAY, Player
from tests.words import says

SAMPLES = Path(__file__).parents[1] / "samples"
BACKUP = (SAMPLES / "backup-v2.json").read_text("utf-8")
STORAGE = json.loads((SAMPLES / "storage-v2.json").read_text("utf-8"))
CASE = "raybox:games:v4:case/3"

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)


def solved_cases(player):
    return player.open("case/12").view["subtitle"]


def test_every_move_is_stored_under_our_own_keys_and_survives_a_reload():
    player = Player("classic/8x8-4", {"other-app": "x"}).tap("top-A B2 C3").press("undo")
    assert [key for key, _ in player.writes] == ["raybox:games:v4:classic/8x8-4"]
    before = player.board
    assert player.reload("continue").board == before
    assert player.press("redo").board["marks"] == {"B2": "atom", "C3": "atom"}
    assert [key for key in player.storage if not key.startswith("raybox:")] == ["other-app"]


@pytest.mark.cpython_only
def test_old_dailies_leave_their_records_and_not_their_slots():
    player = Player("daily/easy").tap("top-A")
    for _ in range(30):
        player.now += DAY
        player.open("daily/hard").solve()
    assert sum("games:v4:daily" in key for key in player.storage) == 25
    assert player.reload("stats/daily").facts()["streak"] == "30"
    assert player.open("daily/easy/2026-12-25").board["known"]
    assert player.open("daily/hard/2026-12-26").status == "solved"
    assert says(player.press("again").scoring(), "seen_before")


def test_restore_says_what_it_will_add_and_keeps_both_sides():
    theirs = Player("case/1").solve().open("case/3").tap("top-A")
    ours = Player("case/2", name="b").solve().open("case/3").tap("top-B top-C")
    before = dict(ours.open("settings").storage)
    ours.pick("backup", theirs.backup().encode())
    assert says(ours, "will_add", added="1 result and 1 game in play")
    assert ours.storage == before
    assert says(solved_cases(ours.press("restore")), "cases_solved", done=2, total=12)
    assert says(ours.open("case/3"), "take_back_game")


def test_an_old_backup_never_takes_a_game_back_in_time():
    player = Player("case/3").tap("top-A B2")
    backup = player.backup()
    player.tap("B2 top-B").open("settings").pick("backup", backup.encode())
    assert says(player, "nothing_to_restore")
    assert player.open("case/3").board["marks"] == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_backup_re_saved_by_an_editor_reads_the_same(encoding):
    indented = json.dumps(json.loads(BACKUP), indent=4, sort_keys=True).replace("\n", "\r\n")
    assert read_backup(indented.encode(encoding)) == read_backup(BACKUP.encode())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (BACKUP[:-20], "cut off"),
        ('{"hello": 1}', "not a Raybox backup"),
        (BACKUP.replace('"version":2', '"version":5'), "newer version"),
        (
            BACKUP.replace('"solved"', '"won"'),
            'entry 1 of "records": its field "status" cannot be "won"',
        ),
        (BACKUP.replace("F1 ", "F99 "), '"F99" is not a move'),
        ("[" * 100_000, "more than 8 levels"),
        ("9" * 5000, "too long"),
    ],
    ids=range(8),
)
def test_a_bad_backup_names_its_fault_and_changes_nothing(text, cause):
    player = Player("case/1", name="b").solve().open("settings")
    before = dict(player.storage)
    assert cause in player.pick("backup", text.encode()).view["formError"]["text"]
    assert player.send("restore").storage == before


def test_a_backup_over_the_size_limit_is_refused_unread():
    player = Player("settings").send("file", form="backup", size=MOST_BYTES + 1, data=None)
    assert says(player.view["formError"]["text"], "file_too_large", limit=20000000)


@given(st.data(), values)
@pytest.mark.cpython_only
def test_a_backup_with_any_value_changed_is_refused_or_restores_cleanly(data, value):
    document = json.loads(BACKUP)
    holder = document
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if type(holder) is dict else range(len(holder)))
        )
        if (
            type(holder[key]) not in (dict, list)
            or not holder[key]
            or not data.draw(st.integers(0, 5))
        ):
            break
        holder = holder[key]
    holder[key] = value
    player = Player("settings").pick("backup", json.dumps(document).encode())
    if player.view["formError"]:
        assert player.send("restore").storage == {}
    else:
        player.press("restore").reload("stats/daily")
        assert [notice["id"] for notice in player.view["notices"]] in ([], ["damaged"])
        assert read_backup(player.backup().encode()).items


@given(st.binary() | st.integers(0, len(BACKUP) - 3).map(lambda n: BACKUP.encode()[:n]))
def test_bytes_that_are_no_backup_are_refused(data):
    with pytest.raises(InputError):
        read_backup(data)


@pytest.mark.parametrize(
    "damage",
    ["", "{", "null", '{"v":4,"data":[{"id":3}]}', '{"v":"2"}', "[" * 50_000],
    ids=range(6),
)
def test_a_damaged_save_is_set_aside_first_and_the_rest_loads(damage):
    storage = {key: text for key, text in STORAGE.items() if "damaged" not in key}
    player = Player("case/3", storage | {CASE: damage}, name="b")
    kinds = [key.split(":")[1] for key, _ in player.writes]
    assert kinds.index("damaged") < kinds.index("games")
    assert [notice["id"] for notice in player.view["notices"]] == ["damaged"]
    assert says(solved_cases(player.tap("top-A")), "cases_solved", done=2, total=12)
    player.reload("settings").press("download")
    assert (player.effects[-1]["text"], player.view["notices"]) == (damage, [])


def test_records_before_the_damage_are_kept():
    player = Player("case/1").solve().open("case/2").solve()
    (key,) = [key for key in player.storage if "records" in key]
    player.storage[key] = player.storage[key][:-30]
    assert says(solved_cases(player.reload()), "cases_solved", done=1, total=12)


def test_data_from_a_newer_version_is_left_untouched():
    newer = {CASE: '{"v":5,"data":[[[[[[[[[[1]]]]]]]]]]}', "raybox:trophies": "?"}
    player = Player("case/3", dict(newer), name="b").tap("top-A B2")
    assert [notice["id"] for notice in player.view["notices"]] == ["newer"]
    assert player.board["marks"] == {"B2": "atom"}
    assert json.loads(player.backup())["damaged"] == [[CASE, newer[CASE]]]
    player.open("settings").pick("backup", BACKUP.encode())
    assert "newer version" in player.view["formError"]["text"]
    assert newer.items() <= player.storage.items()


def test_two_tabs_keep_each_others_records():
    one, other = Player("case/1").solve(), Player("case/2", name="b").solve()
    sync(one, other)
    assert solved_cases(one) == solved_cases(other.reload()) == "Cases solved: 2 of 12"


def test_two_tabs_on_one_game_keep_each_others_rays_and_marks():
    one, other = Player("case/3").tap("top-B"), Player("case/3", name="b")
    sync(one, other)
    sync(one.tap("top-F A1 B1"), other.tap("left-6 C1"))
    assert one.board == other.board
    assert {"top-B", "top-F", "left-6"} <= set(one.board["known"])
    assert set(one.board["marks"]) == {"A1", "B1", "C1"}


def test_a_new_game_in_one_tab_leaves_the_other_tab_on_its_own():
    one = Player("free/easy").tap("top-A")
    other = Player("free/easy", dict(one.storage), name="b").press("new").tap("top-B")
    board = one.hidden
    sync(one, other)
    assert one.hidden == board != other.hidden


@given(
    st.lists(
        st.tuples(st.booleans(), st.sampled_from(["top-A", "left-2", "A1", "B2", "undo", "sync"]))
    )
)
@pytest.mark.cpython_only
def test_two_tabs_always_come_to_agree_and_lose_no_ray(steps):
    tabs = [Player("case/3").tap("top-F")]
    tabs.append(Player("case/3", dict(tabs[0].storage), name="b"))
    for which, step in steps[:14]:
        if step == "sync":
            sync(*tabs)
        elif step == "undo":
            tabs[which].send("undo")
        else:
            tabs[which].tap(step)
    sync(*tabs)
    # A second tap on a port traces its ray, which only that tab shows.
    for part in ("known", "marks"):
        assert tabs[0].board[part] == tabs[1].board[part]
    assert tabs[0].reload().board == tabs[1].reload().board
    assert {step for _, step in steps[:14] if "-" in step} <= set(tabs[0].board["known"])
