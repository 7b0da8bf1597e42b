"""All that differs from one host to the next."""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from councilgen.hosts import TITLES
from councilgen.hosts.features import Feature, Support
from councilgen.hosts.layout import Setup
from councilgen.runtime.model import Engine

if TYPE_CHECKING:
    from councilgen.hosts.job import Job

Files = dict[str, str | bytes]  # by path in the pack


class AgentStyle(NamedTuple):
    """How `councilgen import` knows the agents that people write for a host."""

    models: str  # matches the ids of its models, and no other host's
    instructions: str  # a project's file of instructions, which is no agent
    folder: str = ""  # the hidden folder in which a project keeps Markdown agents
    read_tools: tuple[str, ...] = ()
    web_tools: tuple[str, ...] = ()
    shell_tools: tuple[str, ...] = ()


class Host(NamedTuple):
    """One agent CLI. Templates know it as `target`, so its attributes keep their names."""

    name: str
    files: Callable[["Job"], Files]  # writes its pack
    agent: str  # the name of a seat's agent; empty where seats are not registered
    has_hooks: bool  # whether it runs `runtime/hooks/NAME.py`, through `scripts/relay.py`
    setup: Setup
    imports: AgentStyle
    gaps: Mapping[Feature, Support]  # each feature that is not native
    library: str = "skills/{council}/scripts"  # where the runtime and the charter go
    tiers: Mapping[str, str] = {}  # the model for each tier
    shares_agent: bool = False  # whether registered agents cost context, so that sharing one saves some
    starts_on_any_model: bool = True  # whether a member's model can be chosen as it is started
    reserved_names: frozenset[str] = frozenset()  # what a council may not be called
    own_commands: frozenset[str] = frozenset()  # built-in commands that win over a council of that name
    live: str = ""  # matches the point inside a token that the host would act on, where a space breaks it
    placeholders: str = ""  # matches a whole token that the host fills in or runs in a hand-written prompt

    @property
    def title(self) -> str:
        return TITLES[self.name]

    def support(self, feature: Feature) -> Support:
        return self.gaps.get(feature, Support())

    def defuse(self, text: str) -> str:
        """An author's text, with a space in each token that the host would act on."""
        return re.sub(self.live, " ", text) if self.live else text

    def model(self, engine: Engine) -> str:
        """The model that a member asks for, in the host's words. Empty for the conversation's own."""
        return dict(engine.models).get(self.name) or self.tiers.get(engine.tier, "")
