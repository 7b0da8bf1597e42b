"""A confirmed blocker whose line is still there blocks, whatever happens between two reviews in which seats miss it."""

import pytest

from tests.review.reviewers import finding, source, standing

TABLE = "SQL injection: the table name is put into the query unescaped"
NAME = "SQL injection: the user's name is put into the query unescaped"
TEXT = source(120, l5=f"BLOCKER({TABLE})")


def overlook(desk):
    desk.raises = lambda seat, packet: []


def another_base(desk):
    desk.repo.commit({"b.py": "b = 1\n"})
    assert desk.review("--base", "HEAD~1", exits=0)["review"]["gone"] == []


def removed_for_a_while(desk):
    desk.repo.commit({"a.py": None, "b.py": "b = 1\n"})
    assert len(desk.review(exits=0)["review"]["gone"]) == 1


def another_name(desk):
    desk.repo.git("branch", "--move", "other")


@pytest.mark.parametrize("between", [another_base, removed_for_a_while, another_name])
def test_whatever_is_reviewed_in_between(desk, between):
    desk.repo.commit({"a.py": TEXT})
    desk.review(exits=3)
    overlook(desk)
    between(desk)
    desk.repo.commit({"a.py": "# a comment\n" + TEXT})
    assert standing(desk.review(exits=3)) == [("a.py", 6, TABLE)]
    desk.review(exits=3)
    assert desk.calls == 0


def test_from_the_index_to_the_branch_until_a_check_refutes_it(desk):
    desk.repo.stage({"a.py": TEXT})
    desk.review("--staged", exits=3)
    overlook(desk)
    desk.repo.commit({"a.py": "# a comment\n" + TEXT})
    desk.review(exits=3)
    desk.checks = lambda defect, packet: "refuted"
    for n in range(2):
        desk.repo.commit({"a.py": f"# guard {n}\n" + TEXT})
        desk.review(exits=0)
        assert bool(desk.sent("verify")) == (n == 0)
    desk.review(exits=0)
    assert desk.calls == 0


def test_when_its_file_is_renamed(desk):
    desk.repo.commit({"a.py": TEXT})
    desk.review(exits=3)
    overlook(desk)
    desk.repo.commit({"a.py": None, "b.py": TEXT})
    result = desk.review(exits=3)
    assert (standing(result), result["review"]["gone"]) == ([("b.py", 5, TABLE)], [])


def test_when_a_review_that_began_later_missed_it(desk):
    desk.repo.commit({"a.py": TEXT})
    desk.review(exits=3)
    overlook(desk)
    later = desk.review("--store", str(desk.folder / "apart"), exits=0)["run"]
    (desk.folder / "apart/.council/runs" / later).rename(desk.repo.root / ".council/runs" / later)
    desk.review(exits=3)


def test_when_it_was_grouped_with_a_like_one_far_away_that_is_then_mended(desk):
    desk.groups = lambda ids: [ids]
    desk.repo.commit({"a.py": source(120, l5=f"BLOCKER({TABLE})", l102=f"BLOCKER({NAME})")})
    desk.review(exits=3)
    overlook(desk)
    desk.repo.commit({"a.py": source(121, l5=f"BLOCKER({TABLE})", l102=f"BLOCKER({NAME})")})
    desk.review(exits=3)
    desk.repo.commit({"a.py": source(121, l102=f"BLOCKER({NAME})")})
    assert standing(desk.review(exits=3)) == [("a.py", 102, NAME)]


@pytest.mark.parametrize(("line", "is_grouped"), [(102, True), (6, False)])
def test_when_a_like_one_was_dismissed(desk, line, is_grouped):
    desk.repo.commit({"a.py": TEXT})
    desk.dismiss({"fingerprint": desk.review()["findings"][0]["fingerprint"], "defect": TABLE})
    desk.groups = lambda ids: [ids] * is_grouped
    desk.repo.commit({"a.py": source(120, l5=f"BLOCKER({TABLE})", **{f"l{line}": f"BLOCKER({NAME})"})})
    for is_open in (False, True):
        result = desk.review(exits=3)
        assert (standing(result), result["findings"][0]["is_earlier"]) == ([("a.py", line, NAME)], is_open)


def test_but_a_like_defect_elsewhere_is_new(desk):
    desk.repo.commit({"a.py": TEXT})
    desk.review()
    desk.repo.commit({"a.py": source(120, l102=f"BLOCKER({NAME})")})
    result = desk.review(exits=3)
    assert (result["findings"][0]["is_earlier"], len(result["review"]["gone"])) == (False, 1)


def test_and_an_unrelated_diff_is_compared_with_nothing(desk):
    first = desk.repo.commit({"a.py": TEXT}).git("diff", "HEAD~1")
    second = desk.repo.commit({"a.py": None}).commit({"b.py": "b = 1\n"}).git("diff", "HEAD~1")
    desk.review("--diff", "-", input=first, exits=3)
    assert desk.review("--diff", "-", input=second, exits=0)["review"]["earlier"] == ""


def test_and_one_outside_the_change_is_looked_at_again_once_the_base_mends_its_line(desk):
    desk.repo.commit({"a.py": "a = 1\n"})
    desk.raises = lambda seat, packet: (
        [finding("a caller breaks", file="src/pay.py", line=7)] * (seat == "security")
    )
    desk.review(exits=3)
    overlook(desk)
    desk.repo.switch("main").commit({"src/pay.py": source(200, l7="mended")}).switch("feature").git(
        "rebase", "main"
    )
    assert len(desk.review(exits=0)["review"]["gone"]) == 1


def test_a_review_that_was_stopped_on_the_way_ends_as_one_that_was_not(desk):
    desk.repo.commit({"a.py": TEXT})
    words = {
        "correctness": TABLE,
        "security": "an attacker can drop any table",
        "simplicity": "quoting is skipped",
    }
    desk.raises = lambda seat, packet: [finding(words[seat], file="a.py", line=5)]
    desk.groups = lambda ids: [ids]
    whole = desk.review("--store", str(desk.folder / "apart"))
    desk.review("--max-calls", "3", exits=4)
    resumed = desk.review(exits=3)
    assert (resumed["findings"], resumed["review"]) == (whole["findings"], whole["review"])
