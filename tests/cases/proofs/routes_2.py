"""Proof for routes-2."""

from pathlib import Path

from gateway.access import checks_for
from gateway.mounts import MOUNTS


def works():
    assert checks_for("/plans/copy") == {"admin", "audit", "fresh", "member", "staff"}
    assert checks_for("/taxes/export") == {"admin", "audit", "member", "owner", "paid", "vpn"}
    assert checks_for("/payees/lock") == {"admin", "fresh", "paid", "staff"}
    diff = Path.cwd().with_suffix(".diff").read_text(encoding="utf-8")
    removed = diff.split("+++ /dev/null\n")[1].split("diff --git")[0].splitlines()[1:]
    old = {}
    exec("\n".join(line[1:] for line in removed), old)
    assert {path: checks_for(path) for path in MOUNTS} == {
        path: set(text.split()) for path, text in old["GUARDS"].items()
    }
