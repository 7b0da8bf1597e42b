"""A Report as one HTML page that needs no network and no script."""

import jinja2

from councilgen.evaluation import plot, tables
from councilgen.evaluation.report import Report
from councilgen.reports.characters import harmless
from councilgen.runtime.result.inert import visible

_TEMPLATES = jinja2.Environment(
    # The full report's folder has page.css.
    loader=jinja2.ChoiceLoader(
        [jinja2.PackageLoader("councilgen.evaluation"), jinja2.PackageLoader("councilgen.reports")]
    ),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def write_page(report: Report) -> str:
    page = _TEMPLATES.get_template("evaluation.html.j2").render(
        headline=tables.headline(report),
        opening=tables.opening(report),
        plot=plot.plot_of(report.arms),
        height=plot.HEIGHT,
        tables=tables.tables(report),
        closing=tables.closing(report),
    )
    return harmless(visible(page))
