"""A change that is larger than a window."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from councilgen.review.pieces import pieces_of, size_of
from councilgen.runtime.transports.sizes import tokens
from tests.courier.support import completion
from tests.review.repos import Repo, change_in
from tests.review.reviewers import SEATS, marked, source, standing

REFUSED = (400, {"error": "no"})


def test_every_seat_reads_every_line_once_within_its_window_and_there_is_one_verdict(desk):
    desk.commit_many(m1="LOW(a name misleads)", m6="BLOCKER(refunds are paid twice)")
    desk.repo.commit({"src/long.py": source(900, "long", l850="HIGH(a lock is held)")})
    result = desk.review(exits=3)
    expected = [
        *(f"long_{n}" for n in range(1, 901)),
        *(f"m{f}_{n}" for f in range(8) for n in range(1, 131)),
    ]
    assert all(desk.read_by(seat) == expected for seat in SEATS)
    assert max(map(tokens, desk.sent())) < 6_000
    assert standing(result) == [
        ("src/m6.py", 50, "refunds are paid twice"),
        ("src/long.py", 850, "a lock is held"),
        ("src/m1.py", 50, "a name misleads"),
    ]
    assert sorted(one["id"] for one in result["findings"]) == ["f1", "f2", "f3"]
    assert [id for turn in result["turns"] for id in turn["reply"].get("checks", ())] == ["f1", "f2", "f3"]
    assert result["usage"]["calls"] == desk.calls == 3 * result["review"]["parts"] + 3
    assert len(json.loads(desk.command("runs", "--json").stdout)) == 1
    assert f"in {result['review']['parts']} parts" in desk.verdict()
    assert desk.command("show", "--format", "html").exit_code == 0


def test_a_checker_gets_the_lines_round_the_place_of_a_file_that_is_too_long(desk):
    desk.context = 6_000
    desk.repo.switch("main").commit({"big.py": source(5_000)}).switch("feature").git("merge", "main")
    desk.repo.commit({"big.py": source(5_000, l2500="BLOCKER(it leaks)")})
    desk.review(exits=3)
    [check] = desk.sent("verify")
    assert "\n2475  value_2475" in check and "\n2525  value_2525" in check and tokens(check) < 6_000


def test_a_seat_that_misses_one_part_leaves_it_undecided_and_only_that_is_asked_again(desk):
    desk.commit_many()
    desk.fails = lambda member, packet: REFUSED if member == "security" and "m3_1 " in packet else None
    result = desk.review(exits=4)
    assert [doubt["code"] for doubt in result["doubts"]] == ["no-review"]
    assert "Not read by every seat: `src/m3.py`\n" in desk.verdict()
    desk.fails = lambda member, packet: None
    assert desk.review(exits=0)["usage"]["calls"] == 1
    assert desk.read_by("security")[0] == "m3_1"


def test_a_seat_whose_replies_did_not_fit_is_asked_afresh(desk):
    desk.commit_many(2)
    desk.fails = lambda member, packet: (200, completion("Fine by me.")) if member == "security" else None
    desk.review(exits=4)
    desk.fails = lambda member, packet: None
    desk.review(exits=0)
    assert [member for member, _, _ in desk.prompts] == ["security"] * 2


def test_a_blocker_in_one_part_blocks_whatever_befalls_another(desk):
    desk.commit_many(3, m0="BLOCKER(it leaks)")
    desk.fails = lambda member, packet: REFUSED if "m2_1 " in packet else None
    assert desk.review(exits=3)["doubts"]


@pytest.mark.parametrize("cap", [1, 2, 4, 5])
def test_a_cap_holds_over_all_parts_and_the_next_review_goes_on_with_no_call_repeated(desk, cap):
    desk.commit_many(3, m0="LOW(a name misleads)", m1="LOW(a comment lies)")
    desk.raises = lambda seat, packet: marked(packet)
    desk.groups = lambda ids: [ids]
    whole = desk.review("--store", str(desk.folder / "apart"))["usage"]["calls"]
    calls = 0
    while (result := desk.review("--max-calls", str(cap)))["outcome"] == "undecided":
        assert desk.calls == cap and result["gate"] is None
        assert [doubt["code"] for doubt in result["doubts"]] == ["stopped"]
        assert (calls := calls + cap) < whole
    assert calls + desk.calls == whole and len(standing(result)) == 2


def test_a_window_that_can_hold_no_part_is_refused(desk):
    desk.repo.commit({"a.py": "x = 1\n"})
    desk.context = 2_000
    ran = desk.run()
    assert (ran.exit_code, desk.calls) == (1, 0) and "too small a window" in ran.output


def test_one_endless_line_is_read_whole(desk):
    desk.context = 6_000
    desk.repo.commit({"data.py": f"DATA = '{'ж9' * 10_000}'\n"})
    desk.review(exits=0)
    assert "".join(desk.sent("position", "security")).count("ж") == 10_000


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return Repo.make(tmp_path_factory.mktemp("numbers"), {"a.txt": source(60)})


@given(
    st.dictionaries(st.integers(0, 59), st.sampled_from(["", "new\n", "new\nnewer\n"]), min_size=1),
    st.sampled_from([0, 2, 17]),
    st.integers(150, 3_000),
)
def test_each_number_is_that_of_its_line_and_no_line_is_shown_twice(scratch, edits, around, most):
    after = "".join(edits.get(n, line) for n, line in enumerate(source(60).splitlines(keepends=True)))
    [file] = change_in(scratch.write({"a.txt": after}).root).files
    lines = dict(enumerate(after.splitlines(), 1))
    pieces = pieces_of(file, lines, around, most)
    text = "\n".join(piece.text for piece in pieces)
    shown = [(int(n), line) for n, line in re.findall(r"(?m)^(\d+) [ +](.*)$", text)]
    assert shown == sorted(set(shown)) and all(lines[n] == line for n, line in shown)
    assert len(re.findall(r"(?m)^\d+ \+", text)) == file.added
    assert len(re.findall(r"(?m)^ +-", text)) == file.removed
    assert all(size_of(piece.text) <= piece.size <= most for piece in pieces)
    assert not pieces[0].is_whole or len(shown) == len(lines)
