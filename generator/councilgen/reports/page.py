"""A Result as the full report: one HTML page that needs no network and no script."""

from collections.abc import Sequence

from councilgen.reports import html_templates, markup
from councilgen.reports.flow import flow_of
from councilgen.reports.grid import grid_of, seats_by_word
from councilgen.reports.sections import conditions_listed, sections_without
from councilgen.reports.turns import turns_by_round
from councilgen.runtime.catalogue import Words
from councilgen.runtime.result import changes, parts, verdict
from councilgen.runtime.result.bill import dollars, whole
from councilgen.runtime.result.markdown import place
from councilgen.runtime.result.result import Result, Share
from councilgen.runtime.result.teller import Teller

_TEMPLATES = html_templates.environment()
_TEMPLATES.filters.update(blocks=markup.blocks, inline=markup.inline, seats_by_word=seats_by_word)


def write_page(result: Result) -> str:
    """The page. Its turns, its picture and its findings take the place of the verdict's own."""
    tell = Teller(result._replace(transcript=None), full=True)
    title, *opening = verdict.opening(tell)
    flow = flow_of(result)
    count = changes.count(tell) if flow else []
    members = result.usage.members if result.usage else {}
    billed = sorted(members, key=lambda id: (id not in result.convened, tell.label(id)))  # the chair is last
    return html_templates.render(
        _TEMPLATES.get_template("page.html.j2"),
        result=result,
        tell=tell,
        words=tell.words,
        seats=sorted(result.convened, key=tell.label),
        place=place,
        title=title.removeprefix("# "),
        opening=conditions_listed(tell, opening),
        flow=flow,
        count=count,
        grid=None if flow else grid_of(tell),
        sections=sections_without(tell, count or parts.findings(tell)),
        billed=billed,
        shares=_shares([members[id] for id in billed], tell.words),
        rounds=turns_by_round(tell),
    )


def _shares(shares: Sequence[Share], words: Words) -> dict[str, list[str]]:
    """The columns of the bill, each with a figure for every member. One that no call reported is left out."""

    def shown(name: str, figure: float | None) -> str:
        if figure is None:
            return words("report.unknown")
        return dollars(figure) if name == "cost" else "<1" if 0 < figure < 1 else whole(figure, words)

    columns = {name: [getattr(share, name) for share in shares] for name in Share._fields}
    return {
        name: [shown(name, figure) for figure in figures]
        for name, figures in columns.items()
        if any(figure is not None for figure in figures)
    }
