import re
from pathlib import Path

import pytest

import councilgen
from councilgen.resources import TEMPLATES

DOCS = (Path(__file__).parents[2] / "docs/templates.md").read_text("utf-8")
SEAT = "protocol/seat.md.j2"
README = "claude/readme.md.j2"
EXTENDS = f'{{% extends "bundled/{README}" %}}\n'


@pytest.fixture
def render(councils, write, tmp_path):
    def render(files, council=councils["roundtable"], target="claude"):
        for name, text in files.items():
            write(f"own/{name}", text)
        pack = councilgen.render(council, target, templates=tmp_path / "own")
        return {path: content.decode() for path, content in pack.files.items() if not path.endswith(".zip")}

    return render


def test_the_documented_overlays_work(render, councils):
    files = render(dict(re.findall(r"`my-templates/(\S+)`:\n\n```jinja\n(.*?)```", DOCS, re.S)))
    assert re.search(r"(?s)## Lens.*Write in British English", files["agents/critic.md"])
    assert re.search(r"(?s)team's wiki.*claude plugin install", files["README.md"])
    mode = files["skills/roundtable/modes/default.md"]
    assert "Concede or hold each objection" in mode
    bundled = councilgen.render(councils["roundtable"], "claude").files["skills/roundtable/modes/default.md"]
    assert len(set(bundled.decode().splitlines()) - set(mode.splitlines())) == 1


def test_a_copy_of_the_bundled_templates_changes_nothing(councils):
    council = councils["roundtable"]
    assert councilgen.render(council, "gemini", templates=TEMPLATES) == councilgen.render(council, "gemini")


def test_build_takes_an_overlay_with_its_own_partial(cli, write):
    write(f"own/{SEAT}", '\ufeff{{ seat.id }}: {% include "parts/tone.j2" %}\r\n')
    write("own/parts/tone.j2", "be brief")
    write("own/README.md", "Not a template.")
    assert cli("build", "roundtable", "-t", "codex", "--templates", "own").exit_code == 0
    assert (
        Path("dist/codex/roundtable/skills/roundtable/seats/critic.md").read_bytes() == b"critic: be brief\n"
    )


@pytest.mark.parametrize(
    ("name", "text", "line", "words"),
    [
        (SEAT, "\n{{ seat.lense }}", 2, "lense"),
        (SEAT, "\n\n{% if %}", 3, "cannot be read"),
        (SEAT, "\n{{ seat | shout }}", 2, "shout"),
        (SEAT, "\n{{ seat.__class__.__name__ }}", 2, "unsafe"),
        (SEAT, "{{ [].append(1) }}", 1, "unsafe"),
        (SEAT, '\n{% include "../outside.txt" %}', 2, "outside.txt"),
        (SEAT, f'{{% extends "{SEAT}" %}}', 1, f"bundled/{SEAT}"),
        (SEAT, "café".encode("cp1252"), 1, "UTF-8"),
        ("protocol/seats.md.j2", "x", 1, f"did you mean `{SEAT}`"),
        ("protocol/seat.md", "x", 1, f"did you mean `{SEAT}`"),
        (README, EXTENDS + "{% block instal %}x{% endblock %}", 2, "did you mean `install`"),
        (
            "protocol/asks.md.j2",
            '{% extends "bundled/protocol/asks.md.j2" %}\n{% macro defend(mode) %}x{% endmacro %}',
            2,
            "remove the `extends`",
        ),
    ],
)
def test_a_fault_is_located(render, write, tmp_path, name, text, line, words):
    write("outside.txt", "not a template")
    with pytest.raises(councilgen.SpecError) as caught:
        render({name: text})
    [problem] = caught.value.problems
    assert problem.location[:2] == (str(tmp_path / "own" / name), line)
    assert words in str(problem).partition(": ")[2]


def test_a_folder_with_no_templates_is_refused(render):
    with pytest.raises(councilgen.SpecError, match="holds no templates"):
        render({"notes.txt": "x"})


@pytest.mark.parametrize("target", councilgen.TARGETS)
def test_a_specs_text_is_never_evaluated(render, load_spec, target):
    text = "{{ 1234*2 }} {% raw %} {# gone #}"
    council = load_spec(
        {
            "extends": "roundtable",
            "description": text,
            "seats": {"critic": dict.fromkeys(("title", "lens", "method", "limits"), text)},
            "modes": {"default": {"rounds": [{"kind": "position", "ask": text}]}},
            "settings": [],
        }
    )
    files = render({SEAT: f'{{% include "bundled/{SEAT}" %}} {{{{ seat.lens }}}}'}, council, target)
    assert files["skills/roundtable/seats/critic.md"].count(text) == 5
    assert text in files["skills/roundtable/modes/default.md"]
    assert text in files["README.md"]
    assert not any("2468" in content for path, content in files.items() if not path.endswith(".py"))
