"""What a spec can ask of a host. Each host says how far it meets each feature."""

from typing import Literal, NamedTuple

Feature = Literal[
    "isolation",
    "parallel",
    "read-only",
    "no-tools",
    "web",
    "tier",
    "model",
    "effort",
    "coordinator-tier",
    "coordinator-model",
    "coordinator-effort",
    "user-only",
    "mode-commands",
]

TITLES: dict[Feature, str] = {
    "isolation": "seats that start blind",
    "parallel": "a round's seats all at once",
    "read-only": "read-only seats",
    "no-tools": "a member with no tools",
    "web": "a member with web access",
    "tier": "a member's tier",
    "model": "a member's model",
    "effort": "a member's effort",
    "coordinator-tier": "the coordinator's tier",
    "coordinator-model": "the coordinator's model",
    "coordinator-effort": "the coordinator's effort",
    "user-only": "a council that only the user starts",
    "mode-commands": "a command for each mode",
}


class Support(NamedTuple):
    """How far a host meets a feature: it does it, or the pack asks a model to, or it is ignored."""

    level: Literal["native", "emulated", "lacking"] = "native"
    instead: str = ""  # what happens, where it is not native


def emulated(instead: str) -> Support:
    return Support("emulated", instead)


def lacking(instead: str) -> Support:
    return Support("lacking", instead)
