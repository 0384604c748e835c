"""Loads and checks the lexicons: concepts with their terms, context rules and headings."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from workup.assessment import Grade, Status
from workup.errors import SpecError
from workup.text.matching.patterns import Parser, PatternError, Steps
from workup.text.roles import Reach, Role, WordRole

SHIPPED = Path(__file__).with_name("lexicons")

HeadingKind = Literal[
    "chief_complaint",
    "present_illness",
    "past_history",
    "family_history",
    "social_history",
    "medications",
    "physical_exam",
    "supplementary_exam",
    "assessment",
]

_SEPARATOR = re.compile(r"(?<!\\);|\n")


def _split(value: object) -> object:
    lines = [value] if isinstance(value, str) else value
    if not isinstance(lines, list) or not all(isinstance(line, str) for line in lines):
        raise ValueError("give wordings separated by `;` or line breaks, or a list of them")
    return [part.strip() for line in lines for part in _SEPARATOR.split(line) if part.strip()]


_Wordings = Annotated[tuple[str, ...], BeforeValidator(_split)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str | None = None
    name_zh: str | None = None
    broader: _Wordings = ()
    overlaps: bool = False
    terms: _Wordings = ()
    mild: _Wordings = ()
    severe: _Wordings = ()
    absent: _Wordings = ()


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    diseases: bool = False
    classes: dict[str, _Wordings] = {}
    concepts: dict[Annotated[str, Field(pattern=r"^\w+$")], _Entry] = {}
    ignore: _Wordings = ()
    context: dict[Status, dict[Reach, _Wordings]] = {}
    words: dict[WordRole, _Wordings] = {}
    headings: dict[HeadingKind, _Wordings] = {}


class Term(NamedTuple):
    """What a wording names. One with an empty concept only hides the terms inside it."""

    concept: str
    denies: bool = False
    grade: Grade | None = None


@dataclass(slots=True)
class Concept:
    """A finding, whatever its wording or language."""

    names: dict[str, str] = field(default_factory=dict)
    broader: tuple[str, ...] = ()
    """All of its ancestors, the nearest first."""
    overlaps: bool = False
    is_disease: bool = False


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The shipped files and the site's, merged."""

    concepts: Mapping[str, Concept]
    patterns: Sequence[tuple[Steps, Term | Role]]
    headings: Mapping[str, HeadingKind]

    @classmethod
    def load(cls, site_folder: Path | None = None) -> "Lexicon":
        """Read every YAML file, raising a `SpecError` that names the file and entry at fault."""
        files = {path: _read(path) for path in _paths(SHIPPED)}
        if site_folder is not None:
            if not site_folder.is_dir():
                raise SpecError(f"WORKUP_LEXICONS must be a folder, and {site_folder} is not one.")
            files |= {path: _read(path) for path in _paths(site_folder)}
        headings = {
            heading: kind
            for file in files.values()
            for kind, names in file.headings.items()
            for heading in names
        }
        return cls(_concepts(files), list(_patterns(files)), headings)


def _paths(folder: Path) -> list[Path]:
    found = (path.relative_to(folder) for path in folder.rglob("*.y*ml"))
    return sorted(folder / path for path in found if not any(p[0] == "." for p in path.parts))


def _read(path: Path) -> _File:
    try:
        # Every scalar stays a string: YAML would otherwise read the word `no` as false.
        content = yaml.load(path.read_bytes(), Loader=yaml.CBaseLoader)  # noqa: S506
        return _File.model_validate(content or {})
    except OSError as error:
        raise SpecError(f"{path} cannot be read: {error.strerror}.") from None
    except yaml.YAMLError as error:
        raise SpecError(
            f"{path} is not valid YAML in UTF-8: {error}\n"
            "Put wordings that begin with a bracket or a brace in a `|` block."
        ) from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the top level"
        raise SpecError(f"{path}: {where}: {first['msg']}.") from None


def _concepts(files: Mapping[Path, _File]) -> dict[str, Concept]:
    concepts = {name: Concept() for file in files.values() for name in file.concepts}
    for path, file in files.items():
        for name, entry in file.concepts.items():
            if unknown := [parent for parent in entry.broader if parent not in concepts]:
                raise SpecError(f"{path}: concepts.{name}.broader: there is no '{unknown[0]}'.")
            concept = concepts[name]
            given = {"en": entry.name, "zh": entry.name_zh}
            concept.names |= {language: text for language, text in given.items() if text}
            concept.broader += entry.broader
            concept.overlaps |= entry.overlaps
            concept.is_disease |= file.diseases
    try:
        order = list(TopologicalSorter({n: c.broader for n, c in concepts.items()}).static_order())
    except CycleError as error:
        raise SpecError(f"`broader` runs in a circle: {' > '.join(error.args[1])}.") from None
    for concept in map(concepts.__getitem__, order):
        further = (name for parent in concept.broader for name in concepts[parent].broader)
        concept.broader = tuple(dict.fromkeys((*concept.broader, *further)))
    return concepts


def _patterns(files: Mapping[Path, _File]) -> Iterator[tuple[Steps, Term | Role]]:
    classes: dict[str, list[str]] = defaultdict(list)
    for file in files.values():
        for name, wordings in file.classes.items():
            classes[name] += wordings
    parser = Parser(classes.get)
    for path, file in files.items():
        for name in file.classes:
            try:
                parser.word_class(name)
            except PatternError as error:
                raise SpecError(f"{path}: classes.{name}: {error}.") from None
    for path, file in files.items():
        for where, wordings, label in _labelled(file):
            for wording in wordings:
                try:
                    yield parser.parse(wording), label
                except PatternError as error:
                    raise SpecError(f"{path}: {where}: in `{wording}`, {error}.") from None


def _labelled(file: _File) -> Iterable[tuple[str, tuple[str, ...], Term | Role]]:
    for name, entry in file.concepts.items():
        where = f"concepts.{name}"
        yield where, entry.terms, Term(name)
        yield where, entry.mild, Term(name, grade="mild")
        yield where, entry.severe, Term(name, grade="severe")
        yield where, entry.absent, Term(name, denies=True)
    yield "ignore", file.ignore, Term("")
    for status, rules in file.context.items():
        for reach, wordings in rules.items():
            yield f"context.{status}.{reach}", wordings, Role(reach, status)
    for role, wordings in file.words.items():
        yield f"words.{role}", wordings, Role(role)
