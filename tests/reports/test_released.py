"""Runs of the first release show in every format."""

import json
import re
import shutil

from councilgen.cli.show import FORMATS
from tests.install.support import tree
from tests.reports.pages import rows, section, text_of
from tests.reports.runs import last_step, shown


def test_every_run_shows_with_all_that_was_said_and_is_unchanged(released):
    before = tree(released / "runs")
    runs = [last_step(released, run.name) for run in (released / "runs").iterdir()]

    for run in runs:
        pages = {format: shown(run, format) for format in FORMATS if format != "sarif"}
        question = json.loads(pages["json"])["question"]
        assert all(question in page for page in pages.values())
        replies = [path for path in (run / "replies").iterdir() if path.name.count(".") == 2]
        assert pages["html"].count('<article class="turn">') == len(replies)
        last = [retry if (retry := path.with_suffix(".retry.txt")).exists() else path for path in replies]
        said = re.findall(r"\bw[0-9a-f]{8}\b", "".join(path.read_text(encoding="utf-8") for path in last))
        assert [word for word in said if word not in pages["html"]] == []
        assert "This run kept no bill." in pages["html"]
    assert (len(runs), tree(released / "runs")) == (13, before)


def test_peers_have_their_labels_and_the_ranks_agree_with_the_result(released):
    run = last_step(released, "peer-review.default")
    html, best = shown(run, "html"), json.loads(shown(run, "json"))["ranks"][0]

    others = ", ".join(f"Member {n} lens" for n in "12345" if n != best["seat"][-1])
    assert (best["mean_rank"], rows(section(html, "votes"))[1][2]) == (1, f"place 1: {others}")
    assert not re.search(r"\b[A-E]\b", text_of(section(html, "turns")))


def test_a_reply_of_any_shape_is_shown(released, tmp_path):
    run = shutil.copytree(last_step(released, "peer-review.default"), tmp_path / "run")
    odd = {
        "01-position.member-1": '<think>{"position": "A draft."}</think> ```json\n{"Position": "Fenced."}\n```',
        "01-position.member-2": "Only <b>prose</b>.",
        "02-rank.member-1": '{"ranking": 7, "reviews": [[{"scores": "high", "peer": [1]}]], "answers": {"x": 1}}',
        "03-verdict.chairman": '{"answer": ["Listed."], "extra": {"deep": true}}',
    }
    for key, text in odd.items():
        (run / f"replies/{key}.txt").write_text(text, encoding="utf-8")

    text = text_of(section(shown(run, "html"), "turns"))

    assert all(words in text for words in ("Fenced.", "Only <b>prose</b>.", "high", "Listed.", "deep"))
    assert "A draft." not in text
