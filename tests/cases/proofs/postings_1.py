"""Proof for postings-1."""

from pathlib import Path

from books.posting import payouts
from books.rules import RULES


def works():
    assert payouts([("air_hire", 500)]) == {"agents": 500}
    assert payouts([("air_levy", 500)]) == {"depots": 500}
    assert payouts([("ferry_wash", 500)]) == {"agents": 500}
    diff = Path.cwd().with_suffix(".diff").read_text(encoding="utf-8")
    removed = diff.split("+++ /dev/null\n")[1].split("diff --git")[0].splitlines()[1:]
    old = {}
    exec("\n".join(line[1:] for line in removed), old)
    assert set(RULES) == set(old["KINDS"])
    for kind, account in old["KINDS"].items():
        assert payouts([(kind, 500)]) == {old["ACCOUNTS"][account]: 500}
