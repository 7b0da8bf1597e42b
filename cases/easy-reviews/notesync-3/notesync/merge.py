"""Three-way merges. Where two sides disagree, the words of both are kept."""

from difflib import SequenceMatcher

from .model import Note


def merge(base, mine, theirs):
    """Join two descendants of `base`. None is an absent note, and an edit beats a deletion."""
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    if mine is None or theirs is None:
        return mine or theirs
    base = base or Note("")
    title = " / ".join(_pick([base.title], [mine.title], [theirs.title]))
    removed = (base.tags - mine.tags) | (base.tags - theirs.tags)
    return Note(title, _body(base.body, mine.body, theirs.body), (mine.tags | theirs.tags) - removed)


def _pick(base, mine, theirs):
    if mine in (base, theirs):
        return theirs
    if theirs == base:
        return mine
    return theirs + mine


def _kept(old, new):
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return {a + n: b + n for a, b, size in blocks for n in range(size)}


def _body(*texts):
    base, mine, theirs = (text.split("\n") for text in texts)
    in_mine, in_theirs = _kept(base, mine), _kept(base, theirs)
    lines = []
    b = m = t = 0
    for anchor in sorted(in_mine.keys() & in_theirs.keys()):
        lines += _pick(base[b:anchor], mine[m : in_mine[anchor]], theirs[t : in_theirs[anchor]])
        lines.append(base[anchor])
        b, m, t = anchor + 1, in_mine[anchor] + 1, in_theirs[anchor] + 1
    return "\n".join(lines + _pick(base[b:], mine[m:], theirs[t:]))
