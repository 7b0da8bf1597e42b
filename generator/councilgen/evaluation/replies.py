"""Replies, kept by their prompt. Each is a file, so that several evaluations may share them."""

import hashlib
import json
import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple, get_type_hints

from councilgen.runtime.errors import RequestError
from councilgen.runtime.metering import Meter
from councilgen.runtime.model import Route
from councilgen.runtime.store.folder import write_atomically
from councilgen.runtime.store.ledger import Charge
from councilgen.runtime.transports import transport_of
from councilgen.runtime.transports.base import Call, Usage

REPLIES = Path(".council", "replies")
FORMAT = 1
_NOT_THE_PROJECT = (".git", ".council", ".venv", "__pycache__", "node_modules")
_CHARGE_TYPES = (get_type_hints(Charge) | dict.fromkeys(("seconds", "cost"), int | float | None)).values()


class Kept(NamedTuple):
    text: str
    charges: Sequence[Charge]  # of the call, and of any paid try before it

    def priced(self, route: Route) -> "Kept":
        """The reply at the route's `price`, which may be newer than it. A cost that the service stated stands."""

        def reckoned(charge: Charge) -> Charge:
            usage = Usage(charge.input_tokens, charge.output_tokens, charge.cached_tokens)
            cost, source = Meter().cost(route, charge.model, usage)
            stands = cost is None or charge.cost_from == "service"
            return charge if stands else charge._replace(cost=cost, cost_from=source)

        return self._replace(charges=list(map(reckoned, self.charges)))


class Replies:
    def __init__(self, root: Path) -> None:
        self._folder = root / REPLIES
        self._kept: dict[str, Kept] = {}
        self._digest_of = cache(_digest_of)

    def key(self, call: Call, member: str, repeat: int) -> str:
        """A digest of all that shapes a reply. Members and repeats have their own, since they are meant to differ."""
        route = call.route
        reads = transport_of(route).has_tools and call.tools != "none"
        tools = (call.tools, self._digest_of(call.project)) if reads else ()
        parts = (_model_of(route), call.system, call.prompt, tools, member, repeat)
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]

    def get(self, key: str) -> Kept | None:
        """The reply, if it is kept. One whose file is damaged is asked for again."""
        if key not in self._kept:
            try:
                self._kept[key] = _read(self._path(key))
            except (FileNotFoundError, ValueError, KeyError, TypeError, RecursionError):
                return None
        return self._kept[key]

    def prepare(self) -> None:
        """Make the folder, so that one that cannot be written is known before anything is paid for."""
        self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self._folder / ".ignore", "*\n")  # a seat's search skips what this names
        if not (gitignore := self._folder / ".gitignore").exists():
            write_atomically(gitignore, "# Replies quote the evidence. Empty this file to commit them.\n*\n")

    def put(self, key: str, kept: Kept) -> None:
        self._kept[key] = kept
        data = {"format": FORMAT, "text": kept.text, "charges": [charge._asdict() for charge in kept.charges]}
        write_atomically(self._path(key), json.dumps(data) + "\n")

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"


def _read(path: Path) -> Kept:
    data = json.loads(path.read_bytes())
    if data["format"] > FORMAT:
        raise RequestError(
            f"{path} is in format {data['format']}, and this councilgen reads format {FORMAT}; "
            "upgrade councilgen, or give another --store"
        )
    text, charges = data["text"], [Charge(**charge) for charge in data["charges"]]
    are_typed = all(all(map(isinstance, charge, _CHARGE_TYPES)) for charge in charges)
    if not (isinstance(text, str) and charges and are_typed):
        raise ValueError(f"{path} is damaged")
    return Kept(text, charges)


def _model_of(route: Route) -> tuple[object, ...]:
    transport = transport_of(route)
    return transport.key, transport.address(route), route.model, route.temperature, route.max_tokens


def _digest_of(project: Path) -> str:
    """A digest of the files that a model with tools could read."""
    digest = hashlib.sha256()
    for folder, folders, files in os.walk(project):
        folders[:] = sorted(set(folders).difference(_NOT_THE_PROJECT))
        for path in filter(Path.is_file, (Path(folder, name) for name in sorted(files))):
            with path.open("rb") as file:
                digest.update(bytes(path.relative_to(project)) + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
