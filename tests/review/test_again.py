"""A second review: what it pays for, and what it says of the first one's findings."""

import shutil

import pytest

from councilgen.review import memory
from tests.courier.support import completion
from tests.review.reviewers import BUG, finding, marked, source, standing


def fates(result):
    rows = (one for one in result["findings"] if one["fingerprint"])
    gone = {one["defect"]: "gone" for one in result["review"]["gone"]}
    return {one["defect"]: "open" if one["is_earlier"] else "new" for one in rows} | gone


def files_read(desk):
    return sorted({word.split("_")[0] for word in desk.read_by("security")})


@pytest.mark.parametrize("check", ["confirmed", "unclear", "refuted"])
def test_the_same_change_twice_makes_no_call_and_ends_the_same(desk, check):
    desk.checks = lambda defect, packet: check
    desk.repo.write(BUG)
    first = desk.review()
    desk.repo.commit({}, "Committed since")
    second = desk.review()
    assert (desk.calls, second["usage"]["calls"], second["usage"]["cost"]) == (0, 0, 0)
    for key in ("outcome", "doubts", "dissent", "positions"):
        assert second[key] == first[key]
    assert second["findings"] == [{**one, "is_earlier": check != "refuted"} for one in first["findings"]]
    assert second["review"]["earlier"] == first["run"]


def test_a_seat_that_fails_the_work_with_no_finding_is_not_asked_until_it_agrees(desk):
    desk.repo.commit(BUG)
    reply = completion('{"position": "No.", "ruling": "BLOCKED", "findings": []}')
    desk.raises = lambda seat, packet: []
    desk.fails = lambda member, packet: (200, reply) if member == "security" else None
    desk.review(exits=4)
    desk.review(exits=4)
    assert desk.calls == 0


def test_only_what_changed_is_read_and_each_finding_is_new_open_or_gone(desk):
    desk.commit_many(m1="HIGH(a lock is held)", m2="BLOCKER(refunds are paid twice)")
    desk.review(exits=3)
    desk.repo.commit({"src/m2.py": source(130, "m2", l90="LOW(a name misleads)")}, "Mend the refund")
    result = desk.review(exits=0)
    assert files_read(desk) == ["m2"] and desk.calls == 4
    assert fates(result) == {
        "a lock is held": "open",
        "a name misleads": "new",
        "refunds are paid twice": "gone",
    }
    assert len(result["review"]["reused"]) == 7
    verdict = desk.verdict()
    assert (
        "gone: 1; still open: 1. New findings: 1." in verdict
        and "7 of the 8 files had not changed" in verdict
    )
    assert "gone" not in fates(desk.review()).values()


def test_a_change_of_one_part_pays_only_for_the_changed_file_and_those_tied_to_it_by_an_import(desk):
    files = {f"{name}.py": source(5, name) for name in ("cart", "tax", "mail", "user")}
    files["cart.py"] += "from tax import rate\n"
    files["tax.py"] += "import user\n"
    desk.repo.commit(files)
    desk.review()
    desk.repo.commit({"tax.py": files["tax.py"] + "tax_rate = 2\n"})
    desk.review()
    assert files_read(desk) == ["cart", "tax", "user"]


def test_a_blocker_that_another_file_mends_does_not_stay(desk):
    desk.repo.commit(BUG)
    desk.review(exits=3)
    desk.repo.commit({"guard.py": "GUARDED = True\n"})
    desk.raises = lambda seat, packet: []
    desk.checks = lambda defect, packet: "refuted" if "GUARDED" in packet else "confirmed"
    assert fates(desk.review(exits=0)) == {"refunds are paid twice": "gone"}


@pytest.mark.parametrize(("check", "status"), [("confirmed", 3), ("unclear", 4), ("refuted", 0)])
def test_a_finding_that_the_seats_overlook_is_checked_at_its_new_line(desk, check, status):
    desk.repo.commit(BUG)
    [first] = desk.review()["findings"]
    desk.repo.commit({"src/pay.py": "import os\n\n" + BUG["src/pay.py"]})
    desk.raises, desk.checks = lambda seat, packet: [], lambda defect, packet: check
    result = desk.review(exits=status)
    assert all("## The findings" not in packet for packet in desk.sent("position"))
    assert "src/pay.py:102" in desk.sent("verify")[0] and "earlier version" in desk.sent("verify")[0]
    assert fates(result) == {first["defect"]: "open" if status else "gone"}
    assert [one["fingerprint"] for one in result["findings"] or result["review"]["gone"]] == [
        first["fingerprint"]
    ]


def test_a_finding_in_other_words_keeps_its_fingerprint_and_its_one_row(desk):
    desk.repo.commit(BUG)
    [first] = desk.review()["findings"]
    desk.groups = lambda ids: [ids]
    for n in range(3):
        desk.repo.commit({"src/pay.py": BUG["src/pay.py"] + f"more = {n}\n"})
        other = finding(f"a double payout, take {n}", file="src/pay.py", line=101)
        desk.raises = lambda seat, packet, other=other: [other] * (seat == "security")
        [row] = desk.review(exits=3)["findings"]
        assert (row["fingerprint"], row["defect"], row["is_earlier"]) == (
            first["fingerprint"],
            first["defect"],
            True,
        )
        assert len(row["duplicates"]) <= 2


def test_a_defect_whose_line_was_edited_and_not_mended_is_still_open(desk):
    desk.repo.commit(BUG)
    desk.review()
    desk.repo.commit({"src/pay.py": BUG["src/pay.py"].replace("value_100", "renamed")})
    assert fates(desk.review(exits=3)) == {"refunds are paid twice": "open"}


def test_a_blocker_that_the_chair_put_under_another_outlives_the_mending_of_that(desk):
    desk.groups = lambda ids: [ids]
    desk.repo.commit(
        {"src/pay.py": source(200, l10="BLOCKER(refunds are paid twice)", l20="BLOCKER(a token is logged)")}
    )
    assert len(desk.review()["findings"]) == 1
    desk.repo.commit({"src/pay.py": source(200, l20="BLOCKER(a token is logged)")})
    desk.raises = lambda seat, packet: []
    result = desk.review(exits=3)
    assert standing(result) == [("src/pay.py", 20, "a token is logged")]
    assert fates(result) == {"a token is logged": "open", "refunds are paid twice": "gone"}


def test_a_change_that_is_taken_back_leaves_its_findings_gone(desk):
    desk.repo.commit(BUG)
    desk.review()
    desk.repo.commit({"src/pay.py": source(200)})
    assert fates(desk.review(exits=0)) == {"refunds are paid twice": "gone"}


def test_a_finding_that_was_only_committed_is_not_called_gone(desk):
    desk.repo.stage(BUG)
    desk.review("--staged")
    desk.repo.commit({}).stage({"other.py": "x = 1\n"})
    assert fates(desk.review("--staged", exits=0)) == {}


def test_going_back_to_a_reviewed_change_is_free_but_forgets_no_later_blocker(desk):
    quiet, noisy = BUG["src/pay.py"], BUG["src/pay.py"] + "more = 1\n"
    desk.raises = lambda seat, packet: []
    for text, calls in [(quiet, 3), (noisy, 3), (quiet, 0)]:
        desk.repo.commit({"src/pay.py": text})
        desk.review(exits=0)
        assert desk.calls == calls
    desk.raises = lambda seat, packet: marked(packet) * (seat == "security")
    desk.repo.commit({"src/pay.py": noisy + "last = 1\n"})
    desk.review(exits=3)
    desk.raises = lambda seat, packet: []
    desk.repo.commit({"src/pay.py": quiet})
    desk.review(exits=3)


def test_a_stop_forgets_no_blocker(desk):
    desk.commit_many(3, m2="BLOCKER(refunds are paid twice)")
    desk.review(exits=3)
    desk.raises = lambda seat, packet: []
    desk.repo.commit({path: path.read_bytes() + b"x = 1\n" for path in desk.repo.root.glob("src/m*.py")})
    assert fates(desk.review("--max-calls", "2", exits=4)) == {"refunds are paid twice": "open"}
    desk.review(exits=3)


@pytest.mark.parametrize(
    "arguments",
    [("--fresh",), ("--mode", "debate"), ("--question", "Is it safe?"), ("--members", "security")],
)
def test_another_question_mode_or_panel_reads_it_again(desk, arguments):
    desk.repo.commit(BUG)
    desk.review()
    desk.review(*arguments, exits=3)
    assert desk.sent("position")


def test_a_review_needs_only_the_last_run(desk):
    desk.repo.commit(BUG)
    first = desk.review()["run"]
    desk.review()
    assert desk.command("runs", "--delete", first).exit_code == 0
    desk.review(exits=3)
    assert desk.calls == 0


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2}', '{"format": 1, "council": "review-board"}'])
def test_a_damaged_record_is_passed_over(desk, text):
    desk.repo.commit(BUG)
    run = desk.repo.root / ".council/runs" / desk.review()["run"]
    (run / "review.json").write_text(text, encoding="utf-8")
    assert standing(desk.review(exits=3))


@pytest.mark.parametrize("as_link", [False, True])
def test_a_change_cannot_bring_its_own_review(desk, as_link):
    desk.repo.commit(BUG).write({".councilgen/review.yaml": "exclude: [.council, kept]\n"})
    desk.raises = lambda seat, packet: []
    desk.review(exits=0)
    if as_link:
        shutil.move(desk.repo.root / ".council", desk.repo.root / "kept")
        (desk.repo.root / ".council").symlink_to("kept")
    desk.repo.git("add", "--force", ".council")
    desk.raises = lambda seat, packet: marked(packet)
    desk.review(exits=3)


def test_the_seats_are_reminded_of_a_blocker_whose_line_was_edited_even_after_a_stop(desk):
    desk.repo.commit({"new.py": source(9, l5="BLOCKER(refunds are paid twice)", l6="LOW(a name misleads)")})
    desk.review(exits=3)
    desk.repo.commit({"new.py": source(9, l5="BLOCKER(refunds are paid twice), still")})
    desk.raises = lambda seat, packet: []
    desk.review("--max-calls", "1", exits=4)
    assert fates(desk.review(exits=0)) == {"refunds are paid twice": "gone", "a name misleads": "gone"}
    assert desk.calls == 2
    assert all("\nnew.py: refunds are paid twice\n" in p and "misleads" not in p for p in desk.sent())


def test_a_finding_outside_the_change_outlives_the_removal_of_a_file_that_was_read_with_it(desk):
    desk.repo.commit({"a.py": "a = 1\n", "cause.py": "cause_1 = 1\n"})
    desk.raises = lambda seat, packet: (
        [finding("a caller breaks", file="src/pay.py", line=7)] * (seat == "security")
    )
    desk.review(exits=3)
    desk.repo.commit({"a.py": None})
    desk.raises = lambda seat, packet: []
    assert fates(desk.review(exits=3)) == {"a caller breaks": "open"}
    assert "cause_1" in desk.sent("verify")[0]


def test_neither_a_stash_nor_other_branches_reviews_forget_a_blocker(desk, monkeypatch):
    monkeypatch.setattr(memory, "_MOST_RECALLED", 2)
    desk.repo.write(BUG)
    desk.review(exits=3)
    desk.repo.git("stash")
    desk.review(exits=0)
    for name in ("one", "two"):
        desk.repo.switch("main").branch(name).commit({f"{name}.py": "x = 1\n"})
        desk.review(exits=0)
    desk.repo.switch("feature").write({"src/pay.py": BUG["src/pay.py"] + "more = 1\n"})
    desk.raises = lambda seat, packet: []
    desk.review(exits=3)
