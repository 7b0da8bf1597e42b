"""What the compiler needs to know of a host."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from councilgen.hosts.features import Feature, Support
from councilgen.runtime.model import Engine

if TYPE_CHECKING:
    from councilgen.hosts.job import Job


Files = dict[str, str | bytes]  # by path in the pack


class Target(NamedTuple):
    name: str
    title: str
    files: Callable[["Job"], Files]  # the host's own files, beside those that all packs share
    agent: str  # the name of a seat's agent; empty where seats are not registered
    library: str = "skills/{council}/scripts"  # where the scripts' modules and the charter go
    reserved_names: frozenset[str] = frozenset()  # what a council may not be called
    live: str = ""  # matches the point inside a token that the host would act on, where a space breaks it
    tiers: Mapping[str, str] = {}
    shares_agent: bool = False  # whether registered agents cost context, so that sharing one saves some
    starts_on_any_model: bool = True  # whether a member's model can be chosen as it is started
    placeholders: str = ""  # matches a whole token that the host fills in or runs in a hand-written prompt
    own_commands: frozenset[str] = frozenset()  # built-in commands that win over a council of that name
    gaps: Mapping[Feature, Support] = {}  # each feature that is not native

    def support(self, feature: Feature) -> Support:
        return self.gaps.get(feature, Support())

    def defuse(self, text: str) -> str:
        return re.sub(self.live, " ", text) if self.live else text

    def model(self, engine: Engine) -> str:
        return dict(engine.models).get(self.name) or self.tiers.get(engine.tier, "")
