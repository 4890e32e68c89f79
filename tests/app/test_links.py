"""Open, Duels and the address bar all mend the same damage to a link."""

from textwrap import wrap
from urllib.parse import quote

import pytest

from raybox.duels.links import NewerLinkError, check_of, link_of, read_link
from raybox.errors import InputError
from tests.app.test_duels import HARD, run_by
from tests.player import Player
from tests.words import says

SITE = "https://games.example.org/puzzles/raybox/index.html"
DUEL = link_of(run_by("Ada Lovelace", ports=range(5), slot="daily/medium/2026-12-25"))
DAMAGE = {
    "none": lambda link: link,
    "zero-width spaces": "\u200b".join,
    "soft hyphens": lambda link: f"{link[:-5]}\u00ad{link[-5:]}",
    "non-breaking hyphens": lambda link: link.replace("-", "\u2011"),
    "a wide hash": lambda link: link.replace("#", "\uff03"),
    "an escaped hash": lambda link: link.replace("#", "%23"),
    "escaped slashes": lambda link: link.replace("#/", "#%2F"),
    "a redirect": lambda link: f"https://l.example.com/l.php?u={quote(link, safe='')}&h=AT0x",
    "two redirects": lambda link: f"https://a.example/?q={quote(quote(link, safe=''))}&b=1",
    "a tracker": lambda link: f"{link}?utm_source=chat&utm_medium=x",
    "a sentence": lambda link: f"(Try *{link}*!)",
    "markdown": lambda link: f"[{link}]({link})",
    "wrapped": lambda link: "\r\n".join(
        wrap(f"Look at {link} and weep", 72, break_on_hyphens=False)
    ),
    "wrapped in a reply": lambda link: "\n".join(f"> {link[n : n + 70]}" for n in (0, 70, 140)),
    "a line after it": lambda link: f"{link}\n2 tries only",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_friends_and_a_table_read_a_damaged_duel_link(damage):
    text = DAMAGE[damage](f"{SITE}#/{DUEL}")
    assert Player("open").submit("board", text=text).view["route"] == DUEL
    assert says(Player("duel/table/case/9").submit("board", text=text), "new_results", count=1)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("route", ["play/DJ2EH-GR7HB/classic", "daily/fog/2026-12-25", "case/1"])
def test_open_reads_a_damaged_link_to_a_board(damage, route):
    text = DAMAGE[damage](f"{SITE}#/{route}")
    assert Player("open").submit("board", text=text).view["route"] == Player(route).view["route"]


@pytest.mark.parametrize("route", [DUEL, f"{HARD}/unaided"])
def test_a_link_may_be_wrapped_at_any_character(route):
    link = f"https://x.org/#/{route}"
    for cut in range(max(1, len(link) - 72), min(len(link), 72)):
        text = f"{'a' * (71 - cut)} {link[:cut]}\n{link[cut:]} have fun"
        assert Player("open").submit("board", text=text).view["route"] == route, text


@pytest.mark.parametrize(
    ("damaged", "route"),
    [
        ("play/DJ2EH-GR7HB?utm_source=chat", HARD),
        ("today?fbclid=x", "today"),
        ("play/DJ2EH-GR7HB/unaided.", f"{HARD}/unaided"),
        ("play/DJ2EH%E2%80%8B-GR7HB)", HARD),
        ("%2Fcase%2F2", "case/2"),
        ("solver/8x8-5/top-C=H&utm_source=x", "solver/8x8-5/top-C=H"),
        (f"{DUEL}?s=1", DUEL),
        ("sheet/easy/why?", "sheet/easy/why?"),
    ],
)
def test_the_address_bar_mends_a_link_too(damaged, route):
    assert Player(damaged).view["route"] == route


def test_open_keeps_every_result_of_a_chat():
    links = [f"{SITE}#/{link_of(run_by(name, n))}" for n, name in enumerate(["Ada", "Ben", "Cy"])]
    kim = Player("open").submit("board", text=f"{'chatter ' * 2000}{','.join(links)}")
    assert [row[1] for row in kim.rows("ranking")] == ["Ada", "Ben", "Cy"]
    kim.open("open").submit("board", text=f"{links[0]} {SITE}#/{DUEL}")
    assert (kim.view["route"], len(kim.tiles_to("duel/"))) == ("friends", 2)


STUCK = ["thanks", "Beat", "face", "c", "20:15", "and/or", "-Ada", "it's", "schön", "来玩吧"]


@pytest.mark.parametrize("word", STUCK)
def test_a_duel_link_is_whole_with_the_next_word_stuck_to_it(word):
    text = f"Look: {SITE}#/{DUEL}{word} and so on"
    assert Player(f"{DUEL}{word}").view["route"] == DUEL
    assert Player("open").submit("board", text=text).view["route"] == DUEL
    assert says(Player("duel/table/case/9").submit("board", text=text), "new_results", count=1)


def test_a_duel_link_may_be_both_broken_across_lines_and_stuck_to_a_word():
    text = f"#/{DUEL[:40]}\n{DUEL[40:]}thanks"
    assert Player("open").submit("board", text=text).view["route"] == DUEL


@pytest.mark.parametrize("site", [SITE, "HTTPS://X.ORG/", "x.org/", ""])
def test_two_duel_links_that_are_stuck_together_both_count(site):
    first, second = (link_of(run_by(name, n)) for n, name in enumerate(["Ada", "Ben"]))
    stuck = f"{first}{site}#/{second}"
    assert says(Player("duel").submit("board", text=f"{site}#/{stuck}"), "new_results", count=2)
    assert Player(stuck).view["route"] == first


def test_a_stuck_word_hides_no_cut_or_typo():
    for at in range(len("duel/1/"), len(DUEL)):
        for damaged in (DUEL[:at], DUEL[:at] + DUEL[at + 1 :], f"{DUEL[:at]}9z{DUEL[at + 1 :]}"):
            with pytest.raises(InputError, match="cut short"):
                read_link(f"{damaged}thanks")


def test_a_whole_link_to_an_unknown_slot_asks_for_an_update_whatever_is_stuck_to_it():
    body = DUEL[:-6].replace("daily", "weekly")
    with pytest.raises(NewerLinkError):
        read_link(f"{body}{check_of(body)}thanks")


@pytest.mark.parametrize("word", ["thanks", "来玩吧"])
@pytest.mark.parametrize("route", [HARD, f"{HARD}/unaided"])
def test_a_codes_link_is_whole_with_the_next_word_stuck_to_it(route, word):
    assert Player(f"{route}{word}").view["route"] == route
    assert Player("open").submit("board", text=f"{SITE}#/{route}{word}").view["route"] == route


@pytest.mark.parametrize("route", [f"{HARD[:-1]}thanks", f"{HARD}/unaded", "free/hardy"])
def test_a_typo_in_a_link_to_a_board_is_not_taken_for_a_stuck_word(route):
    assert says(Player(route).view["title"], "cannot_open")
