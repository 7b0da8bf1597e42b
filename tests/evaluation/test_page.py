"""An evaluation's page and its plot. The browser's tests use these reports too."""

import re
from dataclasses import replace
from html import unescape
from importlib.resources import files
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from councilgen.evaluation import tables
from councilgen.evaluation.intervals import wilson
from councilgen.evaluation.page import write_page
from councilgen.evaluation.plot import HEIGHT, LINE, plot_of
from councilgen.evaluation.report import (
    FORMAT,
    Arm,
    Difference,
    Report,
    Reviews,
    Round,
    Row,
    Seat,
    Try,
    Typical,
    Usage,
)

ARMS = ("single", "vote", "council", "against")
MARKUP = "<img src=x>\"'&lt;[a](b)*c*{{7}}"
NOTHING = Usage(0, None, None, None, None, None, 0)


def arm(correct=12, cost=0.02, tokens=3000, estimate=2500, calls=1, of=24, title="one call with no lens"):
    """An arm, each of whose answers takes so much."""
    return Arm(
        calls=calls * of,
        input_tokens=tokens and (tokens - 1) * of,
        output_tokens=tokens and of,
        cached_tokens=None,
        cost=cost and cost * of,
        seconds=9.0 * calls * of,
        estimated_tokens=estimate * of,
        title=title,
        models=["small-1"] if of else [],
        correct=correct,
        of=of,
        score=correct / of if of else None,
        interval=wilson(correct / of, of) if of else None,
        undecided=0,
        failed=0,
        unfinished=24 - of,
        median=Typical(calls, tokens, estimate, cost, 9.0) if of else None,
        reviews=Reviews(correct // 2, 16, 5, 2, 8, 3, 1, 16) if of else None,
        repeats=[],
        unsteady=[],
    )


def report_of(*arms, **changes):
    """A report on these arms, with nothing else in it."""
    by_id = dict(zip(ARMS, arms, strict=False))
    return replace(Report(FORMAT, "cases.yaml", "", 1, by_id, [], {}, {}, [], [], NOTHING, ""), **changes)


def full(name="refund", **changes):
    """A report that fills every table, with `name` wherever a case, a seat or an option is named."""
    arms = [
        arm(14),
        arm(17, 0.07, 11_000, calls=3, title="the blind round, counted"),
        arm(21, 0.19, 31_000, calls=8, title="review-board, in mode default"),
        arm(18, 0.11, 17_000, calls=5, title="review-board, in mode quick"),
    ]
    tries = [[Try("wrong", name)] * 2, [Try("right"), Try("undecided")], *[[Try("right")] * 2] * 2]
    return report_of(
        *(replace(one, repeats=[one.score - 0.04, one.score + 0.04], unsteady=[name]) for one in arms),
        about="Model-written changes to small projects.",
        repeat=2,
        differences=[
            Difference("council", "single", 24, 7, 0, 7 / 24, (0.07, 0.47), 0.016, "better"),
            Difference("vote", "single", 24, 4, 1, 3 / 24, (-0.08, 0.31), 0.375, "unclear"),
        ],
        seats={
            "council": {name: Seat(15, 24, [name], 9, 16, [f"{name} shop/pay.py:{n}" for n in (7, 41)], 2, 8)}
        },
        rounds={"council": [Round("challenge and verify", 24, 120, [name, "late-fee"], [], [name])]},
        cases=[Row(name, "BLOCKED", dict(zip(ARMS, tries, strict=True)))],
        spent=Usage(336, 1_100_000, 124_000, None, 7.68, 3024.0, 1_000_000),
        **changes,
    )


def marked():
    """A report with markup in each text of a user's or a model's, and those texts."""
    texts = {
        key: MARKUP + key for key in ("name", "source", "about", "stop", "skip", "why", "model", "title")
    }
    report = full(texts["name"], source=texts["source"], stopped=texts["stop"], skipped=[texts["skip"]])
    arms = {
        id: replace(one, title=texts["title"], models=[texts["model"]]) for id, one in report.arms.items()
    }
    failed = Row("late-fee", "GO", {id: [Try("failed", reason=texts["why"])] for id in ARMS})
    return replace(report, about=texts["about"], arms=arms, cases=[*report.cases, failed]), texts.values()


def texts_of(html):
    """The body's pieces of text, in order."""
    pieces = re.split("<[^>]*>", html.partition("<main>")[2])
    return [unescape(piece) for piece in pieces if piece.strip()]


def plotted(*arms):
    return plot_of(report_of(*arms).arms)


def test_the_page_has_every_part_in_order():
    report = full()
    before, _, after = re.split(r'(?s)(<section id="plot">.*?</section>)', write_page(report))
    cells = [
        text
        for table in tables.tables(report)
        for row in ([table.title], table.head, *table.rows, table.notes)
        for text in row
    ]

    assert len(tables.tables(report)) == 8
    assert texts_of(before) == [tables.headline(report), *tables.opening(report)]
    assert texts_of(f"<main>{after}") == [*filter(None, cells), tables.closing(report)]


def test_it_has_the_full_reports_style_and_policy():
    html, theirs = write_page(full()), files("councilgen.reports") / "templates"
    [policy] = re.findall("<meta http-equiv.*", (theirs / "page.html.j2").read_text(encoding="utf-8"))

    assert policy in html
    assert (theirs / "page.css").read_text(encoding="utf-8") in html


def test_a_users_text_stays_text():
    report, texts = marked()
    html = write_page(report)

    assert "<img" not in html
    assert [text for text in texts if text not in " ".join(texts_of(html))] == []


def test_characters_that_act_are_replaced():
    html = write_page(full("a\x1b[2J\u202e\ud800"))

    assert not re.search("[\x1b\u202e\ud800]", html)


@pytest.mark.parametrize(
    ("vote", "unit", "price", "share"),
    [
        (arm(cost=0.05), "Dollars", "$0.020", 0.4),
        (arm(cost=0, tokens=10_000), "Tokens", "3,000 tokens", 0.3),
        (arm(cost=None, tokens=10_000), "Tokens", "3,000 tokens", 0.3),
        (arm(cost=None, tokens=None, estimate=5000), "Estimated tokens", "2,500 estimated tokens", 0.5),
    ],
)
def test_the_axis_is_in_the_best_unit_that_every_arm_has(vote, unit, price, share):
    report = report_of(arm(), vote, arm())
    html, plot = write_page(report), plot_of(report.arms)

    assert f"{unit} per answer, on average" in texts_of(html)
    assert f'aria-label="single scored 50% (31% to 69%) for {price} per answer; vote scored' in html
    assert plot.points[0].x / plot.points[1].x == pytest.approx(share, abs=0.001)


def test_a_point_is_at_its_score_and_its_average():
    plot = plotted(arm(9, cost=0.1, of=12), arm(24, cost=0.2))
    single, vote = plot.points

    assert (single.x, single.y) == (plot.x_ticks["$0.10"], plot.y_ticks["75%"]) == (50, HEIGHT / 4)
    assert (vote.x, vote.y) == (100, 0)
    assert [1 - y / HEIGHT for y in single.whisker] == pytest.approx(wilson(0.75, 12), abs=0.001)


def test_an_arm_with_no_score_is_left_out_and_does_not_choose_the_unit():
    plot = plotted(arm(0), arm(0, cost=None, tokens=None, of=0), arm())

    assert plot.unit == "dollars"
    assert [(point.arm, point.nth) for point in plot.points] == [("single", 0), ("council", 2)]


def test_with_no_score_there_is_no_plot():
    html = write_page(report_of(*[arm(0, of=0)] * 3))

    assert "<svg" not in html
    assert "Scores" in texts_of(html)


@pytest.mark.parametrize(
    ("most", "labels"),
    [
        (arm(cost=0.19), "$0 $0.05 $0.10 $0.15 $0.20"),
        (arm(cost=0.1 + 0.2), "$0 $0.10 $0.20 $0.30"),
        (arm(cost=0.000037), "$0 $0.00002 $0.00004"),
        (arm(cost=12.5), "$0 $5 $10 $15"),
        (arm(cost=None, tokens=0), "0 1 2 3 4 5"),
        (arm(cost=None, tokens=1400), "0 500 1,000 1,500"),
        (arm(cost=None, tokens=31_000), "0 10k 20k 30k 40k"),
        (arm(cost=None, tokens=1_300_000), "0 0.5M 1M 1.5M"),
    ],
)
def test_ticks_are_round_and_start_at_0(most, labels):
    assert list(plotted(most).x_ticks) == labels.split()


@given(st.lists(st.builds(arm, st.integers(0, 24), st.floats(1e-9, 1e4)), min_size=1, max_size=4))
def test_points_are_inside_and_labels_are_apart_in_the_order_of_the_scores(arms):
    points = sorted(plotted(*arms).points, key=lambda point: point.y)

    assert all(0 <= point.x <= 100 and 0 <= point.label_y <= HEIGHT for point in points)
    assert all(round(below.label_y - above.label_y, 6) >= LINE for above, below in pairwise(points))


def test_only_labels_that_crowd_are_moved():
    points = plotted(arm(3), arm(12), arm(12), arm(24)).points

    assert [point.label_y - point.y for point in points] == [0, -LINE / 2, LINE / 2, 0]
