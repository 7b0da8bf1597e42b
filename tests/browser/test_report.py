"""The full report in Chromium: accessible, self-contained, narrow enough, printable, and inert."""

import re
import subprocess
from pathlib import Path

import pytest

from councilgen.reports.page import write_page
from councilgen.runtime.catalogue import Words
from councilgen.runtime.result.result import Share
from tests.browser.picture import MOST_BYTES, picture
from tests.referee.sittings import charter_of
from tests.reports.runs import (
    MARKED,
    MODES,
    last_step,
    lively,
    marked_texts,
    prose,
    shown,
    sit_lively,
    sit_marked,
)

AXE = Path(__file__).with_name("node_modules") / "axe-core/axe.min.js"
PHONE = {"width": 360, "height": 740}
DESK = {"width": 1100, "height": 800}
ELEMENTS = re.compile(
    "html|head|meta|title|style|body|main|header|section|article|details|summary|h[123]|p|div|span|b|strong|em|mark"
    "|code|pre|br|blockquote|ul|ol|li|table|thead|tbody|tr|th|td|svg|path"
)
# Attributes, with every value that they may have.
ATTRIBUTES = re.compile(
    r"(?s)lang=[a-zA-Z-]+|charset=utf-8|http-equiv=Content-Security-Policy|name=viewport|content=(default-src|width=).*"
    r"|class=[a-z0-9 ]+|id=(votes|bill|turns)|style=[-a-z0-9:;/ ]+|role=img|aria-label=.*|tabindex=0|scope=(row|col)"
    r"|viewBox=0 0 2 2|preserveAspectRatio=none|d=[MC012 ]+"
)


@pytest.fixture
def examine(browser, tmp_path):
    """Opens a report from a file, checks all that every report must keep to, and gives its text."""

    def examine(html):
        (path := tmp_path / "report.html").write_text(html, encoding="utf-8")
        with browser.new_page(viewport=DESK) as page:
            events = []
            page.on("request", lambda request: events.append(request.url))
            page.on("console", lambda message: events.append(message.text))  # such as a refused load
            page.on("dialog", lambda dialog: (events.append(dialog.message), dialog.dismiss()))
            page.goto(path.as_uri())
            assert events == [path.as_uri()]
            assert _foreign(page) == []
            assert _unprinted(page, tmp_path / "report.pdf") == []
            page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
            page.evaluate(AXE.read_text(encoding="utf-8"))
            for scheme, size in (("light", DESK), ("dark", PHONE)):
                page.emulate_media(color_scheme=scheme)
                page.set_viewport_size(size)
                assert _violations(page) == []
                assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
            assert events == [path.as_uri()]
            return " ".join(page.inner_text("body").split())

    return examine


def _foreign(page):
    """The elements and attributes that no template writes."""
    nodes = page.eval_on_selector_all(
        "*", "all => all.map(one => [one.localName, [...one.attributes].map(a => `${a.name}=${a.value}`)])"
    )
    names = [name for name, _ in nodes]
    odd = [pair for _, pairs in nodes for pair in pairs if not ATTRIBUTES.fullmatch(pair)]
    return [
        *(name for name in names if not ELEMENTS.fullmatch(name)),
        *odd,
        *(name for name in ("h1", "style", "title") if names.count(name) != 1),
    ]


def _unprinted(page, pdf):
    """The headings and turns, folded as they are, that a PDF of the page lacks."""

    def letters(text):
        return re.sub("[^a-z0-9]", "", text.lower())

    page.pdf(path=pdf, format="A4")
    printed = subprocess.run(
        ["pdftotext", "-raw", pdf, "-"], capture_output=True, check=True, encoding="utf-8"
    )
    wanted, found = page.locator("h1, h2, .turn .said").all_text_contents(), letters(printed.stdout)
    assert page.locator("details:not([open]) .turn").count()
    return [text for text in wanted if letters(text) not in found]


def _violations(page):
    violations = page.evaluate("axe.run({resultTypes: ['violations']}).then(found => found.violations)")
    return [(one["id"], one["nodes"][0]["html"], one["nodes"][0]["failureSummary"]) for one in violations]


@pytest.mark.parametrize(("name", "mode"), MODES)
def test_every_bundled_mode(examine, court, name, mode):
    assert "Every Turn" in examine(shown(sit_lively(court, name, mode), "html"))


@pytest.mark.parametrize("name", ["council.default", "review-board.debate"])
def test_a_released_run(examine, released, name):
    assert "How the Votes Moved" in examine(shown(last_step(released, name), "html"))


@pytest.mark.parametrize("language", ["de", "ja"])
def test_another_language(examine, court, language):
    html = shown(sit_lively(court, "council", "default", language=language), "html")

    assert Words(language)("report.turns") in examine(html)


def test_eighteen_seats_choosing_with_a_whole_bill(examine, court, councils):
    seats = [seat.id for seat in councils["council"].seats]
    result = sit_lively(court, "council", "quick", members=seats).result()
    members = dict.fromkeys(seats, Share(12, 1_234_567, 123_456, 1_000_000, 12.34, 1234.5))

    assert "of 18" in examine(write_page(result._replace(usage=result.usage._replace(members=members))))


def test_eighteen_seats_in_a_grid(examine, court, load_spec):
    modes = {"only": {"rounds": ["position", "propose", "ballot", "ballot"]}}
    seats = {f"a-seat-with-a-long-name-{n}": {"lens": f"Lens {n}."} for n in range(18)}
    spec = {
        "name": "many",
        "description": "Many.",
        "seats": seats,
        "modes": modes,
        "output": {"kind": "answer"},
    }
    folder = court.sit_on_disk(charter_of(load_spec({**spec, "rules": False})), lively(prose)).folder

    assert "a changed vote" in examine(shown(folder, "html"))


def test_wide_things_in_an_answer(examine, court):
    def member(call):
        if call.kind == "verdict":
            table = "|" + "heading|" * 12 + "\n|" + "-|" * 12 + "\n|" + "cell|" * 12
            call.reply["answer"] = (
                f'{"Long" * 60}.\n\n```a"b\n{"code " * 60}\n```\n\n{table}\n\n1. `{"x" * 99}`'
            )

    assert "Long" * 60 in examine(shown(court.sit_on_disk("peer-review", member).folder, "html"))


@pytest.mark.parametrize("subject", MARKED)
def test_markup_in_every_field(examine, court, load_spec, subject):
    folder = sit_marked(court, load_spec, subject)
    result, text = folder.result(), examine(shown(folder, "html"))

    wanted = marked_texts(result)
    assert len(wanted) > 15
    assert [one for one in wanted if one not in text] == []


def test_the_policy_stops_a_script_that_got_in(browser, court):
    html = shown(sit_lively(court, "council", "duo"), "html")

    with browser.new_page() as page:
        page.set_content(html.replace("<main>", "<main><script>document.title = 'ran'</script>"))
        assert page.title() != "ran"


def test_the_readmes_picture_is_small(browser, court):
    png = picture(browser, shown(sit_lively(court, "council", "default"), "html"))

    assert png.startswith(b"\x89PNG") and 10_000 < len(png) < MOST_BYTES
