"""Finds what is wrong or doubtful in the knowledge, beyond what keeps it from loading."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import simple_icd_10
import yaml

from workup.errors import SpecError
from workup.general.network import dangling
from workup.general.wordings import phrases
from workup.knowledge.conditions import Condition, read_conditions
from workup.knowledge.files import SHIPPED, Knowledge, split_items
from workup.text.matching.words import fold
from workup.text.reader import Reader
from workup.triage.screening import Screener

FEWEST_FINDINGS = 5


class Fault(NamedTuple):
    """One thing to put right."""

    kind: str
    message: str


def faults(reader: Reader) -> list[Fault]:
    """Check the shipped and the site's knowledge together."""
    conditions, worded = read_conditions(reader.knowledge), phrases(reader.knowledge)
    checks = {
        "duplicate": [
            *_repeated_keys(reader.knowledge),
            *_repeated_ids(reader.knowledge),
            *_repeated_names(conditions),
        ],
        "dangling": dangling(conditions, reader),
        "rule": _faulty_rules(reader, conditions),
        "untranslated": _untranslated(reader, conditions, worded),
        "contested": _contested(reader, worded),
        "code": _unknown_codes(conditions),
        "thin": _thin(conditions),
        "fraction": _fractions(conditions),
    }
    return [Fault(kind, message) for kind, messages in checks.items() for message in messages]


def _repeated_keys(knowledge: Knowledge) -> Iterator[str]:
    """Find the keys that a file gives twice, of which YAML keeps only the last."""
    for path in knowledge.files:
        waiting = [yaml.compose(path.read_bytes(), yaml.CBaseLoader)]
        for node in waiting:
            if isinstance(node, yaml.MappingNode):
                waiting += (value for _, value in node.value)
                for key, count in Counter(str(key.value) for key, _ in node.value).items():
                    if count > 1:
                        yield f"{path}: '{key}' is given {count} times in one place."


def _repeated_ids(knowledge: Knowledge) -> Iterator[str]:
    """Find the ids that two files name. A site's file may rename what a shipped one has."""
    for registry in ("concepts", "conditions", "measurements", "red_flags", "scores"):
        files: dict[tuple[str, bool], list[Path]] = defaultdict(list)
        for path, name, fields in knowledge.declarations(registry):
            if fields.keys() & {"name", "when"}:
                files[name, path.is_relative_to(SHIPPED)].append(path)
        for (name, _), paths in files.items():
            if len(paths) > 1:
                yield f"{registry}.{name} is defined in {' and '.join(map(str, paths))}."


def _repeated_names(conditions: Mapping[str, Condition]) -> Iterator[str]:
    owners = defaultdict(list)
    for name, condition in conditions.items():
        for spelling in filter(None, {condition.name, condition.name_zh}):
            owners[spelling.casefold()].append(name)
    for spelling, names in owners.items():
        if len(names) > 1:
            yield f"'{spelling}' is the name of the conditions {' and '.join(names)}."


def _faulty_rules(reader: Reader, conditions: Mapping[str, Condition]) -> Iterator[str]:
    try:
        rules = Screener(reader).red_flags.entries
    except SpecError as error:
        yield error.message
        return
    for name, rule in rules.items():
        for condition in sorted(set(rule.consider) - conditions.keys()):
            yield f"red_flags.{name}.consider: there is no condition '{condition}'."


def _untranslated(
    reader: Reader, conditions: Mapping[str, Condition], worded: Mapping[str, list[str]]
) -> Iterator[str]:
    for name, condition in conditions.items():
        if not condition.name_zh:
            yield f"conditions.{name} has no `name_zh`."
    for name, concept in reader.concepts.items():
        if concept.kind and "zh" not in concept.names:
            yield f"concepts.{name} has no `name_zh`."
        if concept.kind and not any(map(str.isascii, worded[name])):
            yield f"concepts.{name} has no English name or wording."


def _contested(reader: Reader, worded: Mapping[str, list[str]]) -> Iterator[str]:
    """Find the wordings of two findings, unless one implies the other or `shares` them with it."""
    intended = {
        frozenset({name, other})
        for _, name, fields in reader.knowledge.declarations("concepts")
        for other in split_items(fields.get("shares", ""))
    }
    claims = defaultdict(set)
    for name, own in worded.items():
        for phrase in own:
            claims[phrase if phrase.isupper() else fold(phrase).lower()].add(name)
    rivals: dict[tuple[str, str], list[str]] = defaultdict(list)
    for phrase, names in claims.items():
        for pair in combinations(sorted(names.difference(*map(reader.broader, names))), 2):
            if frozenset(pair) not in intended:
                rivals[pair].append(f"'{phrase}'")
    for (one, other), shared in rivals.items():
        yield f"{one} and {other} both claim {', '.join(shared)}."


def _unknown_codes(conditions: Mapping[str, Condition]) -> Iterator[str]:
    for name, condition in conditions.items():
        if not simple_icd_10.is_category_or_subcategory(condition.icd10):
            yield f"conditions.{name}: {condition.icd10} is not a code of WHO's ICD-10."


def _thin(conditions: Mapping[str, Condition]) -> Iterator[str]:
    for name, condition in conditions.items():
        if (count := len(condition.frequencies)) < FEWEST_FINDINGS:
            yield f"conditions.{name} has {count} findings. Give it at least {FEWEST_FINDINGS}."


def _fractions(conditions: Mapping[str, Condition]) -> Iterator[str]:
    for name, condition in conditions.items():
        for finding, percent in (condition.frequencies | condition.family).items():
            if 0 < percent < 1:
                yield f"conditions.{name}: {finding} {percent:g} is under 1%. Write 80 for 80%."
