"""Loads and checks the lexicons: concepts with their terms, context rules and headings."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from itertools import chain
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from pydantic import BaseModel, PositiveFloat, ValidationError

from workup.assessment import FindingKind, Grade, Status
from workup.errors import SpecError
from workup.knowledge.files import REGISTRIES, SHIPPED, Identifier, Items, Knowledge, spec_error
from workup.text.matching.patterns import Parser, PatternError, Steps, literal
from workup.text.matching.words import NUMBER
from workup.text.roles import PhraseRole, Reach, RestrictedReach, Role, WordRole

HeadingKind = Literal[
    "chief_complaint",
    "present_illness",
    "past_history",
    "family_history",
    "social_history",
    "medications",
    "allergies",
    "physical_exam",
    "supplementary_exam",
    "assessment",
]
Side = Literal["left", "right", "both"]
_TAGGED = frozenset((*get_args(RestrictedReach), *get_args(PhraseRole)))


class _Entry(BaseModel, extra="forbid"):
    name: str | None = None
    name_zh: str | None = None
    kind: FindingKind | None = None
    disease: bool = False
    broader: Items = ()
    overlaps: bool = False
    shares: Items = ()
    """The findings with which it has a wording in common on purpose. Only `check` reads it."""
    terms: Items = ()
    terms_zh: Items = ()
    mild: Items = ()
    severe: Items = ()
    absent: Items = ()


class _Durations(BaseModel, extra="forbid"):
    number: dict[PositiveFloat, Items] = {}
    unit: dict[PositiveFloat, Items] = {}
    date: dict[PositiveFloat, Items] = {}
    phrases: dict[
        Literal["after", "before", "beside", "episode", "never", "onset", "later"], Items
    ] = {}


class _File(BaseModel, extra="forbid"):
    diseases: bool = False
    classes: dict[str, Items] = {}
    concepts: dict[Identifier, _Entry] = {}
    core: Items = ()
    core_in_english_only: Items = ()
    ignore: Items = ()
    context: dict[Status, dict[Reach | RestrictedReach, Items]] = {}
    words: dict[WordRole | PhraseRole, Items] = {}
    headings: dict[HeadingKind, Items] = {}
    durations: _Durations = _Durations()
    sites: dict[Identifier, Items] = {}
    sides: dict[Side, Items] = {}
    spelling: dict[Literal["meant", "real"], Items] = {}
    when_denied: dict[Identifier, Items] = {}
    not_after: dict[Identifier, Items] = {}
    variants: dict[str, Items] = {}

    def tables(self) -> Iterator[tuple[str, str, Mapping[Any, tuple[str, ...]]]]:
        """Yield each table of wordings by value, with its place and the kind of its tags."""
        for kind in ("number", "unit", "date"):
            yield f"durations.{kind}", kind, getattr(self.durations, kind)
        yield "sites", "site", self.sites
        yield "sides", "side", self.sides

    def by_concept(self) -> Iterator[tuple[str, str, tuple[str, ...]]]:
        """Yield the phrases that bear on one concept, each with its key and that concept."""
        for key in ("when_denied", "not_after"):
            yield from ((key, name, phrases) for name, phrases in getattr(self, key).items())


class Term(NamedTuple):
    """What a wording names. One with an empty concept only hides the terms inside it."""

    concept: str
    denies: bool = False
    grade: Grade | None = None


class Tag(NamedTuple):
    """What a phrase is that is neither a finding nor one of ConText's cues."""

    kind: str
    value: str = ""
    """A status, a concept, a site, a side or a number, as the kind calls for."""


Label = Term | Role | Tag


@dataclass(slots=True)
class Concept:
    """A finding, whatever its wording or language."""

    names: dict[str, str] = field(default_factory=dict)
    broader: tuple[str, ...] = ()
    """All of its ancestors, the nearest first."""
    overlaps: bool = False
    is_disease: bool = False
    kind: FindingKind | None = None
    is_core: bool = True
    """Whether trained models are shown it. A site's own concepts are core too."""
    is_core_in_chinese: bool = True


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The shipped files and the site's, merged."""

    concepts: Mapping[str, Concept]
    patterns: Sequence[tuple[Steps, Label]]
    headings: Mapping[str, HeadingKind]
    meant: Sequence[str]
    """The words whose misspellings are read."""
    symbols: Set[str]
    """Those of all the words that it knows to be real."""

    @classmethod
    def load(cls, knowledge: Knowledge | None = None) -> "Lexicon":
        """Merge the files, raising a `SpecError` that names the file and entry at fault."""
        contents = (knowledge or Knowledge()).files
        files = {path: _validate(path, content) for path, content in contents.items()}
        headings = {
            heading: kind
            for file in files.values()
            for kind, names in file.headings.items()
            for heading in names
        }
        concepts, parser = _concepts(files), _parser(files)
        patterns = list(_patterns(files, parser))
        names = [name for file in files.values() for name in _names(file)]
        patterns += _varied(files, parser)
        meant, real = (
            [word for file in files.values() for word in file.spelling.get(key, ())]
            for key in ("meant", "real")
        )
        plain = [*(steps for steps, _ in names), *map(literal, (*meant, *real))]
        symbols = parser.symbols.union(map(str, chain.from_iterable(plain)))
        return cls(concepts, [*patterns, *names], headings, meant, symbols)


def _validate(path: Path, content: Mapping[str, Any]) -> _File:
    try:
        return _File.model_validate({key: content[key] for key in content if key not in REGISTRIES})
    except ValidationError as error:
        raise spec_error(path, error, fields=sorted({*_File.model_fields, *REGISTRIES})) from None


def _concepts(files: Mapping[Path, _File]) -> dict[str, Concept]:
    concepts = {name: Concept(is_core=False) for file in files.values() for name in file.concepts}
    core = {name for file in files.values() for name in file.core}
    english_only = {name for file in files.values() for name in file.core_in_english_only}
    for path, file in files.items():
        for key, name, _ in file.by_concept():
            if name not in concepts:
                raise SpecError(f"{path}: {key}: there is no '{name}'.")
        for name, entry in file.concepts.items():
            if unknown := [parent for parent in entry.broader if parent not in concepts]:
                raise SpecError(f"{path}: concepts.{name}.broader: there is no '{unknown[0]}'.")
            concept = concepts[name]
            given = {"en": entry.name, "zh": entry.name_zh}
            concept.names |= {language: text for language, text in given.items() if text}
            concept.broader += entry.broader
            concept.overlaps |= entry.overlaps
            concept.is_disease |= file.diseases or entry.disease
            concept.kind = entry.kind or concept.kind
            is_site_file = not path.is_relative_to(SHIPPED)
            concept.is_core |= name in core or is_site_file
            concept.is_core_in_chinese = name not in english_only or is_site_file
    try:
        order = list(TopologicalSorter({n: c.broader for n, c in concepts.items()}).static_order())
    except CycleError as error:
        raise SpecError(f"`broader` runs in a circle: {' > '.join(error.args[1])}.") from None
    for concept in map(concepts.__getitem__, order):
        further = (name for parent in concept.broader for name in concepts[parent].broader)
        concept.broader = tuple(dict.fromkeys((*concept.broader, *further)))
    return concepts


def _parser(files: Mapping[Path, _File]) -> Parser:
    """Gather the classes. Each table is one too: `{any_site}` is any wording under `sites`."""
    classes: dict[str, list[str]] = defaultdict(list)
    for file in files.values():
        for name, wordings in file.classes.items():
            classes[name] += wordings
        for _, kind, table in file.tables():
            classes[f"any_{kind}"] += chain.from_iterable(table.values())
    parser = Parser(classes.get)
    for path, file in files.items():
        for name in file.classes:
            try:
                parser.word_class(name)
            except PatternError as error:
                raise SpecError(f"{path}: classes.{name}: {error}.") from None
    return parser


def _patterns(files: Mapping[Path, _File], parser: Parser) -> Iterator[tuple[Steps, Label]]:
    yield (NUMBER,), Tag("number")
    for path, file in files.items():
        for where, wordings, label in _labelled(file):
            for wording in wordings:
                try:
                    yield parser.parse(wording), label
                except PatternError as error:
                    raise SpecError(f"{path}: {where}: in `{wording}`, {error}.") from None


def _varied(files: Mapping[Path, _File], parser: Parser) -> Iterator[tuple[Steps, Label]]:
    """Yield each finding's wordings again with a word's variants in its place: (+) for 阳性."""
    named = [
        (wording, label)
        for file in files.values()
        for _, wordings, label in _labelled(file)
        if isinstance(label, Term)
        for wording in wordings
    ]
    named += (
        (entry.name_zh, Term(name))
        for file in files.values()
        for name, entry in file.concepts.items()
        if entry.kind and entry.name_zh and entry.name_zh.isalnum()
    )
    for path, file in files.items():
        for word, variants in file.variants.items():
            either = f"({'|'.join(variants)})"
            try:
                for wording, label in named:
                    if word in wording:
                        yield parser.parse(wording.replace(word, either)), label
            except PatternError as error:
                raise SpecError(f"{path}: variants.{word}: {error}.") from None


def _names(file: _File) -> Iterator[tuple[Steps, Term]]:
    """Yield the names of the findings that have a kind, which count as wordings."""
    for concept, entry in file.concepts.items():
        for name in filter(None, (entry.name, entry.name_zh) if entry.kind else ()):
            # "Burn" must not take in burning, nor "Fainting" a faint murmur.
            is_verb = name.isascii() and name.isalpha() and (len(name) < 5 or name.endswith("ing"))
            yield (f"={name.lower()}",) if is_verb else literal(name), Term(concept)


def _labelled(file: _File) -> Iterable[tuple[str, tuple[str, ...], Label]]:
    for name, entry in file.concepts.items():
        where = f"concepts.{name}"
        yield where, entry.terms + entry.terms_zh, Term(name)
        yield where, entry.mild, Term(name, grade="mild")
        yield where, entry.severe, Term(name, grade="severe")
        yield where, entry.absent, Term(name, denies=True)
    yield "ignore", file.ignore, Term("")
    for status, rules in file.context.items():
        for reach, wordings in rules.items():
            label = Tag(reach, status) if reach in _TAGGED else Role(reach, status)
            yield f"context.{status}.{reach}", wordings, label
    for role, wordings in file.words.items():
        yield f"words.{role}", wordings, Tag(role) if role in _TAGGED else Role(role)
    for key, concept, wordings in file.by_concept():
        yield f"{key}.{concept}", wordings, Tag(key, concept)
    for phrase, wordings in file.durations.phrases.items():
        yield f"durations.phrases.{phrase}", wordings, Tag(phrase)
    for where, kind, table in file.tables():
        for value, wordings in table.items():
            yield f"{where}.{value}", wordings, Tag(kind, str(value))
