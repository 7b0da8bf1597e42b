"""`councilgen eval` on a real Ollama.

`make test-ollama` runs this file. The model is tiny, so this shows the plumbing and nothing of judgement.
"""

import json
import subprocess
import sys
from urllib.request import urlopen

from tests.courier.ollama_sitting import ASK, SPEC, TURNS, server  # noqa: F401
from tests.evaluation.support import REVIEWERS, figures, write

LUNCH = {"question": "Where do we eat?", "options": ["The canteen", "The pizzeria"]}
DECISIONS = [
    {"id": "near", **LUNCH, "evidence": [{"text": "It rains."}], "expect": {"choice": "The canteen"}},
    {
        "id": "shut",
        **LUNCH,
        "evidence": [{"text": "The canteen is shut."}],
        "expect": {"choice": "The pizzeria"},
    },
]
CHANGE = "--- a/add.py\n+++ b/add.py\n@@ -1,2 +1,2 @@\n def add(a, b):\n-    return a + b\n+    return {}\n"
REVIEWS = [
    {"id": id, "question": "Merge this?", "evidence": [{"text": CHANGE.format(code)}], "expect": expect}
    for id, code, expect in [
        ("swap", "b + a", {"gate": "GO"}),
        ("minus", "a - b", {"gate": "BLOCKED", "findings": [{"file": "add.py", "lines": "2"}]}),
    ]
]
# As REPLY is for decisions. A finding's keys are in its schema's order.
FINDING = {"defect": "It subtracts.", "severity": "BLOCKER", "confidence": 0.9, "file": "add.py", "line": 2}
BLOCKS = {
    "position": "It is wrong.",
    "ruling": "BLOCKED",
    "findings": [{**FINDING, "evidence": "a - b", "fix": "Add."}],
    "checks": {id: {"result": "confirmed", "note": "It is so."} for id in ("f1", "f2", "f3")},
}


def evaluate(spec, cases, fields, *more):
    """The exit status and the report."""
    write("council.yaml", spec)
    write("cases.yaml", {"cases": cases})
    write("models.json", {"routes": {"local": fields}})
    files = ["--cases", "cases.yaml", "--models", "models.json"]
    run = subprocess.run(
        [sys.executable, "-m", "councilgen", "eval", *files, "--json", *more], stdout=subprocess.PIPE
    )
    report = json.loads(run.stdout)
    print(figures(report, "correct", "of", "undecided", "failed", "calls"), report["spent"])
    return run.returncode, report


def test_decisions_are_scored_across_a_cap_and_then_cost_nothing(server, project):  # noqa: F811
    fields = server.fields("ollama", model="drilled", temperature=0, max_tokens=400)
    chats = server.count("/api/chat")
    assert evaluate(SPEC, DECISIONS, fields, "--max-calls", "5")[0] == 4
    status, report = evaluate(SPEC, DECISIONS, fields)
    assert status == 0
    assert set(figures(report, "correct", "of").values()) == {(1, 2)}  # it is drilled to take the canteen
    arms = report["arms"]
    calls = arms["single"]["calls"] + arms["council"]["calls"]
    assert 5 + report["spent"]["calls"] == calls == server.count("/api/chat") - chats
    assert all(
        arm["input_tokens"] > arm["output_tokens"] > 0 and arm["cost"] is None for arm in arms.values()
    )
    assert evaluate(SPEC, DECISIONS, fields)[1]["arms"] == arms
    assert server.count("/api/chat") - chats == calls


def test_reviews_are_scored_and_an_answer_that_is_cut_off_is_not(server, project):  # noqa: F811
    template = TURNS + f"{ASK}{json.dumps(BLOCKS)}<|im_end|>" * 2 + ASK
    model = {"model": "blocker", "from": "drilled", "template": template, "stream": False}
    urlopen(f"{server.base}/api/create", json.dumps(model).encode()).close()
    spec = {**REVIEWERS, "modes": {"default": {"rounds": [{"kind": "position"}, {"kind": "verify"}]}}}
    fields = server.fields("ollama", model="blocker", temperature=0)

    status, report = evaluate(spec, REVIEWS[:1], {**fields, "max_tokens": 2})
    assert (status, set(figures(report, "of", "failed").values())) == (4, {(0, 1)})

    status, report = evaluate(spec, REVIEWS, {**fields, "max_tokens": 400}, "--fail-under", "80%")
    assert (status, set(figures(report, "correct", "of").values())) == (3, {(1, 2)})
    assert all(
        arm["reviews"]["found"] == arm["reviews"]["false_blocks"] == 1 for arm in report["arms"].values()
    )
