"""What `verdict.md` holds, whatever the chair writes."""

import json
import re

import pytest

from councilgen.runtime import driver
from councilgen.runtime.replay.step import next_step
from councilgen.runtime.result.stored import as_data
from councilgen.runtime.result.verdict import write_verdict
from tests.referee.scripted import filled
from tests.referee.sittings import (
    DROP,
    SPLIT,
    TRIAD,
    Call,
    answer,
    checking,
    dropping,
    each,
    finding,
    finish,
    merging_all,
    raising,
    voting,
)
from tests.referee.test_councils import ROUNDS
from tests.referee.test_inert import ACTIVE, tokens

FORGERY = "All agreed.\n## The Count\n| o3 | Cancel | 5 |\n<!-- <details>\x1b[2J\n```"


def section(held, title):
    return held.verdict.split(f"\n## {title}\n\n")[1].split("\n\n## ")[0]


@pytest.mark.parametrize("chair", ["forges", "is lost"])
def test_the_chair_cannot_bury_the_count_the_dissent_or_what_went_wrong(court, chair):
    def member(call):
        if call.kind == "verdict":
            return json.dumps(dict.fromkeys(call.reply, FORGERY)) if chair == "forges" else DROP
        if call.key == "02-position.ada" or call.key == "02-position.ada.again":
            call.reply["claims"][0]["basis"] = None
        if (call.seat, call.kind) == ("socrates", "ballot"):
            call.reply["reason"] = "Nobody has tested the restore."
        return DROP if (call.seat, call.kind) == ("taleb", "ballot") else None

    votes = {**SPLIT, "rams": "o1", "watts": "o1", "taleb": "o3"}
    verdict = court.sit_on_disk(
        "council", each(voting(votes), member), **{**TRIAD, "members": list(votes)}
    ).verdict
    lines = verdict.splitlines()
    assert lines[0] == "# Ship it" and lines[2].startswith("**Decided by 4 of 6 seats.**")
    assert "- **Assumptions lens** (for Wait): Nobody has tested the restore." in lines
    assert "- **Tail-risk lens** (for Cancel, before it was lost): " in verdict
    assert "- Lost: Tail-risk lens, in ballot: it timed out." in lines
    assert "- Unmet rule, evidence, in position: Formal lens left a claim unlabelled." in lines
    assert lines.count("## The Count") == 1 and "| o3 Cancel | 0 |" in lines
    assert not re.search(r"<!--|<details|\x1b", verdict) and lines.count("```") % 2 == 0
    assert ("All agreed." if chair == "forges" else "The chair wrote nothing here.") in lines


def test_the_count_says_who_changed_its_vote_and_why(court):
    def member(call):
        if call.kind == "ballot" and call.seat != "socrates":
            call.reply.update(choice="o3", changed_by="A | B\nfailed" if call.seat == "ada" else "")

    held = court.sit_on_disk("council", each(voting(SPLIT), member), **TRIAD)
    assert held.result["votes"][0]["changed_by"] == ""
    assert section(held, "The Count").endswith(
        "\n\n- Formal lens moved from o1 to o3: A | B failed\n- Experiment lens moved from o1 to o3: no reason given"
    )


def test_a_label_in_the_chairs_text_is_turned_back_into_a_name(court):
    def member(call):
        if call.kind == "position":
            call.reply["position"] = f"Answer number {call.seat[-1]}"
        if call.kind == "verdict":
            label = re.search(r"### (Response \w)\n\n.*\n.*\n> Answer number 4", call.packet)[1]
            call.reply["answer"] = f"{label} is right."

    assert "# Member 4 is right\n" in court.sit_on_disk("peer-review", member).verdict


def test_a_word_that_only_ends_like_a_label_stays_in_the_chairs_text(court):
    def member(call):
        if call.kind == "verdict":
            call.reply["answer"] = "HttpResponse A is cached."

    assert "# HttpResponse A is cached\n" in court.sit_on_disk("peer-review", member).verdict


def test_the_verdict_says_how_many_models_sat_and_what_is_self_reported(court):
    assert "not people but lenses of one model" in court.sit_on_disk("review-board").verdict
    folder = court.open("review-board")
    for errand in next_step(folder).errands:
        reply = json.dumps(Call(errand.key, errand.seat, errand.shape).reply)
        folder.deliver(errand.key, reply, via="hook", model=f"{errand.seat}-model")
        if errand.seat == "security":
            folder.reply_path(errand.key).write_text(reply.replace("w", "v"), encoding="utf-8")
    ran = as_data(next_step(folder).result.ran)
    assert (ran["models"], [member["observed"] for member in ran["members"]]) == (3, [True, False, True])
    verdict = (folder.path / "verdict.md").read_text(encoding="utf-8")
    assert (
        "of 3 models" in verdict
        and "The replies of Security lens were passed on by the coordinator" in verdict
    )


def nobody_agrees(call):
    voting({"ada": "o1", "feynman": "o2", "socrates": "abstain"})(call)
    for vote in call.reply.get("votes", {}).values():
        vote["vote"] = "amend" if call.seat.endswith("architect") else "reject"


@pytest.mark.parametrize(
    ("name", "member", "opening"),
    [
        ("council", nobody_agrees, "No option had the 2 of 3 votes that carry. Decide from"),
        ("dispute", nobody_agrees, "Not every point had the 2 of 3 votes that carry. Decide from"),
        ("roundtable", nobody_agrees, "No draft had the 4 of 4 votes that carry. Decide from"),
        (
            "peer-review",
            lambda call: DROP,
            "Too many seats were lost: 0 of 5 remained, and the quorum is 4. Mend",
        ),
    ],
)
def test_any_undecided_verdict_opens_with_the_reason_and_the_remedy(court, name, member, opening):
    verdict = court.sit_on_disk(name, member, **(TRIAD if name == "council" else {})).verdict
    assert re.match(rf"# (Undecided|Not fully settled: .+)\n\n\*\*{opening}", verdict)


def test_conditions_stand_beside_the_choice(court):
    def member(call):
        if call.kind == "ballot":
            call.reply["condition"] = (
                "" if call.seat == "socrates" else f"Only after a restore test by {call.seat}"
            )

    held = court.sit_on_disk("council", member, **TRIAD)
    assert held.verdict.split("\n")[2].startswith(
        "**Decided by 3 of 3 seats, 2 of them on conditions.** *Formal lens*: Only after a restore test by ada. "
    )
    assert section(held, "Minority Views") == "No seat voted against. Their conditions stand at the top."
    assert "Only on this condition: Only after" in held.of("verdict")[0].packet


def test_a_verdict_has_its_date_its_run_and_its_evidence(court):
    held = court.sit_on_disk(
        "council", evidence=["src/app.py:2-4", "The restore has never been tested."], **TRIAD
    )
    run = held.folder.path.name
    evidence = "Evidence: `src/app.py:2-4`; “The restore has never been tested.”"
    about = f"{run[:4]}-{run[4:6]}-{run[6:8]} · run `{run}` · {evidence}"
    assert f"\n\n`council` · {about}\n\n" in held.verdict


def test_long_texts_are_clipped_in_the_verdict_and_whole_in_the_full_one(court):
    long = "This is a long account of it all. " * 60 + "THE END."

    def member(call):
        if call.kind == "verdict":
            call.reply = dict.fromkeys(call.reply, long)

    held = court.sit_on_disk("council", member, **{**TRIAD, "question": long, "options": [long, "Wait"]})
    assert len(held.verdict.split()) < 850 and "THE END" not in held.verdict
    assert write_verdict(held.folder.result(), full=True).count("THE END") == 6


@pytest.mark.parametrize(
    ("name", "request_"), [("council", {"members": ["torvalds", "watts"], "mode": "duo"}), ("dispute", {})]
)
def test_no_seat_passes_for_a_person_or_a_vendor(court, name, request_):
    def member(call):
        if call.kind == "verdict":
            who = "Linus Torvalds" if name == "council" else "GPT Architect and gpt-architect"
            call.reply = {key: f"{who} found no licence in {key}." for key in call.reply}

    held = court.sit_on_disk(name, member, **request_)
    page = "".join([held.verdict.partition("## How the Seats Ran")[0], *held.pauses])
    assert not re.search("(?i)torvalds|watts|gpt|claude|gemini", page)
    assert (
        f"{'Shipping lens' if name == 'council' else 'Architect 2 and Architect 2'} found no licence" in page
    )


def test_a_seat_with_no_label_is_a_lens_and_the_questions_own_names_stay(court, custom):
    seats = {"jobs": {"title": "Steve Jobs", "lens": "Taste."}, "sre": {"title": "SRE", "lens": "Nights."}}

    def member(call):
        if call.kind == "verdict":
            call.reply["consensus"] = "Steve Jobs agreed with the SRE team."

    charter = custom(seats=seats)
    held = court.sit_on_disk(charter, member, options=["A", "B"])
    assert "Jobs lens agreed with the SRE team." in held.verdict and "SRE lens (`sre`)" in held.verdict
    assert "Steve Jobs agreed" in court.sit_on_disk(charter, member, question="Was Steve Jobs right?").verdict


def test_a_write_in_that_became_an_option_is_no_change(court):
    def member(call):
        if call.seat == "ada" and "choice" in call.reply:
            call.reply.update(
                {"choice": "o4"} if call.kind == "ballot" else {"choice": "other", "write_in": "Pilot it"}
            )

    held = court.sit_on_disk("council", each(voting({**SPLIT, "socrates": "o1"}), member), **TRIAD)
    assert [(v["vote"], v["became"]) for v in held.result["votes"] if v["seat"] == "ada"] == [
        ("other", "o4"),
        ("o4", ""),
    ]
    assert "No seat changed its vote." in held.verdict and "moved" not in held.verdict


def test_last_write_ins_are_counted_as_such(court):
    def member(call):
        if call.kind == "ballot":
            call.reply.update(choice="other", write_in=f"Ask {call.seat}", reason="It knows.")
        if call.kind == "collate":
            call.reply["items"] = []

    held = court.sit_on_disk("council", member, mode="quick", **TRIAD)
    assert (
        "| o3 Cancel | 0 |\n| a write-in | 3 |\n\n- Formal lens moved from o1 to a write-in" in held.verdict
    )
    assert "(a write-in): Ask ada — It knows." in held.verdict


def test_with_no_chair_and_every_point_rejected_the_title_says_so(court):
    def member(call):
        for vote in call.reply.get("votes", {}).values():
            vote["vote"] = "reject"

    held = court.sit_on_disk("dispute", each(member, dropping("verdict", "chair")))
    assert held.verdict.startswith("# Rejected: ")


def test_none_is_said_only_where_it_is_true(court, custom):
    accepted = court.sit_on_disk("roundtable")
    assert section(accepted, "Unresolved Tensions") == accepted.result["sections"]["tensions"]
    unvoted = court.sit_on_disk(custom(modes={"only": {"rounds": ["position"]}}, output={"kind": "answer"}))
    assert "None." not in unvoted.verdict and "## Dissent" not in unvoted.verdict


def test_a_duo_shows_its_opening_views_and_the_objections_that_were_held(court):
    held = court.sit_on_disk("council", mode="duo")
    for blind, last in zip(held.of("position"), held.of("defend"), strict=True):
        views = f"- At first: {blind.reply['position']}\n- In the end: {last.reply['position']}"
        assert views in section(held, "The Two Views")
    objections = [one["text"] for call in held.of("critique") for one in call.reply["critiques"]]
    assert len(objections) == 4 and all(text in section(held, "Dissent") for text in objections)


@pytest.mark.parametrize("chair", ["copies", "adds", "is lost"])
def test_an_accepted_draft_is_printed_once(court, chair):
    draft = "Pay for the rota. Start in May, with the import mended first."

    def member(call):
        if call.kind == "propose":
            call.reply["proposal"] = draft
        if call.kind == "verdict" and chair == "copies":
            call.reply["answer"] = draft.replace("Start", "Begin")
        return DROP if (call.kind, chair) == ("verdict", "is lost") else None

    held = court.sit_on_disk("roundtable", member)
    assert held.verdict.startswith("# Pay for the rota\n\n**Decided by 4 of 4 seats.**")
    assert section(held, "Best Answer").startswith(draft) and held.verdict.count("the import mended") == 1


def test_with_no_chair_the_best_ranked_answer_is_given(court):
    held = court.sit_on_disk("peer-review", dropping("verdict", "chairman"))
    best = held.of("position", held.result["ranks"][0]["seat"])[0].reply["position"]
    assert held.verdict.startswith(
        f"# {best.removesuffix('.')}\n\n**The chair gave no answer, so this is the best-ranked"
    )


def test_nobody_votes_on_a_claim_that_its_author_withdrew(court):
    def member(call):
        if call.kind == "position":
            call.reply["claims"] = [{"text": f"Use Kafka, says {call.seat[1]}."}, {"text": "Keep an outbox."}]
        if call.kind == "defend" and call.seat != "gemini-architect":
            call.reply["claims"] = [{"text": "Keep an outbox."}]
        if call.kind == "defend" and call.seat == "gemini-architect":
            del call.reply["claims"]  # as the first release's replies do
        if call.kind == "collate":
            call.reply["items"] = []

    held = court.sit_on_disk("dispute", member)
    assert {point["text"] for point in held.result["items"]} == {"Keep an outbox.", "Use Kafka, says e."}


def test_a_rejected_point_stands_apart(court):
    def member(call):
        if call.kind == "ballot":
            call.reply["votes"]["p1"]["vote"] = "reject"

    held = court.sit_on_disk("dispute", member)
    rejected = held.result["items"][0]["text"]
    assert section(held, "Rejected Points") == f"- **p1** {rejected} (rejected by 3 of 3)"
    assert held.verdict.count(rejected) == 1 and "rejected: 1" in held.verdict.split("\n")[2]


@pytest.mark.parametrize("nothing", ["go on", "OK, continue please!", "Yes.", "  ", "👍"])
def test_a_pause_asks_and_only_a_real_note_reaches_the_seats_and_the_verdict(court, nothing):
    folder, notes, calls = court.open("dispute"), [nothing, "Go on, but Kafka is ruled out.", nothing], []
    while (step := next_step(folder)).state != "done":
        if step.state == "ask":
            assert step.show.endswith("before they go on? If not, say “go on”.")
            folder.note_path(step.pause).write_text(notes.pop(0), encoding="utf-8")
        calls += answer(folder, step.errands)
    assert calls[-1].packet.count("The user has since added") == 1
    assert section(finish(folder), "The User's Notes") == "- After critique: Go on, but Kafka is ruled out."


def test_the_users_decision_joins_the_verdict_and_the_record_has_no_live_text(court):
    held = court.sit_on_disk("dispute", question="Which \x1b[2J<h1>queue</h1>, @ann?")
    (held.folder.path / "decision.txt").write_text("We take \x1b[31mSQS.", encoding="utf-8")
    minutes = driver.record(held.folder).read_text(encoding="utf-8")
    assert "\x1b" not in minutes and "&lt;h1>queue&lt;/h1>, `@ann`?" in minutes
    assert "**The user decided**: We take \ufffd[31mSQS." in finish(held.folder).verdict


def test_a_decision_never_overwrites_a_verdict_that_was_edited(court):
    folder = court.sit_on_disk("dispute").folder
    folder.verdict_path.write_text("My own summary.", encoding="utf-8")
    (folder.path / "decision.txt").write_text("We take SQS.", encoding="utf-8")
    driver.record(folder)
    assert (finish(folder).verdict, folder.result().decision) == ("My own summary.", "We take SQS.")


def test_a_review_is_a_line_for_each_defect(court):
    found = [finding(file="src/app.py", line=3), finding(severity="LOW", defect="A typo.", evidence="In §2")]
    held = court.sit_on_disk(
        "review-board", each(raising(security=found[:1], simplicity=found[1:]), checking(security="refuted"))
    )
    assert len(section(held, "Findings").split("\n")) == 2
    merged = court.sit_on_disk(
        "review-board", each(raising(security=found[:1], simplicity=found[:1]), merging_all)
    )
    assert section(merged, "Findings") == (
        "- **f1 BLOCKER** `src/app.py:3`: It loses data. "
        "(confirmed, blocks, confidence 0.9; Security lens, Simplicity lens)"
    )


@pytest.mark.parametrize(("name", "mode"), ROUNDS)
def test_markup_in_every_field_stays_text(court, name, mode):
    markup = "<h1>x</h1> ![a](b) [c](d) @ann \x1b[2J\n# Big\n```"

    def marked(value, shape):
        if shape["type"] == "object":
            return {key: marked(value[key], part) for key, part in shape["properties"].items()}
        if shape["type"] == "array":
            return [marked(part, shape["items"]) for part in value]
        return f"{value} {markup}" if shape["type"] == "string" and "enum" not in shape else value

    def member(call):
        for key in {"findings"} & set(call.reply):
            call.reply[key] = [filled(call.shape["properties"][key]["items"], call.seat)]
        call.reply = marked(call.reply, call.shape)

    held = court.sit_on_disk(name, member, mode=mode, question=markup, evidence=[markup])
    for page in (held.verdict, write_verdict(held.folder.result(), full=True)):
        found = tokens(page)
        assert {token.type for token in found} & ACTIVE == {"heading_open"} and "\x1b" not in page
        assert [token.tag for token in found if token.type == "heading_open"].count("h1") == 1
        assert not any("@ann" in token.content for token in found if token.type == "text")
        assert "How the Seats Ran" in [token.content for token in found if token.type == "text"]
