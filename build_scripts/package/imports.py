"""Works out what a download must be able to import, from the game's sources and its declared dependencies."""

import ast
import re
import tomllib
from collections.abc import Iterator
from importlib.metadata import packages_distributions
from pathlib import Path

from build_scripts.package.tools import BuildFailure
from build_scripts.run import ROOT


def dependencies(root: Path = ROOT) -> list[str]:
    """The names of the packages that the game needs from PyPI."""
    project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [_normalised(re.split(r"[^\w.-]", requirement)[0]) for requirement in project["dependencies"]]


def needed(root: Path = ROOT) -> list[str]:
    """The game's modules, and all that they take from each dependency, as names for `pkgutil.resolve_name`."""
    paths = [path.relative_to(root) for path in root.glob("game/**/*.py")]
    paths = [path for path in paths if not path.is_relative_to("game/ai/kernel")]  # It ships only compiled.
    imported = {name for path in paths for name in _imported_names(root / path)}
    names = {".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths}
    installed = packages_distributions()
    for dependency in dependencies(root):
        tops = {top for top, owners in installed.items() if dependency in map(_normalised, owners)}
        if not (used := {name for name in imported if name.split(".")[0] in tops}):
            raise BuildFailure(f"{dependency} is a dependency, but it is not installed or the game does not import it")
        names |= used
    return sorted(names)


def _imported_names(path: Path) -> Iterator[str]:
    """Includes the imports inside functions, which would otherwise fail only when a player reached them."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()
