"""The campaign's ending: all that the player has solved, and where to go from here."""

from raybox.app.protocol.blocks import Wall
from raybox.app.protocol.views import ScreenView
from raybox.app.runtime.screen import Screen, World
from raybox.app.screens.campaign import LOOKS, records_by_level
from raybox.app.ui.blocks import actions, fact, facts, link, screen_view, section
from raybox.app.ui.ranks import ladder_tile
from raybox.app.ui.thumbnails import as_it_ended, closed_box, drawn
from raybox.app.ui.tiles import place_tile, tiles
from raybox.errors import InputError
from raybox.game import Tally
from raybox.game.standing import standing
from raybox.levels.campaign import CHAPTERS
from raybox.levels.extras import EXTRAS
from raybox.messages import plural, say, sentences
from raybox.modes.campaign import COURSE, ENDING, Campaign, Journey, slot_of
from raybox.modes.mode import Example
from raybox.text.scores import MEDALS


def open_screen(_: str, world: World) -> Screen[None]:
    """It is for those who have finished the last level."""
    if not Journey(world.profile).is_at_the_end:
        raise InputError(say("the ending follows the campaign’s last level", id="no_ending_yet"))
    return Screen(None, view)


def view(_: None, world: World) -> ScreenView:
    """Each solved level is an open box on the wall, and the others are still closed."""
    records, left = records_by_level(world.profile), len(COURSE) - Journey(world.profile).done
    words = say(
        "You began with one ray and one atom. Now you can read a whole box from its edge.",
        id="ending",
    )
    waiting = plural("{count} box is still closed.", "{count} boxes are still closed.", left)
    wall: Wall = {
        "type": "wall",
        "title": say("The last box is open") if left else say("Every box is open"),
        "text": sentences(words, waiting if left else None),
        "items": [],
    }
    for chapter, look in zip(CHAPTERS, LOOKS, strict=True):
        for level in chapter.levels:
            own = records.get(level.id, [])
            medal, best = standing(own).won, Tally.of(own).shown
            opened = as_it_ended(best) if medal and best else None
            wall["items"].append((opened or closed_box(level.puzzle.board.box), look.hue, medal))
    medals = [medal for *_, medal in wall["items"]]
    workshop = place_tile(
        say("Workshop"),
        "workshop",
        say("Make a puzzle of your own, and send it"),
        drawn(Example(5, "B2 D4", "top-A left-3")),
    )
    return screen_view(
        ENDING,
        Campaign.title,
        wall,
        section(
            say("Where next"),
            tiles([ladder_tile()], "hero"),
            tiles([workshop], "rows"),
            style="open",
        ),
        facts(
            fact("solved", MEDALS["none"], len(COURSE) - left),
            fact("gold", MEDALS["gold"], medals.count("gold")),
            fact("silver", MEDALS["silver"], medals.count("silver")),
        ),
        actions(
            link(say("To the map"), Campaign.name),
            *(
                link(say("Play the extra level, “{level}”", level=own.name), str(slot_of(own)))
                for own in EXTRAS
            ),
        ),
        subtitle=say("The ending"),
    )
