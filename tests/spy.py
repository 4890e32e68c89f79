import json
import os
import sys

from raybox.messages import Phrase
from raybox.messages import phrases as P
from tests import words


def where():
    f = sys._getframe(2)
    while f and not (
        "/tests/" in f.f_code.co_filename
        and not f.f_code.co_filename.endswith(("spy.py", "words.py"))
        and f.f_code.co_name not in ("press", "action", "_by_label")
    ):
        f = f.f_back
    return f and f.f_code.co_filename


def log(*row):
    with open(f"/tmp/me/spy/{os.getpid()}", "a") as o:
        o.write(json.dumps(row) + "\n")


def pressed(label, action, actions):
    i = action["id"]
    head = i.replace(":", "/").split("/")[0]
    short = len({a["id"] for a in actions if a["id"].replace(":", "/").split("/")[0] == head}) == 1
    log("press", where(), label, i, short)


def kids(p):
    def go(v):
        if isinstance(v, Phrase):
            yield v
        elif isinstance(v, tuple):
            for x in v:
                yield from go(x)

    return list(go(p.parts))


def hits(p, a, b):
    text = str(p)
    pos = 0
    spans = []
    for k in (
        sorted(kids(p), key=lambda k: text.lower().find(str(k).lower()))
        if p._wording in (P._said, P._counted)
        else kids(p)
    ):
        at = text.lower().find(str(k).lower(), pos)
        if at >= 0:
            spans.append((at, at + len(str(k)), k))
            pos = at + len(str(k))
    inner = [
        h for s, e, k in spans if s < b and e > a for h in hits(k, max(a - s, 0), min(b, e) - s)
    ]
    if p._wording not in (P._said, P._counted):
        return inner
    own = [c for i, c in enumerate(text[a:b], a) if not any(s <= i < e for s, e, _ in spans)]
    piece = text[a:b]
    fields = {}
    import re

    for n, v in p.parts[-1]:
        s = f"{v:,}" if type(v) is int else str(v)
        if s and re.search(r"(?<![\w-])" + re.escape(s) + r"(?![\w-])", piece):
            fields[n] = v if type(v) is int else s
    lit = "".join(own)
    for v in fields.values():
        lit = lit.replace(str(v), "")
    if sum(c.isalpha() for c in lit) < 2 or not any(
        w in " ".join(p.parts[:2] if p._wording is P._counted else p.parts[:1])
        for w in re.findall("[A-Za-z]{2,}", lit)
    ):
        return inner
    partial = [
        h
        for s, e, k in spans
        if s < b and e > a and str(k) not in map(str, fields.values())
        for h in hits(k, max(a - s, 0), min(b, e) - s)
    ]
    return [(p.parts[0], fields)] + partial


def look(kind, needle, saids):
    for s in saids:
        at = str.find(s, needle)
        if at >= 0 and (h := hits(s.phrase, at, at + len(needle))):
            return log(kind, where(), needle, h)


def contains(self, needle):
    look("in", needle, [self])
    return str.__contains__(self, needle)


def eq(self, other):
    r = str.__eq__(self, other)
    if r is True and type(other) is str:
        look("in", other, [self])
    return r


words.Said.__contains__ = contains
words.Said.__eq__ = eq
words.Said.__hash__ = str.__hash__


def saids(v):
    if isinstance(v, words.Said):
        yield v
    elif isinstance(v, (dict, list)):
        for x in v.values() if isinstance(v, dict) else v:
            yield from saids(x)


class Whole(str):
    def __contains__(self, needle):
        look("in", needle, saids(self.view))
        return str.__contains__(self, needle)


def whole(t, view):
    w = Whole(t)
    w.view = view
    return w
