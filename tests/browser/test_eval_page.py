"""An evaluation's page in Chromium: accessible, self-contained, narrow enough, printable, and inert."""

import re
import subprocess
from itertools import combinations

import pytest

from councilgen.evaluation.page import write_page
from tests.browser.test_report import AXE, DESK, PHONE, _violations
from tests.evaluation.test_page import arm, full, marked, report_of

PAPER = {"width": 673, "height": 1000}  # A4, less its margins
ELEMENTS = re.compile(
    "html|head|meta|title|style|body|main|header|section|h[12]|p|div|table|thead|tbody|tr|th|td|svg|g|line|path|text"
)
REPORTS = {
    "full": full(),
    "long names": full("long" * 40, source="folder/" * 30),
    "names of one wide word": full("W" * 38),
    "all right at one price": report_of(*[arm(24, cost=0.004)] * 4),
    "all wrong, on estimates": report_of(*[arm(0, cost=None, tokens=None, estimate=500_000)] * 4),
    "close and cheap": report_of(*(arm(12 + n, cost=0.00001 * (n + 1)) for n in range(4))),
    "no score": report_of(*[arm(0, of=0)] * 3, stopped="the cap of 1 call was reached"),
}


@pytest.fixture
def examine(browser, tmp_path):
    """Opens a report's page from a file, checks all that every page must keep to, and gives its text."""

    def examine(report):
        (path := tmp_path / "page.html").write_text(write_page(report), encoding="utf-8")
        with browser.new_page(viewport=DESK) as page:
            events = []
            page.on("request", lambda request: events.append(request.url))
            page.on("console", lambda message: events.append(message.text))  # such as a refused load
            page.goto(path.as_uri())
            names = page.eval_on_selector_all("*", "all => all.map(one => one.localName)")
            assert [name for name in names if not ELEMENTS.fullmatch(name)] == []
            page.evaluate(AXE.read_text(encoding="utf-8"))
            views = (("screen", "light", DESK), ("screen", "dark", PHONE), ("print", "dark", PAPER))
            for media, scheme, size in views:
                page.emulate_media(media=media, color_scheme=scheme)
                page.set_viewport_size(size)
                assert _violations(page) == []
                assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]
                assert _unreadable(page) == []
            assert _unprinted(page, tmp_path / "page.pdf") == []
            assert events == [path.as_uri()]
            return page.inner_text("body")

    return examine


def _unreadable(page):
    """The plot's labels that are small, that leave the plot, or that lie on another."""
    script = "all => all.map(one => ({...one.getBoundingClientRect().toJSON(), text: one.textContent}))"
    labels, frames = (page.eval_on_selector_all(which, script) for which in (".plot text", ".plot"))

    def is_inside(a, b):
        return (
            b["left"] <= a["left"] < a["right"] <= b["right"]
            and b["top"] <= a["top"] < a["bottom"] <= b["bottom"]
        )

    def meet(a, b):
        return (
            a["left"] < b["right"]
            and b["left"] < a["right"]
            and a["top"] < b["bottom"]
            and b["top"] < a["bottom"]
        )

    return [
        *(one["text"] for one in labels if one["height"] < 12 or not is_inside(one, *frames)),
        *((a["text"], b["text"]) for a, b in combinations(labels, 2) if meet(a, b)),
    ]


def _unprinted(page, pdf):
    """The headings and the plot's labels that a PDF of the page lacks."""
    page.pdf(path=pdf, format="A4")
    printed = subprocess.check_output(["pdftotext", "-raw", pdf, "-"], encoding="utf-8")
    wanted, found = page.locator("h1, h2, .plot text").all_text_contents(), "".join(printed.split())
    return [text for text in wanted if "".join(text.split()) not in found]


@pytest.mark.parametrize("name", REPORTS)
def test_a_page(examine, name):
    assert ("on average" in examine(REPORTS[name])) == (name != "no score")


def test_markup_in_every_field(examine):
    report, texts = marked()
    shown = examine(report)

    assert [text for text in texts if text not in shown] == []
