"""The YAML that `init` and `import` write reads back the same, and is fit to edit."""

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from councilgen.authoring.yaml_text import document, inline

PIECES = [*"\n\n\n\t  :#'\"[]{},&*!|>%@`\\-?=é🦉\r\x07\x85\xa0\u2028\ufeff", "---", "...", "<<", "no", "1e3"]
PIECES += ["word " * 30 + "end", "x" * 130]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=8).map("".join)


@settings(max_examples=300)
@given(TEXT, TEXT)
def test_any_text_reads_back_wherever_it_stands(one, other):
    seat = {"topics": [one, "a"], "method": [other, "step " * 20], "lens": one}
    spec = {
        "description": one,
        "seats": {other: seat, "twin": seat},
        "polarity": [{"axis": other, "seats": ["a", other]}],
        "name": other,
    }
    line = f"one: {inline(one)}\nboth: [{inline(one, other)}]"
    assert len(line.splitlines()) == 2
    for loader in (yaml.SafeLoader, yaml.CSafeLoader):
        assert yaml.load(document(spec), loader) == spec
        assert yaml.load(line, loader) == {"one": one, "both": [one, other]}


@pytest.mark.parametrize("text", ["no", "y", "null", "1e3", "08", "0o17", "0x1F", "-.5", "1.0", "2026-01-01"])
def test_a_text_that_some_reader_takes_for_another_type_is_quoted(text):
    assert inline(text) == f'"{text}"'
    assert document({"seats": {text: {"lens": text}}}) == f'\nseats:\n  "{text}":\n    lens: "{text}"\n'


LAID_OUT = """\
format: 1
name: team

seats:
  ada:
    summary: "Use when: it's stuck"
    topics: [proof, "no"]
    method:
      - Name the claim that everything else rests on.
      - Test it.
    lens: |-
      You are careful.\x20\x20
      \tLǎozǐ 🦉

      key: value # kept

  bob:
    lens: >-
      What it takes to get this done, what is lost by waiting, who has to be told before it starts, and
      who pays if it fails.

polarity:
  - seats: [ada, bob]
"""


def test_prose_is_in_blocks_short_lists_on_a_line_and_seats_apart():
    assert document(yaml.safe_load(LAID_OUT)) == LAID_OUT
