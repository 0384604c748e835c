"""The dependencies in pyproject.toml are what the package imports, and the lock pins them."""

import ast
import re
import sys
import tomllib
from collections.abc import Iterator
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
ONLY_CONSTRAINED = {"ml-dtypes"}
"""Imported by another dependency, and declared to rule out a release."""


def distribution(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported(*folders: str) -> Iterator[str]:
    """Yield the top-level name of every absolute import, those inside functions included."""
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_the_dependencies_are_what_the_package_imports():
    modules = set(imported("app", "migrations")) - sys.stdlib_module_names - {"workup"}
    providers = packages_distributions()
    used = {distribution(name) for module in modules for name in providers.get(module, [module])}
    assert set(map(distribution, PROJECT["dependencies"])) == used | ONLY_CONSTRAINED


def test_the_lock_pins_every_dependency():
    declared = [*PROJECT["dependencies"], *PROJECT["optional-dependencies"]["dev"]]
    pinned = (ROOT / "requirements.lock").read_text("utf-8").splitlines()
    assert set(map(distribution, declared)) <= set(map(distribution, pinned))


def test_recipes_import_no_benchmark_and_the_package_imports_neither():
    assert "benchmarks" not in set(imported("models"))
    assert {"benchmarks", "models"}.isdisjoint(imported("app"))
