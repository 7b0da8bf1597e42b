"""A Report as one HTML page that needs no network and no script."""

from councilgen.evaluation import plot, tables
from councilgen.evaluation.report import Report
from councilgen.reports import html_templates

_TEMPLATES = html_templates.environment("councilgen.evaluation")


def write_page(report: Report) -> str:
    return html_templates.render(
        _TEMPLATES.get_template("evaluation.html.j2"),
        headline=tables.headline(report),
        opening=tables.opening(report),
        plot=plot.plot_of(report.arms),
        height=plot.HEIGHT,
        tables=tables.tables(report),
        closing=tables.closing(report),
    )
