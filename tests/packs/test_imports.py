"""The code in a pack imports only the pack and the standard library, even inside a function."""

import ast
import sys

import pytest

import councilgen
from councilgen.resources import PACKAGE


def imported(source):
    """Each module that the source names, and each name that it takes from one."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def module_name(path):
    return "councilgen" + path.rpartition("councilgen")[2].removesuffix(".py").removesuffix(
        "/__init__"
    ).replace("/", ".")


@pytest.mark.parametrize("target", councilgen.TARGETS)
def test_a_packs_code_imports_nothing_that_the_pack_lacks(councils, target):
    code = {
        path: data
        for path, data in councilgen.render(councils["council"], target).files.items()
        if path.endswith(".py")
    }
    carried = {module_name(path) for path in code if "/councilgen/" in path}
    left_behind = {module_name(path.as_posix()) for path in PACKAGE.rglob("*.py")} - carried
    left_behind |= {f"councilgen.{name}" for name in councilgen.__all__}
    for path, source in code.items():
        for name in imported(source):
            assert name.partition(".")[0] in {"councilgen", *sys.stdlib_module_names}, (path, name)
            assert name not in left_behind, (path, name)
        assert b"import councilgen\n" not in source, path
