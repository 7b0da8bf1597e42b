"""Members write in the question's language, and our own words come from the catalogue."""

import importlib
import re
from string import Formatter

import pytest

import councilgen
from councilgen.resources import PACKAGE
from councilgen.runtime.catalogue import LANGUAGES, Words, en
from councilgen.runtime.catalogue.detection import language_of
from councilgen.runtime.errors import RequestError
from councilgen.runtime.result.setting import label_of
from councilgen.runtime.result.stored import from_data
from councilgen.runtime.result.verdict import write_verdict
from tests.referee.sittings import SPLIT, TRIAD, charter_of, dropping, each, finding, raising, voting
from tests.referee.test_councils import ROUNDS
from tests.referee.test_properties import request_for, unruly

TRANSLATED = [tag for tag in LANGUAGES if tag != "en"]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("tag", TRANSLATED)
def test_a_translation_is_whole_and_marked_as_model_written(tag):
    module = importlib.import_module(f"councilgen.runtime.catalogue.{tag}")
    assert "model-written" in module.__doc__
    assert (list(module.WORDS), set(module.NAMES)) == (list(en.WORDS), set(en.NAMES))
    for code, english in en.WORDS.items():
        may_lack = {"n"} if code.endswith(".one") else set()
        assert fields(module.WORDS[code]) - may_lack == fields(english) - may_lack, code
    assert len(set(module.NAMES.values())) > 0.9 * len(en.NAMES)


def test_every_code_that_the_source_names_is_in_the_catalogue():
    calls = re.compile(r'(?:words|Phrase)\(\s*"([\w.-]+)"')
    named = {
        code for path in PACKAGE.rglob("*.py") for code in calls.findall(path.read_text(encoding="utf-8"))
    }
    assert len(named) > 100 and named <= set(en.WORDS)


def test_every_bundled_heading_and_label_is_in_the_catalogue(councils):
    for council in councils.values():
        titles = {section.title for mode in council.modes for section in mode.output.sections}
        titles |= {title for mode in council.modes for _, title in mode.unplaced_parts}
        assert titles | {label_of(council, member, Words()) for member in council.members} <= set(en.NAMES)


@pytest.mark.parametrize(
    ("question", "tag"),
    [
        ("Should we rewrite billing before the launch?", "en"),
        ("Postgres or DynamoDB?", "en"),
        ("Should we rename `der_die_das` in la/de/en.py?", "en"),
        ("Should we enter the market of 中国 this year?", "en"),
        ("Do we open an office in Los Angeles or in São Paulo?", "en"),
        ("Sollen wir die Abrechnung vor dem Start neu schreiben?", "de"),
        ("Postgres oder DynamoDB?", "de"),
        ("¿Deberíamos reescribir la facturación antes del lanzamiento?", "es"),
        ("¿Postgres o DynamoDB?", "es"),
        ("Faut-il réécrire la facturation avant le lancement ?", "fr"),
        ("Devemos reescrever o faturamento antes do lançamento?", "pt"),
        ("リリース前に billing service を書き直すべきですか？", "ja"),
        ("我们应该用 Postgres 还是 DynamoDB？", "zh"),
        ("Dobbiamo riscrivere la fatturazione prima del lancio?", ""),
        ("Moeten we de facturering voor de lancering herschrijven?", ""),
        ("Стоит ли переписать billing до запуска?", ""),
        ("Postgres ou DynamoDB ?", ""),
        ("Kubernetes?", ""),
        ("Use MIT license?", ""),
        ("Roll die twice?", ""),
    ],
)
def test_a_questions_language_is_told_or_left_open(question, tag):
    assert language_of(question) == tag


def test_a_german_question_gets_a_german_verdict(court):
    held = court.sit_on_disk("council", voting(SPLIT), question="Sollen wir am Freitag ausliefern?", **TRIAD)
    assert all("the question's language, which seems to be German" in call.packet for call in held.calls)
    german = Words("de")
    assert held.result["language"] == "de"
    assert f"## {german.name('Minority Views')}\n" in held.verdict and german("translated") in held.verdict


@pytest.mark.parametrize("tag", TRANSLATED)
@pytest.mark.parametrize(("name", "mode"), ROUNDS)
def test_no_english_of_ours_is_left_in_a_translated_verdict(court, charters, name, mode, tag):
    council = charters[name].council
    request = request_for(council, council.mode(mode), 1)
    held = court.sit_on_disk(name, unruly(mode), language=tag, **request)
    result = from_data(held.result, council.mode(mode))
    page = write_verdict(result, full=True)
    for code, english in en.WORDS.items():
        longest = max((text for text, *_ in Formatter().parse(english)), key=len)
        assert len(longest.split()) < 3 or longest not in page, code
    assert not [name for name in en.NAMES if f"## {name}\n" in page and Words(tag).name(name) != name]


def test_the_request_outranks_the_spec_and_the_spec_the_question(court, tmp_path):
    spec = tmp_path / "fr.yaml"
    spec.write_text("extends: peer-review\nname: avis\nlanguage: fr\n", encoding="utf-8")
    charter = charter_of(councilgen.load(spec))
    for request, told in (({}, "French (`fr`)"), ({"language": "pt-BR"}, "Portuguese (`pt-BR`)")):
        held = court.sit(charter, packets=True, question="What is the best way?", **request)
        assert all(f"Write in {told}" in call.packet for call in held.calls)


def test_a_language_that_the_catalogue_lacks_reaches_the_members_and_leaves_our_words_english(court):
    held = court.sit_on_disk("peer-review", language="it")
    assert "(`it`)" in held.calls[0].packet and "## Mean Ranks" in held.verdict


def test_a_language_must_be_a_tag(court):
    with pytest.raises(RequestError, match="such as de or pt-BR"):
        court.open("peer-review", language="German, please")


def test_each_english_phrase_of_a_result_has_a_code_that_gives_it(court):
    member = each(raising(security=[finding(file="gone.py", line=3)]), dropping("position", "simplicity"))
    result = court.sit_on_disk("review-board", member, mode="debate").result
    unruly_one = court.sit_on_disk("council", **TRIAD).result
    duo = court.sit_on_disk("council", mode="duo").result
    [row] = result["findings"]
    coded = [
        *((doubt["reason"], doubt["phrase"], doubt["values"]) for doubt in result["doubts"]),
        *((one["text"], one["code"], one["values"]) for one in (*row["remarks"], *result["ran"]["remarks"])),
        *((one["model"], one["code"], one["values"]) for one in result["ran"]["members"]),
        *((one["detail"], one["code"], one["values"]) for one in unruly_one["unmet_rules"]),
        *((one["vote"], one["code"], one["values"]) for one in duo["dissent"]),
    ]
    assert {code.split(".")[0] for _, code, _ in coded} == {
        "doubt",
        "finding",
        "note",
        "model",
        "unmet",
        "dissent",
    }
    assert all(Words()(code, **values) == text for text, code, values in coded)
    assert [remark["text"] for remark in row["remarks"]] == row["history"]
    assert [(loss["reason"], loss["code"]) for loss in result["lost"]] == [("it timed out", "other")]
