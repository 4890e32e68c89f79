"""Whatever grows with the input is done in slices, with progress, and changes nothing till then."""

import json
from datetime import date, timedelta
from itertools import count

import pytest

from raybox.app import App
from raybox.boards import daily_logic
from raybox.duels.links import link_of
from tests.app.test_duels import chat, run_by
from tests.devices import profile_of
from tests.engine.test_sources import save_file
from tests.player import CHRISTMAS_NOON, Player
from tests.words import says


class Stepping(Player):
    """Its app's clock is such that each slice holds only a few steps."""

    def new_app(self):
        ticks = count()
        return App(lambda: next(ticks) * 0.004)

    def shares(self):
        """Finish the work, and give the progress that was shown."""
        seen = []
        while "waiting" in self.view:
            seen.append(self.view["waiting"]["done"] or 0)
            self.work()
        return seen


def logic_links(days):
    dates = (date(2026, 12, 21) - timedelta(7 * n) for n in range(days))
    return chat(*(link_of(run_by("", ports=(), slot=f"daily/logic/{day}")) for day in dates))


def backup_of(records):
    backup = json.loads(Player("rules").backup())
    backup["records"] = [
        [f"g{n}", "case/1", "AJ0X09WX", n * 10**6, 0, n * 10**6, "revealed", 0, 0, "", "", "", ""]
        for n in range(records)
    ]
    return json.dumps(backup).encode()


def test_no_puzzle_is_made_inside_the_request_that_pastes_its_link(monkeypatch):
    player, made = Stepping("duel"), []
    monkeypatch.setattr(
        daily_logic, "Chance", lambda seed, real=daily_logic.Chance: made.append(seed) or real(seed)
    )
    player.send("submit", wait=False, form="board", fields={"text": logic_links(20)})
    assert (made, player.storage) == ([], {})
    shares = player.shares()
    assert shares == sorted(shares)
    assert len(set(shares)) > 3
    assert (len(made), len(player.storage)) == (20, 20)
    player.reload("duel/table/daily/logic/2026-12-21").shares()
    assert len(made) == 20


@pytest.mark.parametrize(
    ("route", "form", "text"),
    [
        ("solver", "rays", "1=24\n" * 500),
        ("open", "board", save_file(*["T1,1"] * 500)),
        ("open", "board", logic_links(10)),
    ],
    ids=["rays", "a save", "a chat"],
)
def test_long_text_is_read_with_progress(route, form, text):
    player = Stepping(route)
    player.send("submit", wait=False, form=form, fields={"text": text, "rays": text})
    assert len(set(player.shares())) > 2
    assert (bool(player.storage), player.view["formError"]) == (True, None)


def test_a_backup_is_read_restored_and_written_with_progress():
    player = Stepping("settings")
    player.pick("backup", backup_of(300), wait=False)
    assert len(set(player.shares())) > 2
    assert len(set(player.send("restore", wait=False).shares())) > 1
    assert len(set(player.send("backup", wait=False).shares())) > 1
    assert len(json.loads(player.effects[-1]["text"])["records"]) == 300


def test_leaving_drops_the_work():
    player = Stepping("duel").send(
        "submit", wait=False, form="board", fields={"text": logic_links(5)}
    )
    assert player.open("rules").storage == {}


def test_an_error_in_the_work_is_told_beside_its_form_and_later_taps_follow():
    player = Stepping("solver")
    player.send("submit", wait=False, form="rays", fields={"rays": "1=24\n" * 50 + "1=99"})
    player.shares()
    assert says(player.view["formError"]["text"], "cannot_read_line", line=51)
    player.send("submit", wait=False, form="rays", fields={"rays": "1=24\n" * 50})
    assert (
        player.tap("top-C").press("result:hit").view["route"]
        == "solver/8x8-5/left-1=right-1,top-C=H"
    )


def test_what_another_tab_writes_during_a_restore_is_kept():
    player = Stepping("settings", now=CHRISTMAS_NOON).pick("backup", backup_of(50))
    player.send("restore", wait=False)
    for key, text in Player("case/2").solve().storage.items():
        player.storage[key] = text
        player.send("stored", wait=False, key=key, text=text)
    assert player.shares()
    assert len(profile_of(player).records("case")) == 51


def test_a_backup_counts_only_once_the_page_has_saved_it():
    player = Player("settings").press("backup")
    assert says(player, "no_backup_yet")
    assert says(
        player.send(**player.effects[-1]["onSaved"]), "last_backup", date="25 December 2026"
    )
