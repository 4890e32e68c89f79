"""Hints in Last ray: the certain atoms, then the layouts that are left, then a winning shot."""

from raybox.app.hints.pages import Offer, Page, Question, firing
from raybox.app.protocol.blocks import Figure
from raybox.app.ui.blocks import figures, section
from raybox.app.ui.boards import board_view, flag_all, paths_through
from raybox.app.ui.endings import MOST_DRAWN, endings_card
from raybox.app.ui.slides import Slide
from raybox.counter.shots import Patterns
from raybox.messages import listed, plural, say, sentences
from raybox.rules import Layout, Ray
from raybox.text.rays import would_sentence
from raybox.work import Work

_LESSON = "lessons/choosing-rays"


def choosing_shot(question: Question, preferred: int | None = None) -> Work[list[Page]]:
    """For a position that more than one pattern fits. It explains `preferred`, if that wins."""
    box, left = question.candidates.box, question.shots_left
    patterns = Patterns(box, question.candidates.layouts(), question.sealed)
    layouts = patterns.layouts(patterns.all)
    certain = frozenset.intersection(*layouts)
    doubtful = flag_all(frozenset.union(*layouts) - certain, "unseen")
    winners = yield from patterns.finding_ports(patterns.all, left)
    if not winners:
        words = say("No shots can be sure of leaving one layout now. An earlier one went wrong.")
        slide = Slide("conclusion", say("This try is lost", id="try_is_lost"), words, {}, doubtful)
        return [Page(slide, certain, Offer(say("Try again"), move="X"))]
    port = next((own for own in winners if own == preferred), winners[0])
    title = say("The way to win", id="winning_shot")
    parts = sorted(patterns.split(patterns.all, port).items(), key=lambda own: own[1].bit_count())
    in_doubt = plural(
        "{count} layout fits, and only the lit cells are in doubt.",
        "{count} layouts fit, and only the lit cells are in doubt.",
        len(layouts),
        id="cells_in_doubt",
    )
    asking = (
        say("Which ray ends differently for each?")
        if left == 1
        else say("Which ray splits them into groups that you can still tell apart?")
    )
    first = Slide(
        "nudge", say("What is in doubt"), sentences(in_doubt, asking), {}, doubtful, lesson=_LESSON
    )
    pages, unpinned = [Page(first, certain)], [own for own in layouts if own not in question.pins]
    if 0 < len(unpinned) <= MOST_DRAWN:
        words = plural(
            "{count} layout is drawn below the board.",
            "{count} layouts are drawn below the board.",
            len(unpinned),
            id="layouts_drawn",
        )
        pictures = figures((_figure(question, own) for own in unpinned), is_small=True)
        heading = (
            say("Those that you have not pinned") if question.pins else say("The layouts that fit")
        )
        card = section(heading, pictures)
        listing = first._replace(role="picture", text=sentences(words, asking), card=card)
        pages.append(Page(listing, certain))
    side = (own for own in question.open_ports if box.entry(own)[1] == box.entry(port)[1])
    words = say(
        "A winning shot starts at one of the lit ports. The next page names it.", id="winning_side"
    )
    pages.append(
        Page(
            first._replace(technique=title, text=words, ports=flag_all(side, "suggested")), certain
        )
    )
    groups = endings_card(box, layouts, port)
    for result, part in parts:
        layout, *others = patterns.layouts(part)
        rest = plural(
            "{count} other layout does the same, and you have shots enough to part them.",
            "{count} other layouts do the same, and you have shots enough to part them.",
            len(others),
        )
        words = sentences(
            say("Say the atoms are here."),
            would_sentence(box, layout, port),
            rest if others else say("No other layout does that."),
        )
        cells, paths = flag_all(layout, "needed"), paths_through(box, layout, [Ray(port, result)])
        slide = Slide(
            "picture", title, words, {port: "suggested"}, cells, paths, lesson=_LESSON, card=groups
        )
        pages.append(Page(slide, layout, firing(box, port)))
    return pages


def _figure(question: Question, layout: Layout) -> Figure:
    box = question.candidates.box
    caption = listed(box.cell_names(layout), "plain")
    return {"board": board_view(box, atoms=layout), "caption": caption}
