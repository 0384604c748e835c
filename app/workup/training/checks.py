"""Faults in training data that make a model look better, or do worse, than it should."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from workup.case import Example, GivenQuantity
from workup.datafiles.labels import KnownLabels
from workup.datafiles.notices import counted, listing, quoted
from workup.model.numbers import NumberObserver
from workup.model.observation import Observer
from workup.model.schema import Diagnosis, Finding, Schema
from workup.model.table import fold
from workup.text.reader import Reader

FEW_CASES = 20
"""A diagnosis with fewer training cases than this gets a warning."""

_FEWEST_TO_LEAK = 2
_READ_LEAK = (
    "A model that can read the answer looks better than it is. "
    "Export the text as it stood before the diagnosis was made."
)
_SKIPPED_LEAK = (
    "They are mostly under an assessment, diagnosis or plan heading, which is skipped, "
    "but the rest of such a note may also be written with hindsight."
)


def diagnosis_counts(examples: Sequence[Example], schema: Schema | None) -> dict[str, int]:
    """Count the cases of each diagnosis, commonest first. The schema's may have none."""
    counts = Counter(dict.fromkeys((d.id for d in schema.diagnoses), 0) if schema else {})
    counts.update(label for example in examples for label in example.diagnoses)
    return dict(counts.most_common())


def rare_diagnoses(counts: dict[str, int]) -> Iterator[str]:
    """Warn of diagnoses with too few cases."""
    if rare := [f"{quoted(name)} ({n})" for name, n in reversed(counts.items()) if n < FEW_CASES]:
        yield (
            f"Too few cases to learn from reliably (under {FEW_CASES}): {listing(rare)}. "
            "Add cases, or merge these into broader diagnoses, as --pool-rare does."
        )


def undescribed(counts: dict[str, int], described: Sequence[Diagnosis]) -> Iterator[str]:
    """Warn of labels that a table of diagnoses was meant to name and does not."""
    known = KnownLabels(described)
    if missing := [quoted(label) for label in counts if not known.get(label)]:
        yield (
            f"These labels are not in the table of diagnoses, so get no name or code from it: "
            f"{listing(missing)}. Check their spelling, and that both files have one encoding."
        )


def unseen_findings(examples: Sequence[Example], findings: Sequence[Finding]) -> Iterator[str]:
    """Warn of findings that no row gives."""
    seen = {name for example in examples for name in example.case.findings}
    if unseen := [quoted(finding.id) for finding in findings if finding.id not in seen]:
        yield (
            f"No row gives a value for these findings of the network: {listing(unseen)}. "
            "Check the headers; --column maps one to a finding."
        )


def only_positives(examples: Sequence[Example], findings: Sequence[Finding]) -> Iterator[str]:
    """Warn of a file that lists what is present and leaves the rest empty."""
    given: dict[str, list[object]] = {}
    for example in examples:
        for name, value in example.case.findings.items():
            given.setdefault(name, []).append(value)
    deniable = [finding for finding in findings if finding.absent and finding.id in given]
    undenied = [
        quoted(finding.id)
        for finding in deniable
        if finding.absent not in given[finding.id] and len(given[finding.id]) < len(examples)
    ]
    if 2 * len(undenied) > len(deniable):
        yield (
            "These findings are present or unknown in every row, and never absent, so the network "
            f"learns that nearly everyone has them: {listing(undenied)}. If a finding that is left "
            "out is absent, add --unlisted-absent."
        )


def skipped_rows(skipped: Counter[str | None], kept: int) -> Iterator[str]:
    """Warn that the rows which could not be read may be of one sort."""
    if total := skipped.total():
        field, count = skipped.most_common(1)[0]
        cause = (
            f", {count:,} of them for {quoted(field.removeprefix('findings.'))}" if field else ""
        )
        yield (
            f"The figures may be biased: {total:,} of {total + kept:,} rows were skipped as "
            f"unreadable{cause}. Such rows often share a kind of patient, who is then missing."
        )


def unusable_cells(examples: Sequence[Example], observer: Observer) -> Iterator[str]:
    """Count the placeholders among numbers, and the values that training never met."""
    if not isinstance(observer, NumberObserver):
        return
    cells = Counter(
        (name, given)
        for example in examples
        for name, given in example.case.findings.items()
        if not isinstance(given, list | GivenQuantity)
    )
    counts = Counter[str]()
    for (name, given), count in cells.items():
        counts[name] += 0 if observer.can_use(name, given) else count
    if unusable := [f"{quoted(name)} ({count:,})" for name, count in counts.most_common() if count]:
        yield (
            "These columns have cells that count as unknown, being placeholders, not numbers, or "
            f"values not met in training: {listing(unusable)}."
        )


def pooled_share(examples: Sequence[Example], schema: Schema) -> Iterator[str]:
    """Warn that naming the pool of rare diagnoses counts as being right."""
    pooled = schema.file_format.pooled if schema.file_format else None
    if count := sum(pooled in example.diagnoses for example in examples):
        yield (
            f"{count / len(examples):.0%} of the cases have a diagnosis that is pooled as "
            f"{quoted(str(pooled))}. Naming that counts as right, though it names no illness."
        )


def leaks(
    examples: Sequence[Example], described: Sequence[Diagnosis], reader: Reader
) -> Iterator[str]:
    """Warn of labels that are written out in most of their own notes."""
    spellings = {diagnosis.id: diagnosis.spellings for diagnosis in described}
    noted: dict[str, list[Example]] = {}
    for example in examples:
        for label in example.diagnoses if example.case.texts else ():
            noted.setdefault(label, []).append(example)
    leaking: dict[str, list[str]] = {_READ_LEAK: [], _SKIPPED_LEAK: []}
    for label, own in noted.items():
        pattern = _verbatim(spellings.get(label, (label,)))
        cases = [e.case for e in own if pattern.search(fold("\n".join(e.case.texts.values())))]
        if len(cases) < _FEWEST_TO_LEAK or 2 * len(cases) <= len(own):
            continue
        in_evidence = sum(
            any(pattern.search(fold(passage.text)) for passage in reader.read(case).passages)
            for case in cases
        )
        advice = _READ_LEAK if 2 * in_evidence > len(own) else _SKIPPED_LEAK
        leaking[advice].append(f"{quoted(label)} ({len(cases)} of {len(own)})")
    for advice, labels in leaking.items():
        if labels:
            yield (
                "Possible label leak. These labels appear verbatim in most of their own notes: "
                f"{listing(labels)}. {advice}"
            )


def _verbatim(spellings: Sequence[str]) -> re.Pattern[str]:
    """Match whole words, so that "flu" is not found in "fluid". Chinese has no word breaks."""
    words = "|".join(re.escape(fold(spelling)) for spelling in spellings)
    edge = r"(?:(?<![a-z0-9])|(?![a-z0-9]))"
    return re.compile(f"{edge}(?:{words}){edge}")


def shared_cases(train: Sequence[Example], dev: Sequence[Example]) -> Iterator[str]:
    """Warn of dev cases whose text is also in the training data."""
    texts = {tuple(example.case.texts.values()) for example in train} - {()}
    if shared := sum(tuple(example.case.texts.values()) in texts for example in dev):
        yield (
            f"The text of {counted(shared, 'dev case')} is also in the training data, "
            "which flatters the dev figures."
        )
