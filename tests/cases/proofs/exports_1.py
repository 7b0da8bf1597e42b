"""Proof for exports-1."""

from pathlib import Path

from feeds.build import fields_of
from feeds.catalog import AUDIENCE, RAW
from feeds.columns import COLUMNS


def works():
    assert fields_of("routing.origin") == {"birth", "iban", "qty", "shelf", "size", "sku"}
    assert fields_of("claims.summary") == {"batch", "birth", "email", "fee", "shelf"}
    assert fields_of("billing.lead") == {"brand", "depot", "fee", "mode", "shelf", "sku"}
    diff = Path.cwd().with_suffix(".diff").read_text(encoding="utf-8")
    removed = diff.split("+++ /dev/null\n")[1].split("diff --git")[0].splitlines()[1:]
    old = {}
    exec("\n".join(line[1:] for line in removed), old)
    assert {name: fields_of(name) for name in COLUMNS} == {
        name: set(text.split()) for name, text in old["LAYOUT"].items()
    }
    for name in COLUMNS:
        if AUDIENCE[name.split(".")[0]] == "partner":
            assert all(RAW[field] == "plain" for field in fields_of(name))
