"""Imports go one way, wherever in a module they stand, and SQL on our own files stays in archive/."""

import ast
import graphlib
import re

from support import SCRIPTS

LEVELS = [["cli"], ["commands"], ["recall"], ["ingest"], ["hosts"], ["sources", "redaction", "archive"], ["core"]]
DEPTH = {package: depth for depth, level in enumerate(LEVELS) for package in level}
TREES = {
    ".".join(path.relative_to(SCRIPTS).with_suffix("").parts).removesuffix(".__init__"): ast.parse(path.read_bytes())
    for path in (SCRIPTS / "lib").rglob("*.py")
}
del TREES["lib"]


def package(module):
    return module.split(".")[1]


def imports(module):
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names if alias.name in TREES)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            for alias in node.names:
                yield from [name for name in (f"{node.module}.{alias.name}", node.module) if name in TREES][:1]


def test_every_package_has_a_level():
    assert set(map(package, TREES)) == set(DEPTH)


def test_no_package_imports_its_own_level_or_one_above():
    pairs = [(module, imported) for module in TREES for imported in imports(module)]
    across = [pair for pair in pairs if package(pair[0]) != package(pair[1])]
    assert across and not [pair for pair in across if DEPTH[package(pair[0])] >= DEPTH[package(pair[1])]]


def test_no_modules_form_a_cycle():
    assert len(list(graphlib.TopologicalSorter({name: set(imports(name)) for name in TREES}).static_order())) > 100


def test_sql_is_only_in_archive_and_in_the_readers_of_other_programs_databases():
    statement = re.compile(r"\b(?:SELECT|DELETE FROM|INSERT|UPDATE|PRAGMA|CREATE) ")
    with_sql = {
        module
        for module, tree in TREES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and statement.search(node.value)
    }
    assert with_sql and not {module for module in with_sql if package(module) not in ("archive", "sources")}
