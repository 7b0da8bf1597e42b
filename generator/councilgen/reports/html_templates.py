"""The Jinja templates of HTML pages, in which every value stays text."""

import jinja2

from councilgen.reports.characters import harmless
from councilgen.runtime.result.inert import visible


def environment(*packages: str) -> jinja2.Environment:
    """An environment for the `templates/` of these packages, and for this one's, which has the style sheet."""
    return jinja2.Environment(
        loader=jinja2.ChoiceLoader([*map(jinja2.PackageLoader, (*packages, "councilgen.reports"))]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )


def render(template: jinja2.Template, /, **values: object) -> str:
    """A page, with a mark for each character that could drive a terminal or reorder text."""
    return harmless(visible(template.render(values)))
