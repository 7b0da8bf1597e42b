"""Where a host will not do what the spec seems to say."""

import re
from collections.abc import Iterator

from councilgen.hosts.features import TITLES, Feature
from councilgen.hosts.host import Host
from councilgen.runtime.model import Engine
from councilgen.spec.document import KeyPath
from councilgen.spec.phrases import named, shown
from councilgen.spec.warnings.check import Concern, ValidSpec, texts_in

_FOR_MEMBER: tuple[Feature, ...] = ("tier", "model", "effort")
_FOR_COORDINATOR: tuple[Feature, ...] = ("coordinator-tier", "coordinator-model", "coordinator-effort")


def shadowed_name(spec: ValidSpec) -> Iterator[Concern]:
    name = spec.council.name
    if titles := [host.title for host in spec.hosts if name in host.own_commands]:
        yield Concern(
            spec.document.locate(("name",)),
            f"`/{name}` is built into {' and '.join(titles)}, so typing it will not convene this council",
            f"choose another name, such as `{name}-council`",
        )


def live_text(spec: ValidSpec) -> Iterator[Concern]:
    hosts = [(host, re.compile(host.placeholders)) for host in spec.hosts if host.placeholders]
    for path, text in texts_in(spec.document.data):
        found = [(host, match) for host, pattern in hosts if (match := pattern.search(text))]
        if not found:
            continue
        token, start = found[0][1][0], found[0][1].start()
        titles = " and ".join(host.title for host, each in found if each[0] == token)
        spaced = [host.title for host, _ in found if host.defuse(text) != text]
        yield Concern(
            spec.document.locate_within(path, text[:start]),
            f"{named(path)} holds {shown(token)}, which {titles} would act on; in a pack it stays text"
            + (f", and `${{` may become `$ {{` for {' and '.join(spaced)}" if spaced else ""),
            "reword it if you expected it to be filled in or run: seats get the question with their task",
        )


def emulated_features(spec: ValidSpec) -> Iterator[Concern]:
    """Features that the spec asks for and a host emulates or lacks, once for each host, feature and file.

    What every council needs of a host is left out, since that is not the author's doing.
    """
    for host in spec.hosts:
        reported = set()
        for feature, path in _asked_for(spec, host):
            support, at = host.support(feature), spec.blame(path)
            if support.level == "native" or (feature, at.file) in reported:
                continue
            reported.add((feature, at.file))
            verb = "can only emulate" if support.level == "emulated" else "does not support"
            takes_model = feature == "tier" and host.support("model").level == "native"
            remedy = f"set `model.{host.name}` beside it" if takes_model else "remove it"
            yield Concern(
                at,
                f"{host.title} {verb} {TITLES[feature]}: {support.instead}",
                f"{remedy}, accept this warning, or name only your hosts under `targets` or with --target",
            )


def _asked_for(spec: ValidSpec, host: Host) -> Iterator[tuple[Feature, KeyPath]]:
    council = spec.council
    if council.invocation == "user":
        yield "user-only", ("invocation",)
    yield from _engine(council.coordinator, host, ("coordinator",), _FOR_COORDINATOR)
    for member in council.members:
        path: KeyPath = ("chair",) if member is council.chair else ("seats", member.id)
        yield from _engine(member.engine, host, path, _FOR_MEMBER)
        if member.tools != "read":
            yield "web" if member.tools == "web" else "no-tools", (*path, "tools")


def _engine(
    engine: Engine, host: Host, path: KeyPath, features: tuple[Feature, ...]
) -> Iterator[tuple[Feature, KeyPath]]:
    tier, model, effort = features
    if host.name in dict(engine.models):
        yield model, (*path, "model", host.name)
    elif engine.tier:
        yield tier, (*path, "tier")
    if engine.effort:
        yield effort, (*path, "effort")
