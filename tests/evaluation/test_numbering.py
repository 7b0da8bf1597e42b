"""The line numbers that models are shown, against what git and the files say."""

import re

import pytest

from tests.evaluation.support import review, write
from tests.review.repos import Repo, numbered

BEFORE = {
    "long.py": numbered(120, "long"),
    "gone.py": "first\nsecond\n",
    "one.py": "only\n",
    "open.py": "top\nno newline",
    "odd.sql": "-- a comment\n\nkept\fpage\n@@ -1 +1 @@\nend\n",
}
AFTER = {
    "long.py": BEFORE["long.py"]
    .replace("long 3\n", "new a\nnew b\nnew c\n")
    .replace("long 50\nlong 51\n", "")
    .replace("long 99\n", "long 99\n\nnew d\n"),
    "gone.py": None,
    "new.py": numbered(11, "new"),
    "one.py": "other\n",
    "open.py": "top\nno newline\nstill none",
    "odd.sql": "++ a sum\n\nkept\fpage\n@@ -1 +1 @@\nend\nmore\n",
}


@pytest.fixture(params=["-U3", "-U0", "-U99"])
def diff(tmp_path, with_programs, request):
    return Repo.make(tmp_path / "repo", BEFORE).stage(AFTER).git("diff", "--staged", request.param).decode()


def shown(exam, **case):
    """The evidence of a review, as the one call is sent it."""
    exam.review((review(0, "GO", **case), {}))
    exam.run()
    return next(asked.packet for asked in exam.asked if asked.member == "single")


def test_each_number_in_a_diff_is_that_line_of_the_changed_file(diff, exam):
    write("change.diff", diff)
    lines = shown(exam, evidence=["change.diff"]).split("\n")
    lines = lines[lines.index(diff.split("\n")[0]) :][: diff.count("\n")]
    file, count = "", 0
    for ours, gits in zip(lines, diff.split("\n"), strict=False):
        if gits.startswith("diff --git"):
            file = gits.rpartition(" b/")[2]
        if gits[0] in "+ " and not re.match(r"\+\+\+ (b/|/dev/null)", gits):
            number, _, rest = ours.partition(" ")
            assert rest == gits
            assert AFTER[file].split("\n")[int(number) - 1] == gits[1:]
            count += 1
        else:
            assert ours.lstrip(" ") == gits
    assert count >= 21  # the added lines


def test_some_lines_of_a_file_keep_their_numbers(exam):
    write("shop/pay.py", numbered(30))
    write("notes.md", "Some notes.\n")
    packet = shown(exam, project="shop", evidence=["shop/pay.py:9-10", "notes.md"])
    assert "\n9  line 9\n10  line 10\n" in packet
    assert "\nSome notes.\n" in packet
