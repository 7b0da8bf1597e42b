"""Names that a host or a file system would refuse, or would take for something else."""

from collections.abc import Iterator

from councilgen import hosts
from councilgen.problems import Problem
from councilgen.spec.document import Document, KeyPath, as_list, as_map

_DEVICES = {"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(10))}
_FILE_NAMES = dict.fromkeys(_DEVICES, "Windows keeps it for a device, so no file can have it") | {
    "skill": "a file of that name is taken for a skill where case does not count",
}
NOT_FOR_SEATS = frozenset({*_FILE_NAMES, "chair"})
_FINDING_FIELDS = ("id", "defect", "severity", "confidence", "evidence")
_DESCRIPTION_LIMIT = 1024


def check(document: Document) -> Iterator[Problem]:
    data = document.data
    name = str(data.get("name"))
    chair = str(as_map(data.get("chair")).get("id", "chair"))

    def refuse(path: KeyPath, id: str, taken: dict[str, str], *, key: bool = True) -> Iterator[Problem]:
        if id in taken:
            message = f"`{id}` cannot be used here: {taken[id]}"
            yield document.problem(path, "reserved-name", message, "choose another name", key=key)

    built_in = {
        id: f"{host.title} has its own `{id}`" for host in hosts.every() for id in host.reserved_names
    }
    yield from refuse(("name",), name, _FILE_NAMES | built_in, key=False)
    for_members = _FILE_NAMES | (
        {"seat": "it names the shared agent"} if data.get("agents") == "shared" else {}
    )
    yield from refuse(("chair", "id"), chair, for_members, key=False)
    for_seats = for_members | dict.fromkeys(("chair", chair), "it names the chair, who is not a seat")
    seats = as_map(data.get("seats"))
    for id in seats:
        yield from refuse(("seats", id), id, for_seats)
    for id, panel in as_map(data.get("panels")).items():
        if len(as_list(as_map(panel).get("seats"))) < len(seats):
            yield from refuse(("panels", id), id, {"all": "it stands for every seat"})
    outputs: list[tuple[KeyPath, object]] = [(("output",), data.get("output"))]
    for id, mode in as_map(data.get("modes")).items():
        outputs.append((("modes", id, "output"), as_map(mode).get("output")))
        own_name = {name: "the command of a mode with the council's name would hide the council's own"}
        yield from refuse(("modes", id), id, _FILE_NAMES | own_name)
    for path, output in outputs:
        for id in as_map(as_map(output).get("fields")):
            yield from refuse(
                (*path, "fields", id), id, dict.fromkeys(_FINDING_FIELDS, "every finding has it")
            )

    description = data.get("description")
    if isinstance(description, str) and len(description) <= _DESCRIPTION_LIMIT:
        length = max(len(host.defuse(" ".join(description.split()))) for host in hosts.every())
        if length > _DESCRIPTION_LIMIT:
            message = f"the description has {length} characters once it is made safe for every host"
            yield document.problem(
                ("description",), "too-long", message, f"the limit is {_DESCRIPTION_LIMIT}"
            )
