"""Replies as models write them: one reading is read, and two are never guessed at."""

import json

import pytest

from councilgen.runtime.deliberation.rounds import kind_named, kind_of
from councilgen.runtime.deliberation.subjects import subject_of
from councilgen.runtime.model import Round
from councilgen.runtime.replies.fitting import Misfit
from councilgen.runtime.replies.reader import read_reply
from councilgen.runtime.replies.schema import array, number, one_of, record, text

SHAPE = record({"choice": one_of(["o1", "o2", "other"]), "reason": text("why"), "confidence": number(0, 1)})
OPTIONS = {"o1": "Ship it", "o2": "Wait"}
REPLY = {"choice": "o2", "reason": "It {holds}.", "confidence": 0.9}
JSON = json.dumps(REPLY)
DRAFT = json.dumps({**REPLY, "choice": "o1"})


def changed(**fields):
    return json.dumps({**REPLY, **fields})


def read(given):
    return read_reply(given, SHAPE, OPTIONS)


@pytest.mark.parametrize(
    "given",
    [
        # Around the object
        f"```json\n{JSON}\n```",
        f"```\n{json.dumps(REPLY, indent=2)}\n```".replace("\n", "\r\n"),
        f"Sure! I pick o1 {{or not}}:\n{JSON}\nHope that helps }}",
        f"\ufeff{JSON}",
        f"The schema is {json.dumps(SHAPE)}, so: {JSON}",
        f"{JSON} fits {json.dumps(SHAPE)}",
        f"{JSON}\nOnce more: {JSON}",
        f'It starts with `{{"key":` and so on. {JSON}',
        f'It starts with "{{"choice":" and so on. {JSON}',
        f'It starts with {{"key":\n{JSON}',
        f'{JSON}\nThe file starts with `{{"key":`, and a reply with `{{"choice":`.',
        f'{JSON}\nThe file starts with "{{"key":" and so on.',
        f'The config is {{"retries": 3}}, or {{retries: n}}. {JSON}',
        f"{changed(choice='o1|o2')} is the form, so: {JSON}",
        f'{JSON} I set {{"choice": "o2"}} as it is safer.',
        f"The diff strips `<think>` tags. {JSON} It drops `</think>` too.",
        f"{JSON}\n\n**Choice:** o2\n**Reason:** it holds",
        # Reasoning
        f"<seed:think>{DRAFT}</seed:think>```json\n{JSON}```",
        f"<think>Perhaps {DRAFT}? No.</think>\n{JSON}",
        f"Perhaps {DRAFT}? No.\n</think>\n\n{JSON}",
        f"Well. <reasoning>{DRAFT}</reasoning>{JSON}",
        f"[THINK]{DRAFT}[/THINK]{JSON}",
        f"<|channel|>analysis<|message|>{DRAFT}<|end|><|channel|>final<|message|>{JSON}",
        f"<think>{DRAFT}</think><think>{DRAFT}</think>{JSON}",
        f"{JSON}<thinking>Or {DRAFT}? No.</thinking>",
        f'<think>{{"choice": "o1", "reason": "Hm\n</think>\n{JSON}',
        # Wrappers
        f"[{JSON}]",
        f'{{"reply": {JSON}}}',
        f'{{"name": "vote", "arguments": {json.dumps(JSON)}}}',
        f'{{"result": {{"data": [{JSON}]}}}}',
        f'{{"choice": {JSON}}}',
        f'{{"type": "object", "properties": {JSON}}}',
        json.dumps(JSON),
        json.dumps(json.dumps(REPLY, indent=2)),
        # Syntax
        f"{JSON[:-1]},\n}}",
        repr(REPLY),
        '{choice: "o2", // the safe one\n reason: "It {holds}.", /* sure */ confidence: .9}',
        JSON.replace("0.9", "90%"),
        JSON.replace("{", '{"choice": "o2", ', 1),
        # Values
        changed(choice=" O2 ", stray=1),
        changed(choice="Option o2"),
        changed(choice="**o2**"),
        changed(choice="Wait"),
        changed(choice="wait."),
        changed(choice="o2: Wait"),
        changed(choice="o2 (Wait)"),
        changed(choice="Wait (o2)"),
        changed(choice="o2 Wait"),
        changed(choice="o2 - wait a little"),
        changed(reason=["It {holds}."]),
        JSON.replace('"choice"', '"Choice"'),
        *(changed(confidence=given) for given in ("90%", 90, "90", ".9", "0,9", "0.9", "9/10", "**90 %**")),
    ],
)
def test_what_has_one_reading_is_read(given):
    assert read(given) == REPLY


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("", "no JSON object"),
        ("I vote for o2.", "no JSON object"),
        ('{"vote": "o2"}', "no JSON object with `choice`"),
        (f"<think>{JSON}</think> I cannot say.", "no JSON object"),
        (f"<think>Perhaps {DRAFT}", "reasoning never ends"),
        (f"{JSON} <think>Or {DRAFT}", "reasoning never ends"),
        (f"{DRAFT} or {JSON}", "several different answers"),
        (f'{{"draft": {DRAFT}, "final": {JSON}}}', "several different answers"),
        (f'{{"reply": {DRAFT}, "reply": {JSON}}}', "several different answers"),
        (f"Draft: {DRAFT} Final: {changed(choice='o9')}", "`choice` must be exactly one of"),
        (f"Draft: {DRAFT} Final: {JSON[:-9]}", "ends before the object is closed"),
        (f"Draft: {DRAFT} Final: {JSON[:13]}", "ends before the object is closed"),
        (f"Draft: {DRAFT} Final: {JSON.replace(chr(34) + 'o2' + chr(34), 'o2')}", "a value was expected"),
        (f'{DRAFT} On second thought: {{"choice": "o2"}}', "`reason` is missing"),
        (f'{{"choice": "o2", "confidence": 1, "reason": "It says {DRAFT} there"}}', "JSON is broken"),
        (f'{{"reason": "It says {DRAFT} there", "choice": "o2", "confidence": 1}}', "parts of another"),
        (JSON.replace("{", '{"choice": "o1", ', 1), "`choice` is given twice"),
        (JSON.replace("{", '{"Choice": "o1", ', 1), "`choice` is given twice"),
        (changed(choice="o1 or o2"), "`choice` must be exactly one of: o1, o2"),
        (changed(choice="o2: Ship it"), "`choice` must be exactly one of"),
        *(
            (changed(choice=two), "one of")
            for two in ("o1 is wrong; Wait", "o2 or other", "o2: Ship it now", "Wait (o1)")
        ),
        (f'<think type="x">{DRAFT}', "reasoning never ends"),
        (f'{DRAFT} Final: {{"cho', "ends before the object is closed"),
        (f"{DRAFT} Final: {json.dumps(JSON)[:25]}", "ends before the object is closed"),
        (f"{DRAFT} Final: {{ # sure\n{JSON[1:]}", "several different answers"),
        (f"{DRAFT} Final:\nchoice: o2\nreason: It holds.", "several different answers"),
        (changed(choice="not Wait"), "`choice` must be exactly one of"),
        (changed(choice=["o1", "o2"]), "`choice` must be exactly one of"),
        (changed(choice=None), "`choice` is missing"),
        (changed(reason=" "), "`reason` must be text"),
        (changed(reason=[{"a": 1}]), "`reason` must be text"),
        *((changed(confidence=given), "number from 0 to 1") for given in (8, 10, 1.5, 101, -1, True, "high")),
        (changed(confidence=float("nan")), "JSON is broken"),
        pytest.param('{"a":' * 30_000, "cannot be read", id="deep"),
        pytest.param(JSON + " " * 200_000, "over 200,000 characters", id="long"),
    ],
)
def test_the_rest_is_refused_with_the_reason(given, reason):
    with pytest.raises(Misfit, match=reason):
        read(given)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"src\tools\new.py", r"src\tools\new.py"),
        (r"See src\new.py, and C:\temp\reports\new.", r"See src\new.py, and C:\temp\reports\new."),
        (r"C:\users\nina\x.txt or .\tools\run.ps1", r"C:\users\nina\x.txt or .\tools\run.ps1"),
        (r"shop\tax.py", r"shop\tax.py"),
        (r"src\\tools\\new.py", r"src\tools\new.py"),
        (r"^\d+\.\s\bword\b$", r"^\d+\.\s\bword\b$"),
        (r"\d+ fails.\nThen\tthis", "\\d+ fails.\nThen\tthis"),
        (r"It fails\napp.py is why", "It fails\napp.py is why"),
        (r"one\r\ntwo.py", "one\r\ntwo.py"),
        (r"Steps\n\tmain.py, a\nb\nc.py, Option A:\nnone", "Steps\n\tmain.py, a\nb\nc.py, Option A:\nnone"),
        (
            r"Run the tests\nconftest.py is gone. M\tREADME.md",
            "Run the tests\nconftest.py is gone. M\tREADME.md",
        ),
        (r"if x:\treturn, Option B:\nmain.py", "if x:\treturn, Option B:\nmain.py"),
        (r"old.py\tnew.py", "old.py\tnew.py"),
        (r"import os\nos.path", "import os\nos.path"),
        (r"caf\u00e9.py \ud83d\ude00 \"so\" it\'s a\/b", 'café.py 😀 "so" it\'s a/b'),
        ("raw\nbreak \\ud800", "raw\nbreak \ufffd"),
        ("a </think> and a <think> tag", "a </think> and a <think> tag"),
    ],
)
def test_what_a_string_holds(written, meant):
    assert read(JSON.replace("It {holds}.", written))["reason"] == meant


@pytest.fixture
def review(councils):
    mode = councils["review-board"].mode()
    subject, round = subject_of(mode), mode.rounds[0]
    return lambda given: read_reply(given, kind_of(subject, round).shape(subject, round, []))


FINDING = '{"defect": ["It", "fails"], "severity": "**HIGH**", "confidence": "85%", "evidence": 12, "file": "x\\new"}'


@pytest.mark.parametrize("findings", [f"[{FINDING},]", FINDING])
def test_a_finding_as_models_write_it(review, findings):
    assert review(f'{{"position": "No.", "ruling": "`go`", "findings": {findings}}}')["findings"] == [
        {
            "defect": "It\nfails",
            "severity": "HIGH",
            "confidence": 0.85,
            "file": "x\\new",
            "line": 0,
            "evidence": "12",
        }
    ]


@pytest.mark.parametrize("findings", ["null", "{}", '""', '"none"'])
def test_no_findings_is_never_guessed(review, findings):
    with pytest.raises(Misfit, match="`findings`"):
        review(f'{{"position": "No.", "ruling": "GO", "findings": {findings}}}')


CLEAN = '{"position": "Fine.", "ruling": "GO", "findings": []}'
BLOCKING = f'{{"position": "No.", "ruling": "NO-GO", "findings": [{FINDING}]}}'


@pytest.mark.parametrize(
    "given",
    [
        f"{CLEAN} Final findings: [{FINDING}]",
        f"{CLEAN} I missed one: {FINDING}",
        f"{CLEAN}, {FINDING}]}}",
        f"{BLOCKING.replace('fails', 'a ' + chr(34))} Once that is mended, I would say {CLEAN}",
        f"{BLOCKING} Once that is mended, I would say {CLEAN}",
        f"{BLOCKING.replace('No.', 'A ' + chr(34))} Once that is mended, I would say {CLEAN}",
    ],
)
def test_a_finding_beside_an_answer_that_lacks_it_is_a_second_reading(review, given):
    with pytest.raises(Misfit, match="several different answers"):
        review(given)


def test_a_path_that_opens_the_evidence_is_a_path(review):
    finding = FINDING.replace("12", '"tests\\new.py:12"')
    assert review(CLEAN.replace("[]", finding))["findings"][0]["evidence"] == "tests\\new.py:12"


def test_an_early_syntax_error_is_named_and_not_what_follows_from_it(review):
    with pytest.raises(
        Misfit, match=r'broken in line 2, between .*It says .*"no.*a comma or `}` was expected'
    ):
        review(f'{{\n"position": "It says "no" here", "ruling": "GO", "findings": [{FINDING}, {FINDING}]}}')


def test_a_peer_may_be_called_what_the_packet_calls_it():
    review = {"scores": {"quality": 3}, "errors": ""}
    loose = {"scores": {"Quality": "3/5"}, "errors": []}
    given = {"reviews": {"Response A": review, "b": loose}, "ranking": ["Response B", "Peer A"]}
    read = read_reply(json.dumps(given), kind_named("rank").shape(None, Round("rank"), ["A", "B"]))
    assert read == {"reviews": {"A": review, "B": review}, "ranking": ["B", "A"]}


@pytest.mark.parametrize("score", ["3/10", "60%", 3.5, 60])
def test_a_score_on_another_scale_is_not_converted(score):
    with pytest.raises(Misfit, match="whole number from 1 to 5"):
        read_reply(json.dumps({"scores": [score]}), record({"scores": array(number(1, 5, whole=True))}))


CHECKS = kind_named("verify").shape(None, Round("verify"), ["f1"])
CHECK = {"result": "refuted", "note": "It is guarded."}


@pytest.mark.parametrize(
    "given", [{"f1": CHECK}, {"checks": [{"id": "f1", **CHECK}]}, {"checks": {"F1": CHECK}}]
)
def test_other_ways_to_give_a_value_for_each_id(given):
    assert read_reply(json.dumps(given), CHECKS) == {"checks": {"f1": CHECK}}


@pytest.mark.parametrize(
    "final", ['{"result": "confirmed", "note": "n"}', '{"f1": {"result": "confirmed", "note": "a "b""}}']
)
def test_a_checkers_correction_undoes_its_draft(final):
    with pytest.raises(Misfit):
        read_reply(
            f"{json.dumps({'checks': {'f1': CHECK}})} Wait, final: {final}",
            CHECKS,
        )
