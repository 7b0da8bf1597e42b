"""A Result as the full report: one HTML page that needs no network and no script."""

from collections.abc import Mapping

import jinja2

from councilgen.reports import markup
from councilgen.reports.characters import harmless
from councilgen.reports.flow import flow_of
from councilgen.reports.grid import grid_of, seats_by_word
from councilgen.reports.sections import sections_without
from councilgen.reports.turns import turns_by_round
from councilgen.runtime.result import changes, parts, verdict
from councilgen.runtime.result.bill import bill_line, dollars
from councilgen.runtime.result.inert import visible
from councilgen.runtime.result.markdown import place
from councilgen.runtime.result.result import Result, Share
from councilgen.runtime.result.teller import Teller

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("councilgen.reports"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters.update(blocks=markup.blocks, inline=markup.inline, seats_by_word=seats_by_word)


def write_page(result: Result) -> str:
    """The page. Its turns, its bill, its picture and its findings take the place of the verdict's own."""
    tell = Teller(result._replace(transcript=None, usage=None), full=True)
    title, *opening = verdict.opening(tell)
    flow = flow_of(result)
    count = changes.count(tell) if flow else []
    page = _TEMPLATES.get_template("page.html.j2").render(
        result=result,
        tell=tell,
        words=tell.words,
        place=place,
        title=title.removeprefix("# "),
        opening=opening,
        flow=flow,
        count=count,
        grid=None if flow else grid_of(tell),
        sections=sections_without(tell, count or parts.findings(tell)),
        bill=result.usage and bill_line(result.usage, tell.words),
        shares=_shares(result.usage.members if result.usage else {}, tell.words("report.unknown")),
        rounds=turns_by_round(tell),
    )
    return harmless(visible(page))


def _shares(members: Mapping[str, Share], unknown: str) -> dict[str, list[str]]:
    """The columns of the bill, each with a figure for every member. One that no call reported is left out."""

    def shown(name: str, figure: float | None) -> str:
        return unknown if figure is None else dollars(figure) if name == "cost" else f"{round(figure, 1):,}"

    columns = {name: [getattr(share, name) for share in members.values()] for name in Share._fields}
    return {
        name: [shown(name, figure) for figure in figures]
        for name, figures in columns.items()
        if any(figure is not None for figure in figures)
    }
