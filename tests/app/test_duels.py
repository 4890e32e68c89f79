"""Duels by link, played between stand-ins for two or more devices."""

from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from raybox import board_of, code_of
from raybox.app import App
from raybox.duels import gathering
from raybox.duels.links import check_of, link_of, read_link
from raybox.duels.runs import Play, Run, replayed
from raybox.duels.stored import ARRIVALS, Arrival
from raybox.errors import InputError
from raybox.kinds.codes import puzzle_of
from raybox.modes import MODES, slot_named
from raybox.names import plain_name
from raybox.pasted.sources import opened
from tests.devices import check_wrongly, give_up, profile_of, solve
from tests.levels import game_of
from tests.player import Player, parts
from tests.words import says

HARD = "play/DJ2EHGR7HB"
PROOF = "top-A top-C top-G top-D top-E bottom-A bottom-C right-5 top-F"
VERSION_1_LINK = "duel/1/play/dj2ehgr7hb/ahreaayaaebqaacsvfng7q5la33c2c"
"""As it was first released. It must always open."""
VERSION_2_LINK = "duel/2/daily/logic/2026-12-25/alzaaaahaaaaaaaaljx4hky594c0a"


def sent(player):
    return player.shared()["route"]


def hiding(player):
    """The workshop, with a closed box of three atoms."""
    return player.open("sandbox/hide").tap("C3 F4 D7")


def named(name, seed):
    return Player("duel", name=seed).submit("signature", name=name)


def run_by(name, tag=1, ports=(0,), slot="case/1", **more):
    play = Play(tag, "solved", 0, "", tuple(("F", port) for port in ports), ())
    return Run(slot_named(slot), name, play._replace(**more))


def chat(*routes):
    return "\n".join(f"[12:0{n}] Kim: see https://x.org/#/{r}." for n, r in enumerate(routes))


def test_a_duel_goes_there_and_back():
    ada = named("Ada", "a").open(HARD).tap(PROOF).solve()
    score = ada.view["game"]["score"]["value"]
    words = ada.shared()["text"]
    assert words.endswith(f"\n{'🟪' * 9}🟩🥇\nI proved this in {score} points. Par is 15.")
    ben = named("Ben", "b").open(sent(ada))
    assert says(ben, "friend_proved", name="Ada", score=f"{score} points")
    assert "top-" not in ben.text
    assert "review/" not in ben.text
    theirs = f"review/{replayed(read_link(sent(ada)), game_of(ada).puzzle).name}"
    assert says(ben.open(theirs).view["title"], "cannot_open")

    ben.open(sent(ada)).press("take_turn").tap("top-B").solve()
    assert says(ben.view["stage"]["result"], "beat_you", name="Ada")
    assert ben.offers("onward")
    assert says(ben.press("compare"), "beat_you", name="Ada")
    assert says(ben, "proof_beats_guess")
    assert ben.rows("each_ray")[8] == ["9", "", "top-F: 1"]
    ada.open(sent(ben))
    assert says(ada, "you_beat", name="Ben")
    assert says(ada, "proof_beats_guess")
    assert ada.rows("the_runs")[2] == ["Rays fired", "9", "1"]
    assert "Ada" in ben.open(theirs).view["subtitle"]
    assert not says(ben.press("steps"), "cannot_open")
    assert len(ada.app._world.profile.records("play")) == 1


def test_a_guess_is_never_called_a_proof_nor_a_proof_before_it_is_known():
    ben = Player("duel").send("open", route=link_of(run_by("Ada", slot=HARD)), wait=False)
    while ben.app.is_busy:
        assert not says(ben, "friend_proved")
        ben.work()
    assert says(ben, "friend_guessed", name="Ada")


@pytest.mark.parametrize(
    "route",
    ["case/2", "case/free", "classic/5x5-3", "free/easy", "daily/easy", "play/YFTJN-80J1S-DD4"],
)
def test_the_friend_plays_the_same_board_by_the_same_rules(route):
    ada = Player(route)
    ada = (ada if route == "play/YFTJN-80J1S-DD4" else ada.tap("top-A left-2")).solve()
    ben = Player(sent(ada), name="b").press("take_turn")
    assert ben.hidden == ada.hidden == opened(chat(sent(ada))).puzzle.board
    ben = (ben if route == "play/YFTJN-80J1S-DD4" else ben.tap("top-A left-2")).solve()
    assert ben.view["game"]["score"] == ada.view["game"]["score"]
    assert ben.facts().get("streak") == ada.facts().get("streak")
    assert says(ben.press("compare"), "draw")
    assert says(ada.open(sent(ben)), "draw")


def test_classic_keeps_its_one_check_and_a_loss_can_be_sent():
    ada = Player("classic/5x5-3").tap("A1 B1 C1").press("check")
    ben = Player(sent(ada), name="b")
    assert says(ben, "friend_lost", name="A friend")
    assert ben.press("take_turn").tap("A1 B1 C1").press("check").status == "lost"
    assert says(ada.open(sent(ben)), "box_beat_both")


def test_wrong_checks_and_aids_are_replayed_to_the_same_score():
    ada = Player(HARD).press("lens").tap("A1 B1 C1 D1 E1").press("check")
    ada.tap("A1 B1 C1 D1 E1 left-3").solve()
    record = replayed(read_link(sent(ada)), game_of(ada).puzzle)
    assert record.score == ada.view["game"]["score"]["value"] > 5
    assert (record.wrong_checks, record.flags, record.verdict) == (1, "L", "guessed")


def test_the_first_result_is_the_one_compared():
    ben = Player("case/1", name="b").tap("top-A top-B").solve()
    ben.now += 60
    ben.send("again").solve().open(link_of(run_by("Ada")))
    assert ben.rows("the_runs")[0] == ["Score", "2 rays", "1 ray"]


def test_a_hider_can_switch_aids_off_and_sees_what_comes_back():
    ada = hiding(Player()).press("set_up").press("part:help:off")
    ben = Player("open", name="b").submit("board", text=chat(ada.send_puzzle()["route"]))
    ben.press("take_turn")
    assert says(ben.meter["note"], "no_aids")
    reply = sent(ben.tap("top-A").solve())
    assert says(Player(reply, name="c").press("take_turn").meter["note"], "no_aids")
    assert ada.open(reply).rows("each_ray")[0][1].startswith("top-A")


def test_a_hider_who_wrote_the_code_down_and_moved_on_can_still_see_the_reply():
    ada = hiding(Player())
    code = ada.action("copy")["text"]
    reply = sent(Player(f"play/{code}", name="b").tap("top-A").solve())
    assert "top-A" not in ada.tap("H8").open(reply).press("give_up").text
    assert ada.press("reveal").rows("each_ray")[0][1].startswith("top-A")
    assert says(ada.open(str(read_link(reply).slot)).scoring(), "seen_before")


@pytest.mark.parametrize("way", ["share", "copy", "try"])
def test_a_hider_who_moves_an_atom_after_sending_is_not_challenged_by_the_reply(way):
    ada = hiding(Player())
    reply = sent(
        named("Ben", "b").open(ada.action("try")["route"]).press("take_turn").tap("top-A").solve()
    )
    if way == "try":
        ada.press("try").press("take_turn").press("workshop")
    elif way == "share":
        ada.send_puzzle()
    else:
        ada.send(**ada.action(way)["onSent"])
    for device in (ada.tap("C3 H8"), Player(name="c").restore(ada.backup())):
        assert says(device.open(reply), "hider_not_ranked")
        assert not says(device.open("today"), "challenges_you")
        device.open(str(read_link(reply).slot)).solve()
        assert [row[1] for row in device.open(reply).rows("ranking")] == ["Ben"]


def test_a_board_in_return_starts_empty_and_keeps_the_sandboxes_work():
    ada = Player("sandbox").tap("A1").open("sandbox/hide")
    assert ada.board["atoms"] == []
    assert opened(f"#/{ada.tap('B2 C5').send_puzzle()['route']}").puzzle.board.layout == {9, 34}
    assert ada.reload().board["atoms"] == ["B2", "C5"]
    assert "8x8 A1 C3 F4 D7" in ada.app._world.profile.drafts("sandbox")


def test_a_pasted_chat_is_sorted_into_new_repeated_and_cut():
    first, second = link_of(run_by("Ada")), link_of(run_by("<b>Bo</b>", 2, (0, 1)))
    others = link_of(run_by("", 1)), first[:-3], link_of(run_by("Cy", slot="case/2")), "duel/3/x"
    kim = Player("duel/table/case/1").submit("board", text=chat(first, second.upper(), *others))
    assert says(kim, "new_results", count=3)
    assert says(kim, "repeats", count=1)
    assert says(kim, "damaged_links", count=1)
    assert says(kim, "needs_newer_raybox", count=1)
    assert kim.view["route"] == "duel/table/case/1"
    assert "top-" not in kim.text
    other = Player("duel", name="b").open("settings").pick("backup", kim.backup().encode())
    assert says(other, "friends_results", count=3)
    assert sorted(tables(other.press("restore"))) == ["duel/table/case/1", "duel/table/case/2"]
    other.open("duel/table/case/1")
    assert [row[1] for row in other.rows("ranking")] == ["Ada", "<b>Bo</b>"]
    assert not other.app._world.profile.has_records


def test_ones_own_link_is_no_rival():
    ada = Player("case/1").solve()
    assert says(ada.open(sent(ada)), "no_friends_yet")


def test_a_table_has_a_limit(monkeypatch):
    monkeypatch.setattr(gathering, "MOST_RESULTS", 2)
    kim = Player("duel").submit("board", text=chat(*(link_of(run_by("", n)) for n in range(3))))
    assert says(kim, "new_results", count=2)
    assert says(kim, "no_room", count=1)


def tables(player):
    return [tile["route"] for tile in player.open("duel").tiles_to("duel/")]


def test_the_oldest_table_makes_room_and_is_named(monkeypatch):
    monkeypatch.setattr(gathering, "MOST_CHARACTERS", 250)
    kim = Player("duel")
    for number in (1, 2, 3):
        kim.now += 1
        kim.open(link_of(run_by("", slot=f"case/{number}")))
    assert says(kim, "oldest_table_gone", count=1)
    assert says(kim, "case", number="1")
    assert tables(kim) == ["duel/table/case/3", "duel/table/case/2"]


def test_there_is_room_for_three_years_of_every_daily_between_three_friends():
    slot = "daily/medium/2026-12-25"
    links = [link_of(run_by(name, n, (0, 1, 2), slot)) for n, name in enumerate(["Ada", "Ben"])]
    stored = Player("duel").submit("board", text=chat(*links)).storage
    ((key, text),) = stored.items()
    assert len(key + text) * 5 * 365 * 3 < gathering.MOST_CHARACTERS


def test_the_list_of_tables_has_pages():
    links = (link_of(run_by("", slot=f"daily/easy/2026-11-{day:02}")) for day in range(1, 26))
    kim = Player("duel").submit("board", text=chat(*links))
    assert (len(tables(kim)), len(kim.press("step:1").tiles_to("duel/"))) == (20, 5)


def test_a_table_can_be_deleted_and_ones_own_game_stays():
    kim = Player("case/1").solve().open(link_of(run_by("Ada")))
    kim.press("discard:case/1").press("delete:case/1")
    assert (kim.view["route"], [key for key in kim.storage if "duels" in key]) == ("friends", [])
    assert len(kim.latest_games()) == 1


def test_a_lost_classic_run_outlives_its_game_and_travels_in_a_backup():
    ada = Player("classic/5x5-3").tap("top-A")
    link = sent(check_wrongly(ada))
    reply = sent(Player(link, name="b").press("take_turn").solve())
    for _ in range(10):
        ada.press("new").solve()
    for device in (ada, Player(name="c").restore(ada.backup())):
        assert says(device.open(reply).rows("the_runs")[1][1], "wrong_answer")
        assert len(device.open(link).rows("ranking")) == 2
        assert len(profile_of(device).records("classic")) == 10


def copied_link(player):
    return next(
        part["route"] for part in parts(player.view) if says(part.get("label"), "copy_link")
    )


@pytest.mark.parametrize("route", ["case/2", "case/free", "classic/5x5-3", "daily/easy", HARD])
def test_a_copied_link_keeps_the_rules_and_the_table(route):
    ada = Player(route)
    ben = Player(copied_link(ada), name="b")
    assert (ben.hidden, ben.view["game"]["score"]) == (ada.hidden, ada.view["game"]["score"])
    assert ben.view["stage"].get("caution") == ada.view["stage"].get("caution")
    assert read_link(sent(ben.solve())).slot == read_link(sent(ada.solve())).slot


@pytest.mark.parametrize("order", [1, -1])
def test_a_daily_played_by_its_code_shares_the_dailys_table(order):
    ada = named("Ada", "a").open("daily/easy").solve()
    ben = named("Ben", "b").open(f"play/{code_of(ada.hidden)}").tap("top-A").solve()
    links = [sent(ada), sent(ben)][::order]
    kim = Player(links[0], name="k").submit("board", text=chat(links[1]))
    assert says(kim, "new_results", count=1)
    assert [row[1] for row in kim.rows("ranking")] == ["Ada", "Ben"]
    assert tables(kim) == ["duel/table/daily/easy/2026-12-25"]
    assert says(ada.open(sent(ben)), "you_beat", name="Ben")
    assert says(ada.open("daily/easy").press("compare").view["title"], "duel")


def test_the_same_board_by_other_rules_has_another_table():
    links = (link_of(run_by("", slot=slot)) for slot in (HARD, f"{HARD}/classic"))
    assert len(tables(Player("duel").submit("board", text=chat(*links)))) == 2


def test_a_tie_that_wrong_checks_broke_says_so():
    ada = solve(check_wrongly(Player("case/1").tap("top-A top-B")))
    link = link_of(run_by("Ben", ports=(0, 1), wrong_checks=3))
    assert says(ada.open(link), "you_beat", name="Ben")
    assert says(ada, "by_wrong_checks", winner=1, loser=3)


def timed_run(name, seconds):
    player = named(name, name.lower())
    player.is_visible = True
    player.open("daily/logic")
    for gap in (1, seconds - 1):
        player.now += gap
        player.send("wake")
    return player.solve()


def test_time_decides_a_logic_duel_between_two_runs_that_have_one():
    ada, ben = timed_run("Ada", 6), timed_run("Ben", 28)
    adas, bens = sent(ada), sent(ben)
    assert says(ada.open(bens), "you_beat", name="Ben")
    assert says(ben.open(adas), "beat_you", name="Ada")
    assert all(says(own, "by_time", winner="0:06", loser="0:28") for own in (ada, ben))
    untimed = link_of(run_by("Cy", ports=(), slot="daily/logic/2026-12-25"))
    assert says(ben.open(untimed), "your_place", place=2, players=3)
    ranking = ben.reload().rows("ranking")
    assert [(row[0], row[1], row[3]) for row in ranking] == [
        ("1", "Ada", "0:06"),
        ("2", "You", "0:28"),
        ("2", "Cy", "–"),
    ]


def test_an_untimed_run_draws_with_any_one_rival_and_leaves_the_places_in_order():
    slot = "daily/logic/2026-12-25"
    times = {"Ada": 6, "Ben": 28, "Cy": 0, "Di": 40, "Ed": 90}
    runs = [
        run_by(name, tag, (), slot)._replace(seconds=seconds)
        for tag, (name, seconds) in enumerate(times.items())
    ]
    kim = Player(f"duel/table/{slot}").submit("board", text=chat(*map(link_of, runs)))
    assert [row[0] + row[1] for row in kim.rows("ranking")] == ["1Ada", "2Ben", "3Di", "4Ed", "4Cy"]
    assert says(timed_run("Ada", 6).open(link_of(runs[2]._replace(name=""))), "draw")


def test_a_link_of_version_2_opens():
    run = read_link(VERSION_2_LINK)
    assert (run.name, str(run.slot), run.seconds) == ("Zoë", "daily/logic/2026-12-25", 754)


def test_results_that_version_2_stored_join_their_table():
    stored = {f"raybox:duels2:{HARD}": f'{{"v":2,"data":[["{VERSION_1_LINK}",5]]}}'}
    kim = Player(link_of(run_by("Ada", slot=HARD)), stored)
    assert {row[1] for row in kim.reload().rows("ranking")} == {"Ada", "Zoë"}
    assert [key for key in kim.storage if "duels" in key] == [f"raybox:duels2:v4:{HARD}"]


def test_the_name_travels_in_a_backup():
    ben = Player("settings", name="b").pick("backup", named("Ada", "a").backup().encode())
    assert says(ben, "duel_name", text='"Ada"')
    assert read_link(sent(ben.press("restore").open("case/1").solve())).name == "Ada"


def test_results_merge_alike_in_any_order():
    a, b, c = (
        [Arrival(run_by(*run), at)] for run, at in ((("", 1), 1), (("A", 1), 3), (("B", 2), 2))
    )
    merged = ARRIVALS.merge(ARRIVALS.merge(a, b), c)
    assert merged == ARRIVALS.merge(ARRIVALS.merge(c, b), a) == ARRIVALS.merge(merged, a)
    assert [(run.name, at) for run, at, _ in merged] == [("A", 1), ("B", 2)]


def test_a_link_of_version_1_opens():
    run = read_link(VERSION_1_LINK)
    record = replayed(run, puzzle_of("DJ2EHGR7HB"))
    assert (run.name, record.board, record.score) == ("Zoë", board_of("DJ2EHGR7HB"), 8)
    assert (record.ports, record.flags, record.wrong_checks) == ("0 2! 9*", "HL", 1)
    assert says(Player(VERSION_1_LINK.replace("/1/", "/3/")), "newer_duel_link")


def test_a_link_that_is_cut_anywhere_says_so():
    for end in range(len("duel/1"), len(VERSION_1_LINK)):
        with pytest.raises(InputError, match="cut short"):
            read_link(VERSION_1_LINK[:end])


def test_a_long_game_with_a_long_name_fits_a_chat():
    run = run_by("語" * 20, ports=range(18), slot="daily/medium/2026-12-25")
    assert len(f"/{link_of(run)}") < 200


def test_a_name_is_short_text_that_leaves_its_neighbours_alone():
    assert says(named("x" * 21, "a"), "name_too_long", longest_name=20)
    assert says(Player(link_of(run_by("\u202eשרה\n"))), "friend_guessed", name="\u2068שרה\u2069")


@pytest.mark.parametrize(
    "forged",
    [
        {"rays": (("S", 0),)},
        {"rays": (("F", 0), ("F", 0))},
        {"rays": (("F", 79),)},
        {"guess": (0, 1, 2)},
        {"ending": "lost"},
    ],
)
def test_a_game_that_the_rules_forbid_is_refused(forged):
    assert says(Player(link_of(run_by("", **forged))), "impossible_run")


@given(st.text(max_size=20))
def test_any_name_survives_the_link(typed):
    run = run_by(plain_name(typed))
    assert read_link(link_of(run).upper() + ").") == run


@given(
    st.integers(0, 60), st.integers(0, 4), st.text("abcdefgz2347/-é%", max_size=6), st.booleans()
)
def test_a_mangled_link_is_a_run_or_a_plain_error(start, length, junk, is_resealed):
    body = VERSION_1_LINK[:-6]
    body = body[:start] + junk + body[start + length :]
    try:
        run = read_link(body + (check_of(body) if is_resealed else VERSION_1_LINK[-6:]))
        replayed(run, MODES[run.slot.mode].puzzle(run.slot))
    except InputError:
        return
    assert read_link(link_of(run)) == run
    assert is_resealed or run == read_link(VERSION_1_LINK)


def test_two_players_who_copied_a_shown_answer_are_told_the_same():
    ada, ben = (give_up(Player("case/1", name=name)).send("again").solve() for name in "ab")
    adas, bens = sent(ada), sent(ben)
    assert says(ada.open(bens), "box_beat_both")
    assert says(ben.open(adas), "box_beat_both")


@pytest.mark.parametrize("route", ["case/1", "free/easy", "campaign/first-light"])
def test_a_reply_after_play_again_is_the_result_that_counts(route):
    ada = solve(named("Ada", "a").open(route))
    ben = solve(check_wrongly(named("Ben", "b").open(sent(ada)).press("take_turn")))
    first = ben.shared()
    assert not says(ben, "shares_first")
    ben.now += 60
    assert says(ben.press("again").solve(), "shares_first")
    assert ben.shared() == {**first, "label": "Send first result"}
    assert says(ben.press("compare"), "beat_you", name="Ada")
    assert says(ada.open(first["route"]), "you_beat", name="Ben")


def test_practice_shares_only_its_board_and_does_not_say_otherwise():
    player = Player("case/1").tap("top-A").solve().press("review").press("again").solve()
    assert (player.shared()["route"], says(player, "shares_first")) == ("play/AJ0X0-9WX", False)


@pytest.mark.parametrize("order", [1, -1])
def test_someone_who_sent_a_first_try_and_a_replay_is_ranked_once(order):
    first, replay = run_by("Ben", 1, (0, 1, 2)), run_by("Ben", 2, (), flags="R")
    kim = Player("case/1").tap("top-A top-B").solve()
    for run in (first, replay)[::order]:
        kim.open(link_of(run))
    assert [row[:3] for row in kim.open(link_of(replay)).rows("ranking")] == [
        ["1", "You", "2"],
        ["2", "Ben", "3"],
        ["–", "Ben", "–"],
    ]
    assert kim.rows("the_runs")[0] == ["Score", "2 rays", "3 rays"]


def test_two_first_tries_under_one_name_are_two_people():
    links = (link_of(run_by("Sam", tag, tuple(range(tag)))) for tag in (1, 2))
    kim = Player("duel/table/case/1").submit("board", text=chat(*links))
    assert [row[:2] for row in kim.rows("ranking")] == [["1", "Sam"], ["2", "Sam"]]


@pytest.mark.parametrize("slot", ["case/3", "daily/logic/2026-12-25"])
def test_a_challenge_is_stored_as_soon_as_its_link_is_read(slot):
    hasty = Player("rules")
    hasty.app = App(clock=count().__next__)  # Its time runs out before any work is done.
    hasty.send("start", False, route=link_of(run_by("Ada", ports=(), slot=slot)), store={})
    assert not hasty.offers("take_turn")
    ben = Player("learn", hasty.storage)
    assert ben.action("continue")["route"] == slot
    assert says(ben.open("today"), "challenges_you", name="Ada")
    assert says(ben.open(slot).view["subtitle"], "friend_took", name="Ada")
    assert len(ben.solve().press("compare").rows("ranking")) == 2


def test_a_link_that_is_no_challenge_leaves_the_waiting_one():
    ben = Player("case/1").solve()
    own = sent(ben)
    ben.open(link_of(run_by("Ada", slot="case/3")))
    for link in (own, link_of(run_by("Bo")), link_of(run_by("Cy", slot="case/2", ending="lost"))):
        assert says(ben.open(link).open("today"), "challenges_you", name="Ada")
    assert len(tables(ben)) == 2


def test_a_challenge_hides_nothing_in_play_and_can_be_dismissed():
    ben = Player(link_of(run_by("Ada", slot="case/3"))).press("take_turn").tap("top-A")
    assert not says(ben.open("today"), "continue")
    assert says(ben.open("case/1").tap("top-A").open("today"), "continue")
    ben.open("match").submit("match").open("today")
    assert (says(ben, "challenges_you"), says(ben, "continue_match")) == (True, True)
    ben.press("discard:challenge").reload()
    assert (says(ben, "challenges_you"), says(ben, "continue_match")) == (False, True)
    assert tables(ben) == ["duel/table/case/3"]


def test_a_newcomer_gets_one_button_and_the_tutorial_and_today_lead_back():
    ben = Player(link_of(run_by("Ada", slot="case/3")))
    invitation, details = ben.view["blocks"]
    assert says(invitation["name"], "challenges_you", name="Ada")
    assert (invitation["board"]["known"], invitation["board"]["atoms"]) == ({}, None)
    assert (ben.view["title"], details["style"]) == ("", "folded")
    assert ben.open("learn").action("continue")["route"] == "case/3"
    first = ben.reload("today").block("tiles")["items"][0]
    assert (says(first, "challenges_you", name="Ada"), first["route"]) == (True, "case/3")
    assert says(ben.open("case/3").view["subtitle"], "friend_took", name="Ada", score="1 ray")
    main = ben.solve().view["stage"]["result"]["actions"][-1]
    assert (main["id"], main["style"]) == ("share", "primary")
    assert not says(ben.open("today"), "challenges_you")


@pytest.mark.parametrize("page", ["case/1", "duel/table/case/1"])
def test_the_first_send_asks_for_a_name_and_carries_it(page):
    ben = Player("case/1").solve().open(page).press("share").submit("sender", name="x" * 21)
    assert says(ben.view["dialog"], "who_from")
    assert says(ben.view["formError"], "name_too_long")
    (effect,) = ben.submit("sender", name=" Ben ").effects
    assert read_link(effect["action"]["route"]).name == "Ben"
    assert ben.open("case/2").solve().action("share")["type"] == "share"


def test_a_table_opens_on_ones_place_among_all():
    links = [link_of(run_by(f"P{n}", n, tuple(range(n)))) for n in (0, 1, 3)]
    kim = Player("case/1").tap("top-A top-B").solve()
    first = kim.open("duel/table/case/1").submit("board", text=chat(*links)).reload()
    assert says(first.view["blocks"][0], "your_place", place=3, players=4)
    assert says(first.view["blocks"][0], "ranking")
    assert not says(first, "you_beat")


def test_a_hider_is_not_ranked_on_either_device():
    ada = hiding(Player())
    board = ada.send_puzzle(name="Ada")["route"]
    ben = named("Ben", "b").open(board).press("take_turn").tap("top-A").solve()
    assert ben.view["stage"]["result"]["actions"][-1]["id"] == "share"
    hers = sent(ada.open(board).press("take_turn").solve())
    assert [row[:2] for row in ada.open(sent(ben)).rows("ranking")] == [["1", "Ben"]]
    assert [row[:2] for row in ben.open(hers).rows("ranking")] == [["1", "You"], ["–", "Ada"]]
