"""Finding the JSON objects in a model's text, outside its reasoning, in time linear in its length."""

import json
import re
from typing import Any, NamedTuple

from councilgen.runtime.replies.fitting import Misfit, plain
from councilgen.runtime.replies.loose_json import Broken, Parser

_MOST_PASSES = 8  # over the text, in all
_SHOWN = 30  # characters on each side of a syntax error

_TAG = r"(?:\w{1,12}:)?(?:think|thinking|thoughts?|reasoning|reflection|scratchpad|analysis)"
# In backticks, a tag is being spoken of.
_OPENING_TAG = rf"(?<!`)<{_TAG}(?: [^<>]{{0,80}})?>|[\[◁]think[\]▷]|<\|channel\|>analysis"
_CLOSING_TAG = rf"</{_TAG}>(?!`(?!``))|[\[◁]/think[\]▷]|<\|channel\|>final"
_LANDMARK = re.compile(
    rf"(?P<opens>{_OPENING_TAG})|(?P<closes>{_CLOSING_TAG})"
    r"""|\{(?=\s{0,200}(?:["'“/]|[\w-]{1,40}\s?:))"""  # an object
    r"""|"(?=\{(?:\s|\\[nrt]){0,200}\\")""",  # an object that is encoded as a string
    re.IGNORECASE,
)
_CLOSES = re.compile(_CLOSING_TAG, re.IGNORECASE)


class Found(NamedTuple):
    """One object in the text: whole, or broken as `error` says."""

    start: int
    end: int
    value: Any = None
    error: str = ""
    is_reasoning: bool = False  # then it is no object, and stands for a whole block


def objects(text: str, keys: frozenset[str]) -> list[Found]:
    """Each object outside the model's reasoning. A tag inside an object's strings is only text."""
    found: list[Found] = []
    opened: tuple[int, int] | None = None  # of a tag that is still open: the objects before it, and its start
    at, left = 0, _MOST_PASSES * len(text)
    while landmark := _LANDMARK.search(text, at):
        at = landmark.end()
        if landmark["opens"]:
            opened = opened or (len(found), landmark.start())
        elif landmark["closes"]:
            before, start = opened or (0, 0)  # some services leave the opening tag out
            found[before:], opened = [Found(start, at, is_reasoning=True)], None
        else:
            one, at = _parse(text, landmark.start(), keys)
            found.append(one)
            left -= one.end - one.start
            if left < 0:
                raise Misfit("its JSON cannot be read; give one object, and nothing else")
    if opened and found[opened[0] :]:
        raise Misfit("its reasoning never ends, so the object in it may be only a draft")
    return found


def _parse(text: str, start: int, keys: frozenset[str]) -> tuple[Found, int]:
    """The object that starts here, and where to look for the next."""
    parser = Parser(text, start)
    try:
        return Found(start, value=parser.value(), end=parser.at), parser.at
    except Broken as broken:
        # Prose that quotes `{"key":` may have run on into the answer. An object inside a broken answer is none.
        is_an_answer = len(keys.intersection(map(plain, parser.keys))) > 1
        is_skipped = is_an_answer and not _CLOSES.search(text, start, parser.at)
        return Found(start, parser.at, error=str(broken)), parser.at if is_skipped else start + 1


def syntax_error(text: str, one: Found) -> str:
    """Tell a reply's author where its JSON breaks, and what was expected there."""
    if one.end == len(text):
        return "its JSON is broken: it ends before the object is closed"
    line = text.count("\n", 0, one.end) + 1
    before, after = text[max(one.end - _SHOWN, one.start) : one.end], text[one.end : one.end + _SHOWN]
    before, after = (json.dumps(part, ensure_ascii=False) for part in (before, after))
    return f"its JSON is broken in line {line}, between {before} and {after}: {one.error}"
