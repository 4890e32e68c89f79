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
from raybox.messages import Language, Phrase, Words, plural, say, say_as
from raybox.names import LONGEST_NAME, typed_name

RULES = say(
    "A hit or a reflection costs 1 point and a detour 2. There is one check, and each "
    "misplaced atom costs {misplaced_cost}. A look-alike counts as right. The lower total "
    "wins.",
    misplaced_cost=MISPLACED_COST,
)
_DEFAULT_NAMES = say("Player 1"), say("Player 2")
_RAYBOX = "Raybox"


def _options(terms: Terms) -> dict[Phrase, dict[str, tuple[Words, Terms]]]:
    """By question and by the name of each answer: its label, and the terms that it would give."""
    return {
        say("Players"): {
            "friend": (say("With a friend"), terms._replace(is_solo=False)),
            "solo": (say("Against Raybox"), terms._replace(is_solo=True)),
        },
        say("Size"): {str(size): (size.words, terms._replace(size=size)) for size in SIZES},
        say("Rounds"): {
            str(rounds): (
                plural("{count} round", "{count} rounds", rounds),
                terms._replace(rounds=rounds),
            )
            for rounds in ROUNDS
        },
        say_as("the lens and hints, as a heading", "Help", id="help"): {
            "unaided": (say("No help"), terms._replace(has_aids=False)),
            "aids": (say("Count and hints"), terms._replace(has_aids=True)),
        },
    }


def chosen(terms: Terms, answer: str) -> Terms:
    """The terms after a tap on one of the options."""
    return next((own[answer][1] for own in _options(terms).values() if answer in own), terms)


def named(terms: Terms, fields: Mapping[str, str], language: Language) -> Terms:
    """The terms with the names that were typed."""
    defaults = [name.worded(language) for name in _DEFAULT_NAMES]
    first = typed_name(fields.get("first", "")) or defaults[0]
    second = _RAYBOX if terms.is_solo else typed_name(fields.get("second", ""))
    second = second or defaults[1]
    if first.casefold() == second.casefold():
        raise InputError(say("the two players need different names", id="same_names"))
    return terms._replace(names=(first, second))


def view(terms: Terms, world: World) -> ScreenView:
    """The choices, and then the names with the button that starts."""
    blocks: list[Block] = []
    for question, answers in _options(terms).items():
        buttons = (
            button(label, {"do": "choose", "name": answer}, pressed=own == terms)
            for answer, (label, own) in answers.items()
        )
        blocks.append(choice(question, buttons))
    untyped = _RAYBOX, *(name.worded(world.language) for name in _DEFAULT_NAMES)
    first, second = ("" if own in untyped else own for own in terms.names)
    fields = [
        field(
            "first",
            say("Your name") if terms.is_solo else say("Seeks first"),
            "short",
            first,
            _DEFAULT_NAMES[0],
        ),
        *(
            []
            if terms.is_solo
            else [field("second", say("Hides first"), "short", second, _DEFAULT_NAMES[1])]
        ),
    ]
    limit = say(
        "In a round, each hides once and seeks once. Names have up to {longest_name} characters.",
        longest_name=LONGEST_NAME,
    )
    return screen_view(
        ROUTE,
        say("Two players", id="two_players"),
        section(
            say("New match"), *blocks, form("match", say("Start"), *fields), text(limit, "quiet")
        ),
        section(say("Scoring"), text(RULES, "quiet")),
        _earlier(world),
        subtitle=say("One hides, one seeks, then swap"),
    )


def _earlier(world: World) -> Section | None:
    lines = [
        text(
            standing(own)
            if own.is_over
            else say("{standing} (abandoned)", standing=standing(own), id="abandoned")
        )
        for own in matches(world.profile)[:EARLIER_MATCHES]
    ]
    return section(say("Earlier matches"), *lines, style="folded") if lines else None
