"""What is the same in every host's pack of a council, so that it is written once."""

from typing import NamedTuple

from councilgen.referee.charter import Charter
from councilgen.writing import roster
from councilgen.writing.formats import as_json
from councilgen.writing.jinja import Templates
from councilgen.writing.result_schema import result_schema
from councilgen.writing.sketch import reply_sketch


class Common(NamedTuple):
    templates: Templates
    charter: Charter  # with no host
    referee: bool
    files: dict[str, str]  # by path under the skill's folder


def write_common(charter: Charter, templates: Templates, *, referee: bool) -> Common:
    council = charter.council
    files = {
        "roster.yaml": roster.roster(council, charter.postings, with_models=False),
        "verdict.schema.json": as_json(result_schema(council)),
    }
    if council.polarity:
        files["polarity.yaml"] = roster.polarity(council)
    for mode in council.modes:
        files[f"modes/{mode.id}.md"] = templates.render(
            "protocol/mode.md.j2",
            council=council,
            referee=referee,
            mode=mode,
            turns=charter.wording[mode.id],
            sketch=reply_sketch,
        )
    files |= {f"seats/{id}.md": prompt for id, prompt in charter.prompts.items()}
    return Common(templates, charter, referee, files)
