"""Checks on an author's folder of templates, so that none of its files is ignored in silence."""

import os
from collections.abc import Iterator
from pathlib import Path

import jinja2
from jinja2 import meta, nodes

from councilgen.problems import Location, Problem
from councilgen.resources import TEMPLATES
from councilgen.runtime.spelling import suggest

_SUFFIX = ".j2"


def check_overlay(overlay: Path, environment: jinja2.Environment) -> Iterator[Problem]:
    """Find an author's templates that cannot be read, or that would have no effect."""
    bundled = [name for name in _files(TEMPLATES) if name.endswith(_SUFFIX)]
    own = [name for name in _files(overlay) if name.lower().endswith(_SUFFIX) or name + _SUFFIX in bundled]
    if not own:
        hint = "give each file the path of the template that it replaces, such as protocol/seat.md.j2"
        yield Problem(Location(str(overlay)), "template", "this folder holds no templates", hint)
    trees = {}
    for name in own:
        file = str(overlay / name)
        try:
            trees[name] = environment.parse((overlay / name).read_text(encoding="utf-8-sig"))
        except UnicodeDecodeError:
            yield Problem(Location(file), "template", "this is not UTF-8 text", "save the file as UTF-8")
        except jinja2.TemplateSyntaxError as error:
            yield Problem(
                Location(file, error.lineno), "template", f"a template cannot be read: {error.message}"
            )
    used = {name for tree in trees.values() for name in meta.find_referenced_templates(tree)}
    knows_all_uses = None not in used and len(trees) == len(own)  # None is a name worked out while rendering
    for name, tree in trees.items():
        if name in bundled:
            yield from _check_extends(str(overlay / name), name, tree, environment)
        elif name not in used and knows_all_uses:
            message = f"no bundled template is called `{name}`, and none of yours includes it"
            yield Problem(Location(str(overlay / name)), "template", message, suggest(name, bundled))


def _files(folder: Path) -> Iterator[str]:
    for parent, folders, names in os.walk(folder, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        visible = (name for name in sorted(names) if not name.startswith("."))
        yield from (Path(parent, name).relative_to(folder).as_posix() for name in visible)


def _check_extends(
    file: str, name: str, tree: nodes.Template, environment: jinja2.Environment
) -> Iterator[Problem]:
    """Find blocks and macros that Jinja would drop from a template that extends a bundled one."""
    extends = tree.find(nodes.Extends)
    if extends is None or not isinstance(extends.template, nodes.Const):
        return
    if extends.template.value == name:
        hint = f'write {{% extends "bundled/{name}" %}}'
        yield Problem(Location(file, extends.lineno), "template", "this template extends itself", hint)
    if extends.template.value != f"bundled/{name}":
        return
    parents = list(_lineage(name, environment))
    blocks = sorted({block.name for parent in parents for block in parent.find_all(nodes.Block)})
    macros = {macro.name for parent in parents for macro in parent.find_all(nodes.Macro)}
    for node in tree.body:
        if isinstance(node, nodes.Block) and node.name not in blocks:
            message = f"`bundled/{name}` has no block `{node.name}`"
            hint = (
                suggest(node.name, blocks) if blocks else f'add to it with {{% include "bundled/{name}" %}}'
            )
            yield Problem(Location(file, node.lineno), "template", message, hint)
        elif isinstance(node, nodes.Macro) and node.name in macros:
            message = f"`extends` makes the bundled macro `{node.name}` win over yours"
            yield Problem(Location(file, node.lineno), "template", message, "remove the `extends` line")


def _lineage(name: str, environment: jinja2.Environment) -> Iterator[nodes.Template]:
    """A bundled template, then each that it extends."""
    tree = environment.parse((TEMPLATES / name).read_text(encoding="utf-8"))
    yield tree
    extends = tree.find(nodes.Extends)
    if extends and isinstance(extends.template, nodes.Const):
        yield from _lineage(extends.template.value, environment)
