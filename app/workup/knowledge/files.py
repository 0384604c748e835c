"""Reads the knowledge files, the shipped ones and then a site's, and merges their sections."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, ValidationError

from workup.bundled import bundled
from workup.errors import SpecError

SHIPPED = bundled("models") / "knowledge"

REGISTRIES = frozenset(
    {
        "bundles",
        "conditions",
        "measurements",
        "specimens",
        "red_flags",
        "scores",
        "definitions",
        "regressions",
    }
)
"""The top-level keys that map ids to entries. Every other key belongs to the lexicon."""

_SEPARATOR = re.compile(r"(?<!\\);|\n")
_Entry = TypeVar("_Entry", bound=BaseModel)


def split_items(value: object) -> list[str]:
    """Split text, or each of a list of texts, at `;` and line breaks."""
    lines = [value] if isinstance(value, str) else value
    if not isinstance(lines, list | tuple) or not all(isinstance(line, str) for line in lines):
        raise ValueError("give items separated by `;` or line breaks, or a list of them")
    return [part.strip() for line in lines for part in _SEPARATOR.split(line) if part.strip()]


Items = Annotated[tuple[str, ...], BeforeValidator(split_items)]
"""A list, which a file may write as text separated by `;` or line breaks."""
Identifier = Annotated[str, Field(pattern=r"^\w+$")]

_TOP_LEVEL = TypeAdapter(dict[str, Any])
_REGISTRY = TypeAdapter(dict[Identifier, dict[str, Any]])


class Knowledge:
    """Every YAML file of the shipped knowledge, followed by those in a site's folders.

    Attributes:
        files: Each file's content, in the order in which they apply. Every scalar is a string.
        version: A hash of the files' bytes, which changes whenever any of them does.
    """

    def __init__(self, *site_folders: Path | None) -> None:
        self.files: dict[Path, Mapping[str, Any]] = {}
        digest = hashlib.sha256()
        for folder in (SHIPPED, *filter(None, site_folders)):
            for path in _yaml_files(folder):
                try:
                    content = path.read_bytes()
                except OSError as error:
                    raise SpecError(f"{path} cannot be read: {error.strerror}.") from None
                digest.update(hashlib.sha256(content).digest())
                self.files[path] = _parse(path, content)
        self.version = digest.hexdigest()[:12]

    def entries(self, registry: str, entry_type: type[_Entry]) -> dict[str, _Entry]:
        """Return a registry's entries by id.

        A later file adds entries, or replaces the fields that it gives of an earlier one.

        Raises:
            SpecError: An entry is malformed. The message names its file and field.
        """
        merged: dict[str, tuple[Path, dict[str, Any]]] = {}
        for path, name, fields in self.declarations(registry):
            merged[name] = path, (merged[name][1] if name in merged else {}) | fields
        entries = {}
        for name, (path, fields) in merged.items():
            try:
                entries[name] = entry_type.model_validate(fields)
            except ValidationError as error:
                raise spec_error(
                    path, error, registry, name, fields=entry_type.model_fields
                ) from None
        return entries

    def declarations(self, registry: str) -> Iterator[tuple[Path, str, dict[str, Any]]]:
        """Yield the file, id and fields of each entry of a registry, as written."""
        for path, content in self.files.items():
            try:
                entries = _REGISTRY.validate_python(content.get(registry) or {})
            except ValidationError as error:
                raise spec_error(path, error, registry) from None
            for name, fields in entries.items():
                yield path, name, fields


def spec_error(
    path: Path, error: ValidationError, *within: str, fields: Iterable[str] = ()
) -> SpecError:
    """Restate pydantic's first complaint about a file, naming the entry at fault.

    `fields` are those that are allowed at the top of what was validated.
    """
    first = error.errors()[0]
    where, problem = ".".join(map(str, (*within, *first["loc"]))) or "the top level", first["msg"]
    if first["type"] == "extra_forbidden":
        allowed = ", ".join(fields) if len(first["loc"]) == 1 else ""
        problem = f"there is no such field{allowed and f'. Use one of: {allowed}'}"
    return SpecError(f"{path}: {where}: {problem}.")


def _yaml_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise SpecError(
            f"WORKUP_KNOWLEDGE and WORKUP_LEXICONS must name folders, and {folder} is not one."
        )
    found = (path.relative_to(folder) for path in folder.rglob("*.y*ml"))
    return sorted(folder / path for path in found if not any(p[0] == "." for p in path.parts))


@lru_cache(maxsize=256)
def _parse(path: Path, content: bytes) -> Mapping[str, Any]:
    try:
        # Every scalar stays a string: YAML would otherwise read the word `no` as false.
        return _TOP_LEVEL.validate_python(yaml.load(content, Loader=yaml.CBaseLoader) or {})  # noqa: S506
    except yaml.YAMLError as error:
        raise SpecError(
            f"{path} is not valid YAML in UTF-8: {error}\n"
            "Check the indentation. Put wordings that begin with a bracket or brace in a `|` block."
        ) from None
    except ValidationError as error:
        raise spec_error(path, error) from None
