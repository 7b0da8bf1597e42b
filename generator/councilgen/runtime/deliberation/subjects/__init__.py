"""What a mode can deliberate on. Each subject is a module, imported only for a mode that has it."""

import importlib

from councilgen.runtime.deliberation.kinds import Subject
from councilgen.runtime.model import Mode


def subject_of(mode: Mode) -> Subject:
    """The mode's subject: the class `Points` of the module `points`, and so on."""
    name = "answer" if mode.items == "none" else mode.items
    subject: Subject = getattr(importlib.import_module(f"{__name__}.{name}"), name.capitalize())(mode)
    return subject
