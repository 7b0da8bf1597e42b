"""A charter is all that the referee knows of a council. Each pack and each run folder holds one as JSON."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from councilgen.runtime.model import Council


class Posting(NamedTuple):
    """How a host starts one member."""

    agent: str = ""  # the registered agent, if the host has them
    reads_lens: bool = False  # whether its task must name its seat file
    model: str = ""


class Charter(NamedTuple):
    council: Council  # with every round's `ask` filled in
    wording: dict[str, dict[str, str]]  # by mode: the turns that no spec lists, such as remedies
    prompts: dict[str, str]  # by member: its standing instructions
    host: str  # empty when there is none
    postings: dict[str, Posting]  # by member
    starts_on_any_model: bool = True  # whether a member's model can be chosen as it is started
    check_prompts: Mapping[str, str] = MappingProxyType({})  # by member: for a check, with no lens
