"""Before a match: who plays, on what, and for how long."""

from collections.abc import Mapping

from raybox.app.protocol.blocks import Block, Section
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import World
from raybox.app.ui.blocks import button, choice, field, form, screen_view, section, text
from raybox.app.ui.matches import ROUTE, standing
from raybox.errors import InputError
from raybox.matches.keeping import EARLIER_MATCHES, matches
from raybox.matches.match import MISPLACED_COST, ROUNDS, SIZES, Terms
from raybox.names import LONGEST_NAME, typed_name
from raybox.text.numbers import plural

RULES = (
    "A hit or a reflection costs 1 point and a detour 2. There is one check, and each misplaced "
    f"atom costs {MISPLACED_COST}. A look-alike counts as right. The lower total wins."
)
_DEFAULT_NAMES = ("Player 1", "Player 2")
_RAYBOX = "Raybox"


def _options(terms: Terms) -> dict[str, dict[str, Terms]]:
    """By question and answer, the terms that choosing it would give."""
    return {
        "Players": {
            "With a friend": terms._replace(is_solo=False),
            "Against Raybox": terms._replace(is_solo=True),
        },
        "Size": {size.phrase: terms._replace(size=size) for size in SIZES},
        "Rounds": {
            plural(rounds, "{} round", "{} rounds"): terms._replace(rounds=rounds)
            for rounds in ROUNDS
        },
        "Aids": {
            "No aids": terms._replace(has_aids=False),
            "Count and hints": terms._replace(has_aids=True),
        },
    }


def chosen(terms: Terms, answer: str) -> Terms:
    """The terms after a tap on one of the options."""
    return next((own[answer] for own in _options(terms).values() if answer in own), terms)


def named(terms: Terms, fields: Mapping[str, str]) -> Terms:
    """The terms with the names that were typed."""
    first = typed_name(fields.get("first", "")) or _DEFAULT_NAMES[0]
    second = _RAYBOX if terms.is_solo else typed_name(fields.get("second", ""))
    second = second or _DEFAULT_NAMES[1]
    if first.casefold() == second.casefold():
        raise InputError("the two players need different names")
    return terms._replace(names=(first, second))


def view(terms: Terms, world: World) -> ScreenView:
    """The choices, and then the names with the button that starts."""
    blocks: list[Block] = []
    for question, answers in _options(terms).items():
        buttons = (
            button(answer, {"do": "choose", "name": answer}, pressed=own == terms)
            for answer, own in answers.items()
        )
        blocks.append(choice(question, buttons))
    first, second = ("" if own in (*_DEFAULT_NAMES, _RAYBOX) else own for own in terms.names)
    fields = [
        field("first", "Your name" if terms.is_solo else "Seeks first", "short", first, "Player 1"),
        *([] if terms.is_solo else [field("second", "Hides first", "short", second, "Player 2")]),
    ]
    limit = (
        f"In a round, each hides once and seeks once. Names have up to {LONGEST_NAME} characters."
    )
    return screen_view(
        ROUTE,
        "Two players",
        section("New match", *blocks, form("match", "Start", *fields), text(limit, "quiet")),
        section("Scoring", text(RULES, "quiet")),
        _earlier(world),
        subtitle="One hides, one seeks, then swap",
    )


def _earlier(world: World) -> Section | None:
    lines = [
        text(standing(own) if own.is_over else f"{standing(own)} (abandoned)")
        for own in matches(world.profile)[:EARLIER_MATCHES]
    ]
    return section("Earlier matches", *lines, style="folded") if lines else None
