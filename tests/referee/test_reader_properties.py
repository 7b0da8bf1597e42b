"""Any text gives a reply or a stated misfit, for work that is linear in its length. `make bench` has the times."""

import json
import sys
from contextlib import suppress

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.reader import AWKWARD_UNITS
from councilgen.runtime.replies.fitting import Misfit, Unread
from councilgen.runtime.replies.reader import read_reply
from councilgen.runtime.replies.schema import array, number, one_of, record, text

FINDING = record({"defect": text("what"), "severity": one_of(["HIGH", "LOW"]), "confidence": number(0, 1)})
SHAPE = record({"position": text("why"), "ruling": one_of(["GO", "BLOCKED"]), "findings": array(FINDING)})
REPLY = {
    "position": "No.",
    "ruling": "GO",
    "findings": [{"defect": "x", "severity": "LOW", "confidence": 0.5}],
}
JSON = json.dumps(REPLY)

PIECES = st.sampled_from(
    [*AWKWARD_UNITS, JSON, json.dumps(JSON), "}", "]", ",", "1e999", "\ud800", "9" * 5_000]
)
SOUP = st.lists(PIECES | st.text(max_size=5), max_size=12).map("".join)
VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.floats()
    | st.integers()
    | st.sampled_from(["GO", "HIGH", "85%", "1/0", ""]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*REPLY, *FINDING["properties"], "id", "properties"]), inner)
    ),
)


@st.composite
def damaged(draw):
    start = draw(st.integers(0, len(JSON)))
    return JSON[:start] + draw(SOUP) + JSON[start + draw(st.integers(0, 5)) :]


@settings(max_examples=600)
@given(
    SOUP
    | damaged()
    | VALUES.map(json.dumps)
    | VALUES.map(lambda value: json.dumps({**REPLY, "findings": value}))
)
def test_any_text_gives_a_reply_or_a_stated_misfit(written):
    try:
        reply = read_reply(written, SHAPE)
    except Misfit as misfit:
        assert 10 < len(str(misfit)) < 600
    else:
        readable = [one for one in reply["findings"] if not isinstance(one, Unread)]
        jsonschema.Draft202012Validator(SHAPE).validate({**reply, "findings": readable})
        json.dumps(reply, ensure_ascii=False, allow_nan=False).encode()


@settings(max_examples=300)
@given(SOUP, st.booleans(), st.sampled_from([None, 2]))
def test_sound_json_reads_as_it_was_written(words, is_ascii, indent):
    words = (
        words.encode("utf-8", "replace").decode().translate({8: None, 12: None})
    )  # \b and \f stay as written
    reply = {**REPLY, "position": f"<{words}>"}
    assert read_reply(json.dumps(reply, ensure_ascii=is_ascii, indent=indent), SHAPE) == reply


def work(written):
    """The lines of Python that reading takes."""
    steps = 0

    def count(frame, event, argument):
        nonlocal steps
        steps += 1
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        with suppress(Misfit):
            read_reply(written, SHAPE)
    finally:
        sys.settrace(before)
    return steps


def assert_linear(start, unit, end):
    short, long = (work(start + unit * (size // len(unit) + 1) + end) for size in (600, 2_400))
    assert long <= 6 * short + 500  # four times the text; a square would be sixteen


@pytest.mark.parametrize("unit", AWKWARD_UNITS)
def test_an_awkward_text_takes_linear_work(unit):
    for start, end in (("", JSON), ('{"position": "', '"}'), ('{"findings": [', "]}")):
        assert_linear(start, unit, end)


@settings(max_examples=40)
@given(st.lists(st.sampled_from(AWKWARD_UNITS), min_size=2, max_size=4))
def test_so_does_any_mixture_of_them(units):
    assert_linear("", "".join(units), JSON)
