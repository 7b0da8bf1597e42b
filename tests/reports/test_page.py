"""What the full report says."""

import re

import pytest

from councilgen.reports.page import write_page
from councilgen.runtime.catalogue import LANGUAGES
from councilgen.runtime.driver import Driver
from councilgen.runtime.result.result import Share
from tests.referee.sittings import TRIAD, checking, each, finding, finish, merging_all, raising
from tests.reports.pages import rows, section, text_of
from tests.reports.runs import MARKED, MODES, marked_texts, shown, sit_lively, sit_marked


@pytest.mark.parametrize(("name", "mode"), MODES)
def test_every_turn_is_there_under_a_label(court, name, mode):
    folder = sit_lively(court, name, mode)
    result, html = folder.result(), shown(folder, "html")
    turns = section(html, "turns")

    labels = {lens.seat: lens.label for lens in result.lenses}
    assert [lead.strip() for lead in re.findall("<h3>([^<]*)", turns)] == [
        labels[t.seat] for t in result.turns
    ]
    assert turns.count("<details>") == len({turn.round for turn in result.turns})
    assert not re.search(r"[{}]|\b[A-E]\b(?! [a-z再])|\b[cs]\d\b|[a-z]_[a-z]", text_of(turns))
    assert not [lens.title for lens in result.lenses if lens.title in html and lens.title not in lens.label]


@pytest.mark.parametrize("subject", MARKED)
def test_markup_in_every_field_stays_text(court, load_spec, subject):
    folder = sit_marked(court, load_spec, subject)
    result, html = folder.result(), shown(folder, "html")

    assert not re.search("<(img|script|a)\\b|<h1 id", html)
    text = text_of(html)
    assert [one for one in marked_texts(result) if one not in text] == []


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_no_fixed_word_stays_in_english(court, language):
    folder = sit_lively(court, "council", "default", language=language)
    html = shown(folder, "html")

    assert f'<html lang="{language}">' in html
    english = (
        r"(?i)\b(votes moved|every turn|replies|member|chosen|claims|choice|confidence|status: accepted)\b"
    )
    assert not re.findall(english, text_of(html) + shown(folder, "adr").replace("*", ""))
    assert "<b>condition</b>" not in html


def test_a_peer_is_named_by_its_label_in_a_critique_a_defence_and_prose(court, custom):
    modes = {"only": {"rounds": ["position", "critique", "defend"]}}
    charter = custom(rules=False, modes=modes, output={"kind": "answer"})

    def member(call):
        if call.kind == "critique":
            call.reply["critiques"][0]["text"] = f"Peer {call.peers[0]} is wrong."

    folder = court.sit_on_disk(charter, member).folder
    text = text_of(section(shown(folder, "html"), "turns"))

    assert re.search(r"Ann lens To (Bob|Cyd) lens objects \1 lens is wrong\.", text)
    assert text.count("To Ann lens holds") == 4


def test_nothing_is_clipped_and_the_chair_is_heard_once(court):
    long = " ".join(f"word{n}" for n in range(300))

    def member(call):
        if call.kind == "verdict":
            call.reply["consensus"] = "Said by the chair."

    text = text_of(shown(court.sit_on_disk("council", member, **TRIAD, question=long).folder, "html"))

    assert (text.count(long), text.count("Said by the chair."), text.count("It takes 2 of")) == (1, 1, 1)


def test_conditions_are_a_list(court):
    def member(call):
        if "condition" in call.reply and call.seat != "socrates":
            call.reply["condition"] = f"If {len(call.seat)} pass"

    html = shown(court.sit_on_disk("council", member, **TRIAD).folder, "html").partition("</header>")[0]

    assert list(map(text_of, re.findall("<li>.*", html))) == [
        "Formal lens: If 3 pass.",
        "Experiment lens: If 7 pass.",
    ]


def test_a_finding_has_its_code_its_checks_and_its_duplicates(court, project):
    (project / "src/app.py").write_text("".join(f"x<{n} * y * z\n" for n in range(1, 21)), encoding="utf-8")
    first = finding("a*b*c", file="src/app.py", line=9)
    second = finding("`d`", "LOW", defect="Rows go missing.", file="src/app.py", line=12)
    member = each(raising(correctness=[first], security=[second]), merging_all, checking())
    folder = court.sit_on_disk("review-board", member).folder
    [card] = re.findall(r'(?s)<article class="finding.*?</article>', shown(folder, "html"))
    [row] = folder.result().findings

    assert re.findall(r"<span>(?:▸ )?(\d+)</span>", card) == list(map(str, range(6, 13)))
    assert re.findall("<mark>(.*)</mark>", card) == ["x&lt;9 * y * z"]
    own, _, duplicate = text_of(card).partition("f2 The same defect, as Security lens put it LOW")
    assert f"Evidence: a*b*c Simplicity lens checked, confirmed: {row.checks[0].note}" in own
    assert "Rows go missing. src/app.py:12 Evidence: d " in duplicate
    assert row.duplicates[0].checks[0].note in duplicate


def test_a_follow_up_tells_old_findings_from_new(court, charters, project, monkeypatch):
    monkeypatch.chdir(project)
    first = court.sit_on_disk("review-board", raising(security=[finding()])).folder
    member = raising(security=[finding(), finding("`x`", "LOW", defect="A name misleads.")])
    again = Driver().open(charters["review-board"], {"follow": first.path.name, "question": "And now?"})
    html = shown(finish(again, member).folder, "html")

    heads = list(map(text_of, re.findall(r'(?s)<article class="finding.*?</h3>', html)))
    assert heads == ["f1 BLOCKER confirmed blocks still open", "f2 LOW confirmed new"]
    assert f"This follows run {first.path.name}" in text_of(html)


def test_code_stays_code(court):
    html = shown(court.sit_on_disk("council", question="Why?\n```php\n<?php a*b*c &lt;\n```").folder, "html")

    assert "<pre><code>&lt;?php a*b*c &amp;lt;\n</code></pre>" in html


def test_a_finding_that_could_not_be_read_is_among_the_turns(court):
    folder = court.sit_on_disk("review-board", raising(security=[finding(severity="AWFUL")])).folder
    text = text_of(section(shown(folder, "html"), "turns"))

    assert "Could not be read" in text and "It loses data." in text


def test_the_bill_gives_no_unknown_figure_as_zero(court):
    result = court.sit_on_disk("council", **TRIAD).folder.result()
    members = {"chair": Share(1, None, None, None, None, 0.4), "ada": Share(4, 12000, 0, None, 0.0031, None)}
    html = write_page(result._replace(usage=result.usage._replace(members=members)))

    assert rows(section(html, "bill")) == [
        ["Member", "Calls", "Tokens in", "Tokens out", "Cost", "Seconds"],
        ["Formal lens", "4", "12,000", "0", "$0.0031", "unknown"],
        ["Chair", "1", "unknown", "unknown", "unknown", "<1"],
    ]


def test_the_page_has_the_results_language_and_no_control_character(court):
    result = court.sit_on_disk("council", **TRIAD).folder.result()
    lenses = [lens._replace(label="A\x1b[2J\u202eB\ud800") for lens in result.lenses]
    html = write_page(result._replace(language="en_GB", lenses=lenses))

    assert '<html lang="en-GB">' in html
    assert "A\ufffd[2J\ufffdB\ufffd" in html and not re.search("[\x1b\u202e\ud800]", html)
