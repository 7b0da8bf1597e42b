"""Proof for tenants-2."""

from pathlib import Path

from keeper.assignments import TENANTS
from keeper.purge import retention


def works():
    assert retention("oak-vet") == {"mail": 540, "files": 730, "chats": 365, "audit": 60}
    assert retention("glen-inn") == {"mail": 30, "files": 730, "chats": 180, "audit": 365}
    assert retention("glen-arts") == {"mail": 540, "files": 365, "chats": 365, "audit": 30}
    diff = Path.cwd().with_suffix(".diff").read_text(encoding="utf-8")
    removed = diff.split("+++ /dev/null\n")[1].split("diff --git")[0].splitlines()[1:]
    old = {}
    exec("\n".join(line[1:] for line in removed), old)
    kinds = ("mail", "files", "chats", "audit")
    assert {name: tuple(retention(name)[kind] for kind in kinds) for name in TENANTS} == old["SETTINGS"]
