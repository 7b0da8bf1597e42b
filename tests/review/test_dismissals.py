"""Fingerprints, and the dismissals that name them. Most reviews have a store of their own, as a fresh clone has."""

import itertools

import pytest

from tests.review.reviewers import finding, source, standing

TWICE = "a refund is paid twice when the request is retried"
REWORDED = "retrying the request pays the refund a second time"
OTHER = "the card number is written to the log"
STORES = itertools.count()


def afresh(desk, *findings, exits=None):
    desk.raises = lambda seat, packet: list(findings) * (seat == "security")
    return desk.review("--store", str(desk.folder / f"store{next(STORES)}"), exits=exits)


def at(line, defect=TWICE, severity="BLOCKER", file="new.py"):
    return finding(defect, severity, file, line)


def prints(result):
    return [one["fingerprint"] for one in result["findings"]]


def test_a_fingerprint_survives_moved_lines_another_indent_and_other_words(desk):
    desk.repo.commit({"new.py": source(9)})
    first = prints(afresh(desk, at(5)))
    desk.repo.commit(
        {"new.py": "if True:\n" + "".join(f"    {line}\n" for line in reversed(source(19).splitlines()))}
    )
    assert prints(afresh(desk, at(16, REWORDED))) == first


def test_findings_differ_by_file_line_defect_and_whether_they_could_block(desk):
    desk.repo.commit({"new.py": "a\nreturn\nb\nreturn\nb\nreturn\nb\n", "old.py": "a\n"})
    places = [at(1), at(1, file="old.py"), at(2), at(4), at(6), at(1, severity="LOW"), at(3), at(3, OTHER)]
    assert len(set(prints(afresh(desk, *places, at(0), at(0, OTHER), at(0, file=""))))) == 11


def test_a_dismissed_blocker_is_counted_with_its_reason_and_does_not_block(desk):
    desk.repo.commit({"new.py": source(9, l5=f"BLOCKER({TWICE})")})
    [mark] = prints(desk.review(exits=3))
    desk.dismiss({"fingerprint": mark})
    result = desk.review(exits=0)
    assert (desk.calls, result["findings"], result["dissent"], result["review"]["gone"]) == (0, [], [], [])
    assert [(one["fingerprint"], one["reason"]) for one in result["review"]["dismissed"]] == [
        (mark, "It is meant.")
    ]
    verdict = desk.verdict()
    assert "has dismissed 1 finding." in verdict and "Reason: It is meant." in verdict
    desk.dismiss()
    desk.review(exits=3)


def test_a_dismissal_clears_the_doubt_on_an_unclear_finding(desk):
    desk.repo.commit({"new.py": source(9)})
    desk.checks = lambda defect, packet: "unclear"
    desk.dismiss({"fingerprint": prints(afresh(desk, at(5), exits=4))[0]})
    assert afresh(desk, at(5), exits=0)["doubts"] == []


@pytest.mark.parametrize(
    ("words", "later", "is_dismissed"),
    [
        ("", at(5, REWORDED), True),
        ("", at(6), False),
        (TWICE, at(7, REWORDED), True),
        (TWICE, at(5, OTHER), False),
        (TWICE, at(19), False),
    ],
)
def test_with_the_defects_words_a_dismissal_reaches_nearby_lines_and_no_other_defect(
    desk, words, later, is_dismissed
):
    desk.repo.commit({"new.py": source(20)})
    desk.dismiss({"fingerprint": prints(afresh(desk, at(5)))[0], "defect": words})
    afresh(desk, later, exits=0 if is_dismissed else 3)


def test_a_dismissal_of_a_mild_finding_hides_no_blocker(desk):
    desk.repo.commit({"new.py": source(9)})
    desk.dismiss({"fingerprint": prints(afresh(desk, at(5, severity="HIGH")))[0]})
    afresh(desk, at(5), exits=3)


def test_of_two_defects_on_a_line_only_the_dismissed_one_goes(desk):
    desk.repo.commit({"new.py": source(9)})
    desk.dismiss({"fingerprint": prints(afresh(desk, at(5), at(5, OTHER)))[0]})
    assert standing(afresh(desk, at(5, OTHER), at(5), exits=3)) == [("new.py", 5, OTHER)]
    afresh(desk, at(5), exits=0)


def test_a_new_defect_on_a_dismissed_line_is_told_apart_by_the_last_review(desk):
    desk.repo.commit({"new.py": source(9, l5=f"BLOCKER({TWICE})")})
    desk.dismiss({"fingerprint": prints(desk.review())[0]})
    desk.raises = lambda seat, packet: [at(5, OTHER)] * (seat == "security")
    assert standing(desk.review("--fresh", exits=3)) == [("new.py", 5, OTHER)]


@pytest.mark.parametrize("line", [5, 8])
def test_another_blocker_that_the_chair_grouped_with_a_dismissed_one_still_blocks(desk, line):
    desk.repo.commit({"new.py": source(9)})
    desk.groups = lambda ids: [ids]
    group = at(5), at(6, REWORDED), at(line, OTHER)
    [first] = prints(afresh(desk, *group))
    desk.dismiss({"fingerprint": first})
    left = afresh(desk, *group, exits=3)
    assert standing(left) == [("new.py", line, OTHER)]
    desk.dismiss({"fingerprint": first}, {"fingerprint": prints(left)[0]})
    assert len(afresh(desk, *group, exits=0)["review"]["dismissed"]) == 2


def test_a_dismissed_finding_that_a_debate_makes_a_blocker_blocks(desk):
    desk.repo.commit({"new.py": source(9, l5=f"HIGH({TWICE})")})
    desk.dismiss({"fingerprint": prints(desk.review(exits=0))[0]})
    desk.vote = "strengthen"
    assert standing(desk.review("--mode", "debate", exits=3)) == [("new.py", 5, TWICE)]
