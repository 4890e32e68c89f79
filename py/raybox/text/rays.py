"""Rays in words: what one did, and what it would do."""

from raybox.messages import Phrase, Words, say, sentences
from raybox.rules import Box, Layout, Ray, trace


def is_straight_across(box: Box, ray: Ray) -> bool:
    """Whether a ray came out opposite its port. Nobody would call that a detour."""
    if ray.kind != "detour":
        return False
    (row, column), (down, right) = box.entry(ray.port)
    return ray.result == box.port_at(
        row + down * (box.height + 1), column + right * (box.width + 1)
    )


def ray_phrase(box: Box, ray: Ray) -> Phrase:
    """Such as "top-C: hit" or "top-A: detour to right-3"."""
    port = box.port_words(ray.port)
    if ray.kind == "hit":
        return say("{port}: hit", port=port, id="port_hit")
    if ray.kind == "reflection":
        return say("{port}: reflection", port=port)
    return detour_phrase(port, box.port_words(ray.result), is_straight=is_straight_across(box, ray))


def detour_phrase(port: Words, end: Words, *, is_straight: bool) -> Phrase:
    """A ray that came out elsewhere, as a list of rays has it. The solver reads it back."""
    if is_straight:
        return say("{port}: straight across to {end}", port=port, end=end)
    return say("{port}: detour to {end}", port=port, end=end)


def ray_sentence(box: Box, ray: Ray) -> Phrase:
    """`ray_phrase`, with a full stop."""
    return say("{ray}.", ray=ray_phrase(box, ray))


def result_sentence(box: Box, ray: Ray) -> Phrase:
    """What a ray did."""
    port = box.port_words(ray.port)
    if ray.kind == "hit":
        return say("The ray from {port} was a hit.", port=port)
    if ray.kind == "reflection":
        return say("The ray from {port} came back.", port=port)
    end = box.port_words(ray.result)
    if is_straight_across(box, ray):
        return say("The ray from {port} went straight across to {end}.", port=port, end=end)
    return say("The ray from {port} came out at {end}.", port=port, end=end)


def would_sentence(box: Box, atoms: Layout, start: int) -> Phrase:
    """What a ray would do among `atoms`. It follows a sentence that supposes them."""
    ray, port = Ray(start, trace(box, atoms, start)), box.port_words(start)
    if ray.kind == "hit":
        return say("Then {port} would be a hit.", port=port, id="would_hit")
    if ray.kind == "reflection":
        return say("Then {port} would come back.", port=port, id="would_come_back")
    if is_straight_across(box, ray):
        return say("Then {port} would go straight across.", port=port, id="would_go_straight")
    return say(
        "Then {port} would come out at {end}.",
        port=port,
        end=box.port_words(ray.result),
        id="would_come_out",
    )


def failing_sentences(box: Box, atoms: Layout, ray: Ray) -> Phrase:
    """What a ray would do among `atoms`, against what it did."""
    if ray.kind == "hit":
        did = say("But it was a hit.")
    elif ray.kind == "reflection":
        did = say("But it came back.")
    elif is_straight_across(box, ray):
        did = say("But it went straight across.")
    else:
        did = say("But it came out at {end}.", end=box.port_words(ray.result), id="came_out")
    return sentences(would_sentence(box, atoms, ray.port), did)
