"""Every host has every part. mypy checks the fields of its `Host`, and this checks what lies outside it."""

import json
import re

import pytest

from councilgen import hosts
from councilgen.resources import PACKAGE, SCHEMA, TEMPLATES
from tests.hosts.harness import HOSTS as HARNESSES
from tests.install.support import put
from tests.packs.support import texts


def model_maps(part):
    """The keys of each `model` map in a schema."""
    for key, value in part.items() if isinstance(part, dict) else ():
        if key == "model" and "properties" in value:
            yield set(value["properties"])
        yield from model_maps(value)


@pytest.mark.parametrize("name", hosts.NAMES)
def test_a_host_has_every_part(name):
    hooks = PACKAGE / f"runtime/hooks/{name}.py"
    host, is_native = hosts.get(name), name in hosts.NATIVE
    maps = list(model_maps(json.loads(SCHEMA.read_bytes())))
    parts = {
        "its own name in its Host": host.name == name,
        **{
            f"templates/{name}/{template}.md.j2": (TEMPLATES / name / f"{template}.md.j2").is_file()
            for template in ("entry", "readme", "routes")
        },
        "its key in each `model` of the schema": maps and all((name in keys) == is_native for keys in maps),
        f"`handle` in runtime/hooks/{name}.py, if and only if it has hooks": host.has_hooks
        == (hooks.is_file() and "def handle(" in hooks.read_text(encoding="utf-8")),
        "its class in tests/hosts/harness": (name in HARNESSES) == is_native,
    }
    assert [part for part, is_there in parts.items() if not is_there] == []


def test_no_hosts_module_is_left_out_of_the_list():
    modules = (PACKAGE / "hosts").glob("*.py")
    assert {path.stem for path in modules if "\nHOST = " in path.read_text("utf-8")} == set(hosts.NAMES)


def test_the_protocol_names_no_host():
    for path in (TEMPLATES / "protocol").glob("*.j2"):
        assert not re.search("|".join(hosts.NATIVE), path.read_text("utf-8"), re.IGNORECASE), path


@pytest.mark.parametrize("name", hosts.NAMES)
def test_an_authors_routes_template_replaces_or_adds_to_each_hosts_text(councils, name, tmp_path):
    def routes(**options):
        return texts(councils["dispute"], name, **options)["skills/dispute/routes.md"]

    put(tmp_path / "replacing/protocol/routes.md.j2", "Only {{ target.title }}.")
    put(tmp_path / "adding/protocol/routes.md.j2", '{% include "bundled/protocol/routes.md.j2" %}\n\nMore.')
    assert routes(templates=tmp_path / "replacing") == f"Only {hosts.get(name).title}.\n"
    assert routes(templates=tmp_path / "adding") == f"{routes()}More.\n"
